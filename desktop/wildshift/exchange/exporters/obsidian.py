"""Notes for Obsidian's Fantasy Statblocks and Initiative Tracker plug-ins."""

from collections.abc import Iterable
from typing import Any

import yaml

from wildshift.exchange.exporters.markdown import inline, paragraphs
from wildshift.exchange.exporters.stat_block import SOURCE, StatBlock, Trait
from wildshift.rules.fantasy.abilities import ABILITIES, Abilities
from wildshift.rules.fantasy.equipment import ascending

_FRONT_MATTER = "---\nstatblock: inline\n---\n"


class _Dumper(yaml.SafeDumper):
    """Quotes any text of more than one word, on one line, so that it can't end the code block."""

    def represent_text(self, text: str) -> yaml.ScalarNode:
        plain = text.isascii() and text.isidentifier()
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=None if plain else '"')


_Dumper.add_representer(str, _Dumper.represent_text)


def stat_block_note(block: StatBlock, picture: str = "") -> str:
    """`picture` is the name of a file in the vault. The plug-in decodes it as it would a URL."""
    fields = {
        "layout": "Basic 5e Layout",
        "name": _name(block.name),
        "image": picture.replace("%", "%25"),
        "source": SOURCE,
        "type": inline(block.kind),
        "alignment": block.alignment,
        "ac": "" if block.ac is None else f"{block.ac} [{ascending(block.ac)}]",
        "hp": block.hp,
        "hit_dice": block.hit_dice,
        "speed": inline(block.move),
        "modifier": 0,
        "traits": _traits(_merged([*_scores(block.abilities), *block.figures, *block.specials])),
        "actions": _traits(_told_apart(block.actions)),
    }
    notes = f"\n{paragraphs(block.notes)}\n" if block.notes.strip() else ""
    return _FRONT_MATTER + _fenced("statblock", fields) + notes


def encounter_block(name: str, foes: Iterable[tuple[int, str]]) -> str:
    """What Initiative Tracker starts a fight from. It finds each foe's note by name."""
    creatures = [{count: _foe(_name(foe))} for count, foe in foes]
    return _fenced("encounter", {"name": _name(name), "creatures": creatures})


def _name(name: str) -> str:
    return " ".join(name.split())


def _foe(name: str) -> str | dict[str, str]:
    """In the short form, whatever follows a comma is taken for hit points."""
    return {"creature": name} if "," in name else name


def _merged(traits: Iterable[Trait]) -> list[Trait]:
    """One trait for each name, since the plug-in shows only the first."""
    texts: dict[str, list[str]] = {}
    for name, text in traits:
        texts.setdefault(name, []).append(text)
    return [(name, "; ".join(alike)) for name, alike in texts.items()]


def _told_apart(actions: Iterable[Trait]) -> list[Trait]:
    """The plug-in drops an action whose text is another's, so a repeat names its attack."""
    told: list[Trait] = []
    for name, text in _merged(actions):
        is_a_repeat = any(text == earlier for _, earlier in told)
        told.append((name, f"{text}, with {name}" if is_a_repeat else text))
    return told


def _scores(scores: Abilities | None) -> list[Trait]:
    """Ability scores as a trait, since the plug-in's own row would show 5e modifiers."""
    if scores is None:
        return []
    return [("Abilities", ", ".join(f"{key.upper()} {scores.score(key)}" for key in ABILITIES))]


def _traits(traits: Iterable[Trait]) -> list[dict[str, str]]:
    return [{"name": inline(name), "desc": paragraphs(text)} for name, text in traits]


def _fenced(language: str, fields: dict[str, Any]) -> str:
    given = {key: value for key, value in fields.items() if value not in ("", [])}
    body = yaml.dump(given, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**31)
    return f"```{language}\n{body}```\n"
