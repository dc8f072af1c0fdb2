"""An entry that is open in an editor."""

from collections.abc import Callable
from typing import Generic, TypeVar

from wildshift.dice import Roller
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document
from wildshift.ui.context import AppContext
from wildshift.ui.forms.ref import Ref
from wildshift.workspace import Entry

D = TypeVar("D", bound=Document)


class OpenEntry(Generic[D]):
    """An entry being edited. Editing a built-in one makes a copy, which is then the one open."""

    def __init__(self, context: AppContext, entry_id: str, kind: type[D]) -> None:
        self.context = context
        self.id = entry_id
        self._kind = kind
        self.ref = Ref(lambda: self.document, self.save)

    @property
    def entry(self) -> Entry:
        return self.context.library.get_entry(self.id)

    @property
    def document(self) -> D:
        return self.context.library.get_document(self.id, self._kind)

    def save(self, document: D) -> None:
        self.id = self.context.workspace.save(self.id, document)

    def set_tags(self, text: str) -> None:
        self.id = self.context.workspace.set_tags(self.id, text.split(","))

    def set_portrait(self, image: bytes | None) -> None:
        self.id = self.context.workspace.set_portrait(self.id, image)

    def change(self, step: Callable[[D], D]) -> bool:
        return self.context.attempt(lambda: self.save(step(self.document)))

    def roll(self, step: Callable[[D, Catalog, Roller], D]) -> bool:
        return self.change(
            lambda document: step(document, self.context.library, self.context.roller())
        )
