"""Showing a long list a page at a time, because a row of widgets is slow to build."""

from collections.abc import Callable
from math import ceil

from wildshift.ui.forms.form import Form
from wildshift.ui.widgets.basics import captioned, panel
from wildshift.ui.widgets.inputs import DropDown


def _by_position(page: range) -> str:
    return f"{page[0] + 1} to {page[-1] + 1}"


class Pager:
    """Chooses which items of a list its `Rows` shows.

    Put `field` in the editor's layout. It is hidden while the list fits on one page.
    """

    def __init__(
        self,
        form: Form,
        name: str,
        items: Callable[[], tuple[object, ...]],
        *,
        per_page: int = 40,
        title: Callable[[range], str] = _by_position,
    ) -> None:
        self._items, self._per_page, self._title = items, per_page, title
        self._last_seen = items()
        self._page = 0
        self._box = DropDown(name)
        self._box.activated.connect(lambda: form.context.attempt(self._turn_to_chosen))
        self.field = panel(captioned(self._box))
        form.watch(self._refresh)

    def shown(self) -> range:
        """The indexes of the items on the current page."""
        return self._indexes(self._page)

    def turn_to_item(self, index: int) -> None:
        self._page = index // self._per_page

    def _turn_to_chosen(self) -> None:
        self._page = self._box.chosen()

    def _indexes(self, page: int) -> range:
        start = page * self._per_page
        return range(start, min(start + self._per_page, len(self._items())))

    def _refresh(self) -> None:
        items, before = self._items(), self._last_seen
        self._last_seen = items
        added_at_the_end = len(items) > len(before) and items[: len(before)] == before
        if added_at_the_end or not self.shown():
            self.turn_to_item(max(0, len(items) - 1))
        pages = range(ceil(len(items) / self._per_page))
        self._box.offer({page: self._title(self._indexes(page)) for page in pages})
        self._box.choose(self._page)
        self.field.setHidden(len(pages) <= 1)
