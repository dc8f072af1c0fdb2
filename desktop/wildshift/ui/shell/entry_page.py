"""The page for one entry: its name and actions, its editor, and its live sheet or forecast."""

from PySide6.QtWidgets import QGridLayout, QSplitter, QWidget

from wildshift.rules.document import Document
from wildshift.rules.templates import random_parts
from wildshift.ui.context import AppContext
from wildshift.ui.editors.registry import KIND_VIEWS, preview_for
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows, section
from wildshift.ui.shell.portrait_button import PortraitButton
from wildshift.ui.widgets.basics import button, column, label, panel, row

MOST_COUNTED = 50


class EntryPage(QSplitter):
    """The open entry: a header and an editor, with its sheet or forecast alongside."""

    def __init__(self, context: AppContext, entry_id: str) -> None:
        super().__init__()
        self.opened = OpenEntry(context, entry_id, Document)
        self.form = Form(context)
        view = KIND_VIEWS[type(self.opened.document)]
        self.setChildrenCollapsible(False)
        self.setHandleWidth(1)
        editor = view.load_editor()(self.form, self.opened)
        self.form.enabled_when(lambda: not self.opened.entry.trashed, editor)
        left = column(self._header(), spacing=0)
        left.addWidget(editor, 1)
        self.addWidget(panel(left))
        if preview := preview_for(self.form, self.opened):
            self.addWidget(preview)
        self.setSizes([5400, 4900])
        self.form.refresh()

    def _header(self) -> QWidget:
        opened, form = self.opened, self.form
        name = form.title("Name", opened.ref.at(lambda it: it.name))
        opened.context.naming.connect(name.selectAll)
        opened.context.naming.connect(name.setFocus)
        tags = Ref(lambda: ", ".join(opened.entry.tags), opened.set_tags)
        portrait = PortraitButton(opened)
        form.watch(portrait.refresh)
        tags_field = form.text("Tags", tags, "Tags, with commas")
        tags_field.setMaximumWidth(190)
        fields = row(portrait)
        fields.addWidget(name, 2)
        fields.addWidget(tags_field, 1)
        header = column(
            form.enabled_when(lambda: not opened.entry.trashed, panel(fields)),
            section(form, lambda: opened.entry.trashed, lambda _: self._trash_notice()),
            section(form, self._is_template, self._template_notice),
            section(form, self._users_of_the_original, self._copy_notice),
            form.shown_when(
                lambda: opened.entry.shipped,
                label("Built in. Editing it makes a copy of your own.", "caption"),
            ),
            spacing=4,
        )
        header.setContentsMargins(14, 10, 14, 2)
        return panel(header)

    def _is_template(self) -> bool:
        return self.opened.document.template is not None and not self.opened.entry.trashed

    def _users_of_the_original(self) -> list[str]:
        """Names of entries that still use the built-in entry that this one was copied from."""
        entry = self.opened.entry
        source = None if entry.trashed else entry.document.copy_of
        return self.opened.context.library.some_users_of(source, MOST_COUNTED + 2) if source else []

    def _copy_notice(self, form: Form) -> QWidget:
        opened, context = self.opened, self.opened.context

        def words() -> str:
            first, *others = self._users_of_the_original()
            more = len(others) if len(others) <= MOST_COUNTED else "many"
            who = f"{first} and {more} more still use" if others else f"{first} still uses"
            return f"This is your copy. {who} the built-in one."

        adopt = button(
            "Use this copy instead",
            lambda: context.attempt(lambda: context.workspace.adopt(opened.id)),
        )
        return panel(row(form.label(words, ""), adopt, margin=8), "notice")

    def _trash_notice(self) -> QWidget:
        context, entry_id = self.opened.context, self.opened.id
        restore = button(
            "Restore",
            lambda: context.attempt(lambda: context.workspace.restore(entry_id)),
            primary=True,
        )
        purge = button(
            "Remove for good", lambda: context.attempt(lambda: context.workspace.purge([entry_id]))
        )
        return panel(row(label("In the trash."), None, restore, purge, margin=8), "notice")

    def _template_notice(self, form: Form) -> QWidget:
        opened, context = self.opened, self.opened.context

        def new() -> None:
            context.create(lambda: context.workspace.new_from_template(opened.id, context.roller()))

        template = opened.ref.at(lambda it: it.template)
        rerolled = Ref[tuple[str, ...]](lambda: template.get() or (), template.set)

        def ticks(inner: Form, parts: Ref[tuple[str, ...]], _: int) -> list[QWidget]:
            grid = QGridLayout()
            grid.setContentsMargins(0, 0, 0, 0)
            for index, part in enumerate(parts.get()):
                tick = inner.check(part.capitalize(), rerolled.holds(part))
                tick.setAccessibleName(f"Reroll {part}")
                grid.addWidget(tick, *divmod(index, 4))
            return [panel(grid)]

        parts: Ref[tuple[tuple[str, ...], ...]] = Ref.read_only(
            lambda: (tuple(random_parts(opened.document)),)
        )
        words = "A template. Each copy rerolls:" if random_parts(opened.document) else "A template."
        return panel(
            column(
                row(label(words), None, button("New from template", new, "plus", primary=True)),
                Rows(form, parts, "", ticks, shape=lambda each: each, removable=False),
                margin=8,
                spacing=2,
            ),
            "notice",
        )
