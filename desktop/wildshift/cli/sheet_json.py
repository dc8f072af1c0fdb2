"""A document's sheet as `--json` prints it."""

from typing import Any

from wildshift.exchange.sheets import SheetContext
from wildshift.exchange.sheets.data import to_data
from wildshift.rules.document import Document
from wildshift.rules.fight import Fight


def sheet_json(document: Document, context: SheetContext) -> dict[str, Any]:
    data = to_data(document, context)
    if isinstance(document, Fight):
        from wildshift.tracker.first_release_keys import add_first_release_keys

        add_first_release_keys(data["steps"], document, context.catalog)
    return data
