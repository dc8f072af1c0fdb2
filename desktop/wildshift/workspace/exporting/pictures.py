"""Whose pictures an export of portraits or tokens holds."""

from collections.abc import Sequence
from dataclasses import dataclass

from wildshift.errors import WildshiftError, quoted
from wildshift.rules.supers.hero import Super
from wildshift.rules.supers.look import Look
from wildshift.rules.supers.roll_look import look_of
from wildshift.workspace.exporting.export import documents_in
from wildshift.workspace.exporting.printing import title_of
from wildshift.workspace.workspace import Workspace


@dataclass(frozen=True)
class Sitter:
    """Someone who has a picture of their own, a look to draw one from, or both."""

    name: str
    own: bytes | None
    look: Look | None


def sitters_in(workspace: Workspace, entry_ids: Sequence[str]) -> list[Sitter]:
    """Each entry that has a picture. A team or an encounter gives its members or its foes."""
    found = []
    for key, document in documents_in(workspace, entry_ids).items():
        look = look_of(document) if isinstance(document, Super) else None
        if (own := workspace.library.portrait(key)) or look:
            found.append(Sitter(document.name, own, look))
    if not found:
        raise WildshiftError(
            f"There is no portrait in {quoted(title_of(workspace, entry_ids))}. Heroes and "
            "villains have one, and anyone else needs a picture of their own."
        )
    return found
