"""Which editor each kind of entry has, and what is shown beside it."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from PySide6.QtWidgets import QWidget

from wildshift.rules.document import kind_of
from wildshift.ui.desk import OpenEntry
from wildshift.ui.forms.form import Form

Editor = Callable[[Form, OpenEntry[Any]], QWidget]


def _on_first_use(module: str, name: str) -> Callable[..., Any]:
    """The window needs only one editor to open, so the others aren't imported until wanted."""
    return lambda *arguments: getattr(import_module(f"wildshift.ui.{module}"), name)(*arguments)


EDITORS: dict[str, Editor] = {
    "character": _on_first_use("editors.character.editor", "character_editor"),
    "hero": _on_first_use("editors.supers.editor", "super_editor"),
    "villain": _on_first_use("editors.supers.editor", "super_editor"),
    "creature": _on_first_use("editors.creature", "creature_editor"),
    "party": _on_first_use("editors.party", "party_editor"),
    "encounter": _on_first_use("editors.encounter.editor", "encounter_editor"),
    "adventure": _on_first_use("editors.adventure.editor", "adventure_editor"),
    "fight": _on_first_use("editors.fight.editor", "FightEditor"),
    "ruleset": _on_first_use("editors.rulebook.ruleset", "ruleset_editor"),
    "table": _on_first_use("editors.rulebook.table", "table_editor"),
    "class": _on_first_use("editors.rulebook.character_class", "class_editor"),
    "weapon": _on_first_use("editors.rulebook.weapon", "weapon_editor"),
    "spell": _on_first_use("editors.rulebook.spell", "spell_editor"),
    "archetype": _on_first_use("editors.supers.archetype", "archetype_editor"),
    "power": _on_first_use("editors.rulebook.power", "power_editor"),
}
_PREVIEWS = {
    "encounter": _on_first_use("editors.encounter.forecast_view", "ForecastView"),
    "adventure": _on_first_use("editors.adventure.forecast_view", "AdventureForecast"),
}
_SHEET = _on_first_use("sheet_pane", "SheetPane")


def preview_for(form: Form, opened: OpenEntry[Any]) -> QWidget | None:
    """The live sheet or forecast. The tracker takes the whole page."""
    if kind_of(opened.document) == "fight":
        return None
    view = _PREVIEWS.get(kind_of(opened.document), _SHEET)(opened)
    form.watch(view.refresh)
    assert isinstance(view, QWidget)
    return view
