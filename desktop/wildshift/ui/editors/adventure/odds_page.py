"""An adventure's forecast in full."""

from PySide6.QtWidgets import QWidget

from wildshift.exchange.sheets import Sheet
from wildshift.forecast.speed import slow_kernel_note
from wildshift.ui.editors.adventure.open_adventure import OpenAdventure
from wildshift.ui.editors.adventure.wear_chart import WearChart
from wildshift.ui.forms.form import Form
from wildshift.ui.widgets.basics import hint, scrolling
from wildshift.ui.widgets.sheet_view import FittedSheet
from wildshift.workspace.forecasts.adventure_reports import left_out_list, legs_grid, pace


def odds_page(form: Form, adventure: OpenAdventure) -> QWidget:
    chart, figures, source = WearChart(), FittedSheet("Each stop"), hint()

    def refresh() -> None:
        report = adventure.report
        chart.setVisible(report is not None)
        figures.setVisible(report is not None)
        if report is None:
            source.setText("The odds of every stop will be here, once there is a forecast.")
            return
        chart.show_wear(report)
        stops = legs_grid(report, with_verdicts=False)
        figures.show_sheet(Sheet("", "").add(left_out_list(report), stops))
        notes = (pace(report), f"From {report.runs:,} runs.", slow_kernel_note())
        source.setText(" ".join(filter(None, notes)))

    form.watch(refresh)
    return scrolling(chart, source, figures, role="paper")
