"""The menu that sets the supers switches of the library's rule set."""

from functools import partial

from PySide6.QtWidgets import QMenu

from wildshift.rules.switches import SUPERS_SWITCHES, Switch
from wildshift.ui.context import AppContext
from wildshift.ui.widgets.actions import add_one_of, live_menu


def supers_rules_menu(context: AppContext) -> QMenu:
    workspace = context.workspace

    def choose(switch: Switch, value: object) -> None:
        rules = switch.set_to(value, workspace.rules)
        context.attempt(lambda: workspace.save(workspace.rules_id, rules))

    def fill(menu: QMenu) -> None:
        for name, switch in SUPERS_SWITCHES.items():
            chosen = switch.value(workspace.rules)
            add_one_of(menu.addMenu(name), switch.values, chosen, partial(choose, switch))

    return live_menu("Supers rules", context.window, fill)
