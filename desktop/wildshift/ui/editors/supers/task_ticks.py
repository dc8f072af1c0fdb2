"""A button whose menu ticks kinds of task."""

from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy

from wildshift.rules.supers.tags import TASKS, Task
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import menu_button, tip


def task_ticks(
    form: Form, name: str, tasks: Ref[tuple[Task, ...]], none: str, prefix: str = ""
) -> QPushButton:
    """It shows `none` while nothing is ticked, and otherwise the ticks, after `prefix`."""
    menu = QMenu()
    made = menu_button(name, menu)
    menu.setParent(made, menu.windowFlags())
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    made.setMinimumWidth(110)

    def tick(task: Task, ticked: bool) -> None:
        form.context.attempt(lambda: tasks.holds(task).set(ticked))

    def fill() -> None:
        menu.clear()
        for task, words in TASKS.items():
            action = menu.addAction(words)
            action.setCheckable(True)
            action.setChecked(task in tasks.get())
            action.toggled.connect(partial(tick, task))

    def refresh() -> None:
        ticked = ", ".join(tasks.get())
        made.setText(f"{prefix}{ticked}".capitalize() if ticked else none)
        made.setToolTip(tip("\n".join(TASKS[task] for task in tasks.get())))

    menu.aboutToShow.connect(fill)
    form.watch(refresh)
    return made
