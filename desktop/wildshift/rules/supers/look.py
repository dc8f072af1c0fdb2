"""What a hero or villain looks like, as the choices that their portrait is drawn from."""

from wildshift.errors import unknown
from wildshift.rules.document import Line, Part
from wildshift.rules.supers.wardrobe import Option, options


class Look(Part, frozen=True, kw_only=True):
    """Each field is the key of an option in the wardrobe. They are rolled in this order."""

    gender: Line = "neither"
    age: Line = "adult"
    build: Line = "athletic"
    skin: Line = "tan"
    face: Line = "oval"
    eyes: Line = "almond"
    nose: Line = "straight"
    expression: Line = "resolute"
    hair: Line = "crop"
    hair_colour: Line = "black"
    beard: Line = "none"
    mark: Line = "none"
    costume: Line = "bodysuit"
    collar: Line = "none"
    headgear: Line = "domino"
    main: Line = "royal-blue"
    """The costume's main colour."""
    trim: Line = "gold"
    emblem: Line = "star"
    backdrop: Line = "rays"
    pose: Line = "right"
    gesture: Line = "none"

    def __post_init__(self) -> None:
        for part in LOOK_PARTS:
            if (key := getattr(self, part)) not in options(part):
                raise unknown(f"choice of {part.replace('_', ' ')}", key, options(part))

    def option(self, part: str) -> Option:
        return options(part)[getattr(self, part)]

    def words(self, part: str) -> str:
        """Such as "a domino mask" for "headgear", or "midnight blue" for "main"."""
        return self.option(part).words

    @property
    def is_sinister(self) -> bool:
        """Whether it wears a villain's expression, and so is lit as one."""
        return not self.option("expression").suits({"side": "hero"})

    def shows(self, part: str) -> bool:
        """Whether the hair, beard or face can be seen under the headgear."""
        return part not in self.option("headgear").hides


LOOK_PARTS = Look.__struct_fields__
COSTUME_PARTS = ("costume", "collar", "headgear", "main", "trim", "emblem")
"""Those that the uniform's text describes."""
STAGING_PARTS = ("backdrop", "pose", "gesture")
PERSON_PARTS = tuple(part for part in LOOK_PARTS if part not in COSTUME_PARTS + STAGING_PARTS)


def uniform_text(look: Look) -> str:
    """Such as "A bodysuit in crimson and gold, with a cape and a cowl. The emblem is a star." """
    extras = [look.words(part) for part in ("collar", "headgear") if getattr(look, part) != "none"]
    worn = f"{look.words('costume').capitalize()} in {look.words('main')} and {look.words('trim')}"
    if extras:
        joint = ", " if " and " in extras[-1] else " and "
        worn += f", with {joint.join(extras)}"
    return f"{worn}. The emblem is {look.words('emblem')}."
