"""Changing a super's look, and keeping the uniform's text in step with it."""

from msgspec.structs import replace

from wildshift.dice import Roller
from wildshift.rules.supers.hero import Super
from wildshift.rules.supers.look import COSTUME_PARTS, LOOK_PARTS, PERSON_PARTS, Look, uniform_text
from wildshift.rules.supers.roll_look import Wishes, colour_in, look_of, roll_look, wishes_in


def with_look(hero: Super, look: Look) -> Super:
    """The description of the old look is rewritten. Whatever the player wrote stays."""
    old, new = uniform_text(look_of(hero)), uniform_text(look)
    return replace(hero, look=look, uniform=hero.uniform.replace(old, new) or new)


def with_new_face(hero: Super, roller: Roller) -> Super:
    """Another person of the same gender, since the story speaks of "her" or "him"."""
    rolled = [part for part in PERSON_PARTS if part != "gender"]
    return with_look(hero, roll_look(hero, roller, _all_but(hero, *rolled)))


def with_new_costume(hero: Super, roller: Roller) -> Super:
    """Another costume with the same emblem, in any colour that the name has."""
    rolled = [part for part in COSTUME_PARTS if part != "emblem"]
    wishes = {"main": colour_in(hero.name), **_all_but(hero, *rolled)}
    return with_look(hero, roll_look(hero, roller, wishes))


def is_described(hero: Super) -> bool:
    """Whether the uniform's text is empty, or is known to agree with the portrait."""
    return hero.look is None or not hero.uniform or uniform_text(hero.look) in hero.uniform


def described(hero: Super) -> Super:
    """The super with a uniform's text that is written from the portrait."""
    return replace(hero, uniform=uniform_text(look_of(hero)))


def dressed_as_written(hero: Super) -> Super:
    """The super with whatever the uniform's text names put into the portrait."""
    named = {part: keys[0] for part, keys in wishes_in(hero.uniform).items()}
    return replace(hero, look=replace(look_of(hero), **named))


def _all_but(hero: Super, *rolled: str) -> Wishes:
    look = look_of(hero)
    return {part: [getattr(look, part)] for part in LOOK_PARTS if part not in rolled}
