"""Whose pictures an export holds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from wildshift.errors import WildshiftError, quoted
from wildshift.rules.supers.hero import Super
from wildshift.rules.supers.look import Look
from wildshift.rules.supers.roll_look import look_of
from wildshift.workspace.exporting.export import Export, Portraits, documents_in
from wildshift.workspace.exporting.formats import FORMATS
from wildshift.workspace.exporting.printing import title_of
from wildshift.workspace.workspace import Workspace


@dataclass(frozen=True)
class Pictured:
    """Someone who has a picture of their own, a look to draw one from, or both."""

    name: str
    own: bytes | None
    look: Look | None


def pictured_in(workspace: Workspace, entry_ids: Sequence[str], form: str) -> dict[str, Pictured]:
    """Those whose portraits this format needs, by id. A group gives its members or its foes."""
    if not FORMATS[form].portrait_side:
        return {}
    found = {}
    for key, document in documents_in(workspace, entry_ids).items():
        look = look_of(document) if isinstance(document, Super) else None
        if (own := workspace.library.portrait(key)) or look:
            found[key] = Pictured(document.name, own, look)
    if FORMATS[form].picture and not found:
        raise WildshiftError(
            f"There is no portrait in {quoted(title_of(workspace, entry_ids))}. Heroes and "
            "villains have one, and anyone else needs a picture of their own."
        )
    return found


def picture_export(pictured: Mapping[str, Pictured], portraits: Portraits, form: str) -> Export:
    return Export.of(form, *((each.name, portraits[key]) for key, each in pictured.items()))
