"""The base classes of documents, and the types of their common fields."""

from typing import Annotated

from msgspec import Meta, Struct

from wildshift.errors import WildshiftError

LONGEST_LINE = 500
LONGEST_TEXT = 100_000

Line = Annotated[str, Meta(max_length=LONGEST_LINE)]
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]

LINK = "links to a library entry"
EntryId = Annotated[str, LINK]
"""The id of a library entry that a document needs. `links.py` finds these fields by their type."""


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A frozen piece of a document. An unknown key in stored data is an error, never dropped."""


class Document(Part, frozen=True, kw_only=True, tag_field="kind"):
    """The saved content of one library entry, such as a creature or a table.

    It holds choices and rolls. Numbers that follow from them are derived, and never stored.
    """

    name: Line
    notes: Text = ""
    template: tuple[str, ...] | None = None
    """Set on a template: the random parts that "New from template" rerolls."""
    copy_of: str | None = None
    """The built-in entry that this was copied from. The copy doesn't need it, so it is no link."""

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise WildshiftError("A name can't be empty.")


def kind_of(document: Document | type[Document]) -> str:
    """The name of a document's kind as it is stored, such as "creature"."""
    return str(document.__struct_config__.tag)
