"""Editing a journal entry. What happened is fixed, but its party and notes are the GM's."""

from PySide6.QtWidgets import QWidget

from wildshift.rules.encounter import Party
from wildshift.rules.journal import JournalEntry
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import button, captioned, row, scrolling


def journal_editor(form: Form, opened: OpenEntry[JournalEntry]) -> QWidget:
    party, notes = opened.ref.at(lambda it: it.party), opened.ref.at(lambda it: it.notes)
    open_party = button("Open the party", lambda: form.context.opening.emit(party.get()))
    return scrolling(
        row(
            captioned(form.entry("Party", party, Party, "Nobody")),
            captioned(form.enabled_when(party.get, open_party), " "),
        ),
        captioned(form.paragraph("Notes", notes, "What happened, and what comes of it…", lines=16)),
    )
