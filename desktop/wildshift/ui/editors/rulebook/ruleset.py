"""Editing a rule set: every switch, and the tables that it plays with."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QWidget

from wildshift.rules.catalog import is_shipped
from wildshift.rules.fantasy.rule_tables import table_problem, tables_in_play
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.switches import ON_OFF, SWITCHES, Switch
from wildshift.rules.tables import Table
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import (
    button,
    captioned,
    column,
    hint,
    label,
    row,
    scrolling,
    small_button,
    tabs,
)
from wildshift.ui.widgets.manual import show_manual


def ruleset_editor(form: Form, opened: OpenEntry[RuleSet]) -> QWidget:
    context = opened.context
    grid = QGridLayout()
    grid.setSpacing(10)
    grid.setColumnStretch(0, 1)
    for line, switch in enumerate(SWITCHES):
        _add_switch(grid, line, switch, form, opened)
    adopt = button(
        "Use these rules",
        lambda: context.attempt(lambda: context.workspace.use_rules(opened.id)),
        "check",
    )
    in_use = form.shown_when(
        lambda: context.workspace.rules_id == opened.id,
        label("These are the library's rules.", "hint"),
    )
    form.enabled_when(lambda: context.workspace.rules_id != opened.id, adopt)
    notes = captioned(form.paragraph("Notes", opened.ref.at(lambda it: it.notes), lines=2))
    return tabs(
        {
            "Switches": scrolling(row(adopt, in_use, None), grid, notes),
            "Tables": _tables_page(form, opened),
        }
    )


def _add_switch(
    grid: QGridLayout, line: int, switch: Switch, form: Form, opened: OpenEntry[RuleSet]
) -> None:
    def obstacle() -> str:
        return switch.obstacle(opened.document)

    words = form.label(lambda: obstacle() or switch.explanation, "caption")
    words.setAccessibleName(f"About {switch.name}")

    def set_value(value: object) -> None:
        opened.save(switch.set_to(value, opened.document))

    value = Ref(lambda: switch.value(opened.document), set_value)
    field: QWidget
    if switch.values is ON_OFF:
        field = form.check(switch.name, value.narrowed(bool), labelled=False)
    else:
        field = form.choice(switch.name, value, switch.values)
        field.setFixedWidth(180)
    grid.addLayout(column(label(switch.name, "strong"), words, spacing=0), line, 0)
    grid.addWidget(form.enabled_when(lambda: not obstacle(), field), line, 1)
    explain = partial(show_manual, opened.context.window, switch.page)
    grid.addWidget(
        small_button(f"Read about {switch.name}", explain, "help-circle-outline"), line, 2
    )


def _tables_page(form: Form, opened: OpenEntry[RuleSet]) -> QWidget:
    context, library = opened.context, opened.context.library

    def table(inner: Form, item: Ref[str], _: int) -> list[QWidget]:
        built_in = item.get()
        name = library.get_document(built_in, Table).name

        def choose(table_id: str) -> None:
            tables = opened.document.tables | {built_in: table_id}
            opened.save(
                replace(opened.document, tables={k: v for k, v in tables.items() if k != v})
            )

        def options() -> dict[str, str]:
            own = {key: each for key, each in library.names("table").items() if not is_shipped(key)}
            current = opened.document.table(built_in)
            return (
                {current: library.get_document(current, Table).name} | own | {built_in: "Built in"}
            )

        def edit() -> None:
            def own_copy() -> str:
                opened.id, table_id = context.workspace.own_table(opened.id, built_in)
                return table_id

            context.create(own_copy)

        choice = inner.choice(name, Ref(lambda: opened.document.table(built_in), choose), options)
        return [label(name, wrap=True), choice, button("Edit", edit, "pencil-outline")]

    in_play = Ref.read_only(lambda: tuple(tables_in_play(opened.document)))
    problem = form.label(lambda: table_problem(opened.document, library), "warning")
    problem.setAccessibleName("Table problem")
    return scrolling(
        hint("Where a source's table is lost, ours is reconstructed. Edit one to use your own."),
        Rows(
            form,
            in_play,
            "",
            table,
            empty="These switches need no tables.",
            shape=str,
            removable=False,
        ),
        problem,
    )
