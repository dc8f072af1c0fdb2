"""The menu bar and the tool bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QLineEdit,
    QMainWindow,
    QMenu,
    QSizePolicy,
    QToolBar,
    QToolButton,
    QWidget,
)

from wildshift.rules.encounter import COMBATANT_KINDS
from wildshift.rules.ruleset import RuleSet
from wildshift.ui.context import AppContext
from wildshift.ui.editors.rolling import roll_and_open
from wildshift.ui.exporting.actions import export_actions
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.importing.actions import import_actions
from wildshift.ui.library.menus import add_library_items
from wildshift.ui.library.pane import LibraryPane
from wildshift.ui.shell import creation_menus
from wildshift.ui.shell.command_palette import CommandPalette
from wildshift.ui.shell.dice_box import DiceBox
from wildshift.ui.shell.help_menu import fill_help_menu
from wildshift.ui.shell.supers_rules import supers_rules_menu
from wildshift.ui.shell.view_menu import fill_view_menu
from wildshift.ui.widgets.actions import action
from wildshift.ui.widgets.basics import button, label, menu_button, tip
from wildshift.workspace import Entry, Workspace
from wildshift.workspace.play.fight_history import Move, redo_for, undo_for
from wildshift.workspace.play.rolling import encounter_with


class MenusAndToolBar:
    """Builds the window's menus and tool bar, and enables the commands that can be used."""

    def __init__(
        self,
        window: QMainWindow,
        context: AppContext,
        pane: LibraryPane,
        current: Callable[[], Entry | None],
    ) -> None:
        self._window, self._context, self._current = window, context, current
        self._workspace = context.workspace
        self.form, self._action = Form(context), partial(action, window)
        self._new, self._roll = creation_menus.new_menu(context), creation_menus.roll_menu(context)
        self._dice_box = DiceBox(context.dice, window)
        self._undo = self._action("Undo", partial(self._undo_or_redo, undo_for), "Ctrl+Z", "undo")
        self._redo = self._action(
            "Redo", partial(self._undo_or_redo, redo_for), "Ctrl+Shift+Z", "redo"
        )
        self._redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        self._real_dice = self._action(
            "Real dice", self._switch_dice, "", "hand-back-right-outline"
        )
        self._real_dice.setCheckable(True)
        self._real_dice.setToolTip(tip("Type in the table's own dice, in builders and in fights."))
        self._start_page = self._action(
            "Start page", partial(context.opening.emit, ""), "Alt+Home", "home-outline"
        )
        self._start_page.setToolTip(tip("Start page (Alt+Home)"))
        self._entry_actions = self._make_entry_actions(pane)
        self._export_actions = export_actions(self.form, pane.selected)
        pane.tree.addActions(self._export_actions)
        self._add_menu_bar(pane)
        self._tool_bar = QToolBar("Tools", window)
        self._is_compact = False
        self._fill_tool_bar()
        self.form.watch(self._describe_history)

    def make_compact(self, compact: bool) -> None:
        """Leave out words, and the button that the Roll up menu repeats, so that the rest fits."""
        if compact != self._is_compact:
            self._is_compact = compact
            styles = Qt.ToolButtonStyle
            style = styles.ToolButtonIconOnly if compact else styles.ToolButtonTextBesideIcon
            for command in (self._undo, self._redo, self._real_dice):
                self._button_for(command).setToolButtonStyle(style)
            self._dice_box.make_compact(compact)
            self.form.refresh()

    def _button_for(self, command: QAction) -> QToolButton:
        found = self._tool_bar.widgetForAction(command)
        assert isinstance(found, QToolButton)
        return found

    def _make_entry_actions(self, pane: LibraryPane) -> list[QAction]:
        context, workspace = self._context, self._workspace

        def on_entry(operation: Callable[[str], object]) -> None:
            if entry := self._current():
                operation(entry.id)

        def making(operation: Callable[[str], str]) -> Callable[[], None]:
            return partial(on_entry, lambda entry_id: context.create(partial(operation, entry_id)))

        def trash() -> None:
            context.attempt(lambda: workspace.trash(*pane.deletable()))

        def show_versions(entry_id: str) -> None:
            from wildshift.ui.library.versions import VersionsDialog

            VersionsDialog(context, entry_id).open()

        def put_in_a_fight(entry_id: str) -> None:
            context.add(partial(encounter_with, entry_id, workspace))

        fight = self._action("Put in a fight", partial(on_entry, put_in_a_fight), "", "sword-cross")
        duplicate = self._action("Duplicate", making(workspace.duplicate), "Ctrl+D", "content-copy")
        template = self._action(
            "Save as template", making(workspace.save_as_template), "", "stamper"
        )
        versions = self._action(
            "Earlier versions…", partial(on_entry, show_versions), "Ctrl+Shift+H", "history"
        )
        delete = self._action("Delete", trash, "Del", "delete-outline")
        delete.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)

        def refresh() -> None:
            entry = self._current()
            usable = entry is not None and not entry.trashed
            fight.setVisible(
                usable and entry is not None and isinstance(entry.document, COMBATANT_KINDS)
            )
            duplicate.setEnabled(usable)
            template.setEnabled(usable)
            versions.setEnabled(entry is not None and entry.versioned)

        self.form.watch(refresh)
        pane.selection_changed.connect(lambda: delete.setEnabled(bool(pane.deletable())))
        pane.tree.addActions([fight, duplicate, template, versions, delete])
        pane.tree.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        return [fight, duplicate, template, versions, delete]

    def _add_menu_bar(self, pane: LibraryPane) -> None:
        bar, context = self._window.menuBar(), self._context

        def focus(field: QLineEdit) -> None:
            field.setFocus(Qt.FocusReason.ShortcutFocusReason)
            field.selectAll()

        file = bar.addMenu("&File")
        file.addMenu(self._new)
        file.addAction(
            self._action("New encounter", partial(creation_menus.new_encounter, context), "Ctrl+N")
        )
        hero = self._action("Roll a hero", partial(roll_and_open, context, "hero"), "Ctrl+R")
        self.form.watch(lambda: hero.setVisible(context.shows("supers")))
        file.addAction(hero)
        file.addSeparator()
        file.addActions(import_actions(context))
        file.addActions(self._export_actions)
        file.addSeparator()
        add_library_items(file, context)
        file.addSeparator()
        file.addAction(self._action("Quit", self._window.close, "Ctrl+Q"))
        edit = bar.addMenu("&Edit")
        edit.addActions([self._undo, self._redo])
        edit.addSeparator()
        _add_clipboard_items(edit, self._window)
        edit.addSeparator()
        edit.addActions(self._entry_actions)
        edit.addAction(
            self._action("Empty the trash", partial(context.attempt, self._workspace.empty_trash))
        )
        edit.addSeparator()
        edit.addAction(self._action("Search", partial(focus, pane.search), "Ctrl+F"))
        edit.addAction(self._action("Dice box", partial(focus, self._dice_box), "Ctrl+L"))
        edit.addAction(self._real_dice)
        bar.addMenu(self._roll)
        view = bar.addMenu("&View")
        view.addAction(self._start_page)
        view.addAction(
            self._action("Go to anything…", lambda: CommandPalette(context, bar).open(), "Ctrl+K")
        )
        view.addSeparator()
        fill_view_menu(view, context)
        fill_help_menu(bar.addMenu("&Help"), self._window)

    def _fill_tool_bar(self) -> None:
        bar = self._tool_bar
        bar.setMovable(False)
        bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        bar.setIconSize(bar.iconSize() * 2 / 3)
        bar.toggleViewAction().setVisible(False)
        bar.addAction(self._start_page)
        self._button_for(self._start_page).setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        bar.addWidget(menu_button("New", self._new, "plus"))
        bar.addWidget(menu_button("Roll up", self._roll, "dice-multiple"))
        self._add_roll_buttons(bar)
        more = QMenu(bar)
        more.addActions(self._entry_actions)
        more.addSeparator()
        more.addActions(self._export_actions)
        bar.addWidget(self.form.enabled_when(self._current, menu_button("This entry", more, "")))
        bar.addActions([self._undo, self._redo])
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(gap)
        self._add_rules(bar)
        bar.addAction(self._real_dice)
        bar.addWidget(self._dice_box)
        self._window.addToolBar(bar)

    def _add_rules(self, bar: QToolBar) -> None:
        """The choice of rule set or, for supers, of the few switches that matter to them."""
        context, workspace = self._context, self._workspace
        rules = Ref(lambda: workspace.rules_id, workspace.use_rules)
        fantasy = (
            bar.addWidget(label("Rules", "hint")),
            bar.addWidget(self.form.entry("Rules", rules, RuleSet)),
        )
        supers = bar.addWidget(menu_button("Supers rules", supers_rules_menu(context)))

        def refresh() -> None:
            supers.setVisible(context.game_in_view == "supers")
            for each in fantasy:
                each.setVisible(not supers.isVisible())

        self.form.watch(refresh)

    def _add_roll_buttons(self, bar: QToolBar) -> None:
        """One button shows: for a hero, unless the GM has chosen to see only fantasy."""
        context = self._context

        def add(kind: str, symbol: str) -> QAction:
            roll = partial(roll_and_open, context, kind)
            return bar.addWidget(button(f"Roll a {kind}", roll, symbol, primary=True))

        hero, fighter = add("hero", "lightning-bolt"), add("fighter", "sword")

        def refresh() -> None:
            hero.setVisible(context.shows("supers") and not self._is_compact)
            fighter.setVisible(not context.shows("supers") and not self._is_compact)

        self.form.watch(refresh)

    def _undo_or_redo(self, way: Callable[[Workspace, Entry | None], Move]) -> None:
        def go() -> None:
            step = way(self._workspace, self._current()).make()
            touched = step.after if step else ()
            back = [entry_id for entry_id in touched if self._context.library.find_entry(entry_id)]
            if back and self._current() is None:
                self._context.opening.emit(back[0])

        self._context.attempt(go)

    def _describe_history(self) -> None:
        for command, way in ((self._undo, undo_for), (self._redo, redo_for)):
            step = way(self._workspace, self._current()).label
            command.setEnabled(bool(step))
            command.setToolTip(tip(f"{command.text()}: {step}" if step else ""))

    def _switch_dice(self) -> None:
        self._context.real_dice = self._real_dice.isChecked()


def _add_clipboard_items(menu: QMenu, window: QWidget) -> None:
    """Cut, Copy and Paste for the focused field. They only show the keys, which fields handle."""
    field = window.focusWidget

    def add(name: str, standard: QKeySequence.StandardKey) -> None:
        keys = QKeySequence(standard).toString(QKeySequence.SequenceFormat.NativeText)
        item = menu.addAction(f"{name}\t{keys}", lambda: getattr(field(), name.lower())())
        menu.aboutToShow.connect(lambda: item.setEnabled(hasattr(field(), name.lower())))

    add("Cut", QKeySequence.StandardKey.Cut)
    add("Copy", QKeySequence.StandardKey.Copy)
    add("Paste", QKeySequence.StandardKey.Paste)
