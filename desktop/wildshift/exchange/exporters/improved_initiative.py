"""A file for Improved Initiative's "add to your library" import."""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import Any

from wildshift.exchange.exporters.files import data_url
from wildshift.exchange.exporters.markdown import paragraphs
from wildshift.exchange.exporters.stat_block import SOURCE, StatBlock, Trait
from wildshift.rules.fantasy.abilities import Abilities, Ability
from wildshift.rules.fantasy.equipment import ascending

VERSION = "3.11.8"
_ABILITIES: tuple[Ability, ...] = ("str", "dex", "con", "int", "wis", "cha")
"""Fantasy Statblocks reads this file too, and takes these by position."""
_EMPTY_LISTS = (
    *("DamageVulnerabilities", "DamageResistances", "DamageImmunities", "ConditionImmunities"),
    *("Saves", "Skills", "Senses", "Languages", "Reactions", "LegendaryActions"),
)


def library_of(
    blocks: Mapping[str, StatBlock], portraits: Mapping[str, bytes] | None = None
) -> dict[str, Any]:
    """The file for these stat blocks. Ids are stable, so importing one again replaces it."""
    library = {}
    for key, block in blocks.items():
        its_id = sha256(key.encode()).hexdigest()[:16]
        portrait = portraits.get(key) if portraits else None
        library[f"Creatures.{its_id}"] = _creature(its_id, block, portrait)
    return library


def _creature(key: str, block: StatBlock, portrait: bytes | None) -> dict[str, Any]:
    scores, ac = block.abilities or Abilities(), block.ac
    return {
        "Id": key,
        "Version": VERSION,
        "Name": block.name,
        "Path": SOURCE,
        "Source": SOURCE,
        "Type": ", ".join(filter(None, (block.kind, block.alignment.lower()))),
        "HP": {"Value": block.hp, "Notes": f"({block.hit_dice})" if block.hit_dice else ""},
        "AC": {
            "Value": 0 if ac is None else ascending(ac),
            "Notes": "" if ac is None else f"(descending {ac})",
        },
        "Speed": [block.move] if block.move else [],
        "InitiativeModifier": 0,
        "Abilities": {ability.title(): scores.score(ability) for ability in _ABILITIES},
        **{name: [] for name in _EMPTY_LISTS},
        "Challenge": "",
        "Traits": _traits([*block.figures, *block.specials]),
        "Actions": _traits(block.actions),
        "Description": paragraphs(block.notes),
        "Player": "player" if block.player else "",
        "ImageURL": "" if portrait is None else data_url(portrait),
    }


def _traits(traits: Iterable[Trait]) -> list[dict[str, str]]:
    return [{"Name": name, "Content": paragraphs(text)} for name, text in traits]
