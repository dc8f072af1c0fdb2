"""The vocabulary of what Qualities, Powers, Stunts and Limitations do in a scene."""

from typing import Literal

from wildshift.rules.document import Part

Role = Literal["none", "attack", "defence", "both"]
Realm = Literal["physical", "mental"]
Scale = Literal["normal", "super"]

Task = Literal[
    "force", "speed", "rescue", "elements", "tech", "occult", "search", "stealth", "talk", "care"
]
TASKS: dict[Task, str] = {
    "force": "Lifting or breaking",
    "speed": "Chasing or reaching",
    "rescue": "Carrying or sheltering people",
    "elements": "Taming fire, flood or storm",
    "tech": "Machines and science",
    "occult": "Magic and the uncanny",
    "search": "Finding or working out",
    "stealth": "Getting in unseen",
    "talk": "Persuading or calming",
    "care": "Tending the hurt",
}
GETTING_AWAY: tuple[Task, ...] = ("speed", "stealth")
GIVING_CHASE: tuple[Task, ...] = ("speed", "search")

Knack = Literal[
    "stuns",
    "entangles",
    "controls",
    "nullifies",
    "blinds",
    "moves",
    "drains",
    "pierces",
    "enrages",
    "mimics",
    "invulnerable",
    "absorbs",
    "duplicates",
    "hides",
    "senses",
    "shields",
    "regenerates",
    "rises",
    "heals",
    "hastens",
    "lucky",
    "feeds",
]
KNACKS: dict[Knack, str] = {
    "stuns": "A hit can cost its target an action",
    "entangles": "A hit holds its target until it breaks free",
    "controls": "A hit can turn its target on its friends for an action",
    "nullifies": "A hit can switch off its target's Powers for a turn",
    "blinds": "A hit can spoil its target's rolls for a turn",
    "moves": "A hit throws its target into another foe",
    "drains": "A hit restores half the ranks that it takes",
    "pierces": "Its target defends with half of any Power",
    "enrages": "Enrages people and crowds",
    "mimics": "Attacks with a copy of a foe's best Power",
    "invulnerable": "Invulnerable to normal scale",
    "absorbs": "Stores blows that it stops, and adds them to the next hit",
    "duplicates": "Copies take hits in its place",
    "hides": "Starts unseen, and strikes harder from hiding",
    "senses": "Sees the hidden, and can't be blinded",
    "shields": "Halves hits on friends",
    "regenerates": "Regains ranks every turn",
    "rises": "Gets up again, once in a scene",
    "heals": "Restores a friend's ranks, even one who is out",
    "hastens": "Has extra actions",
    "lucky": "Rerolls failures for free",
    "feeds": "Feeds on rage",
}
ON_HIT_KNACKS: tuple[Knack, ...] = (
    "stuns",
    "entangles",
    "controls",
    "nullifies",
    "blinds",
    "moves",
    "drains",
    "pierces",
    "mimics",
)
"""These do nothing for an ability that doesn't attack."""

StuntEffect = Literal[
    "bonus",
    "area",
    "twice",
    "stuns",
    "entangles",
    "controls",
    "nullifies",
    "blinds",
    "moves",
    "drains",
    "pierces",
    "dodges",
    "reflects",
    "shields",
    "rises",
    "heals",
    "rallies",
    "hides",
    "solves",
]
STUNT_EFFECTS: dict[StuntEffect, str] = {
    "bonus": "A stronger attack",
    "area": "An attack on several foes, for half the ranks each",
    "twice": "Two attacks in one action",
    "stuns": "An attack that costs its target an action",
    "entangles": "An attack that holds its target",
    "controls": "An attack that turns its target on its friends",
    "nullifies": "An attack that switches off its target's Powers",
    "blinds": "An attack on several foes that spoils their rolls",
    "moves": "An attack that throws its target into another foe",
    "drains": "An attack that restores the ranks that it takes",
    "pierces": "An attack that no Power defends against",
    "dodges": "Avoids a hit altogether",
    "reflects": "Avoids a hit, and turns half of it onto the attacker",
    "shields": "Stops a hit on a friend",
    "rises": "Gets up again when taken out",
    "heals": "Restores a friend's ranks, even one who is out",
    "rallies": "Adds to every friend's next roll",
    "hides": "A stronger attack, after which it is unseen",
    "solves": "Doubles the work done on an objective",
}

Limit = Literal["unreliable", "slow", "brief", "tiring"]
LIMITS: dict[Limit, str] = {
    "unreliable": "Cuts out for a turn, one time in six",
    "slow": "Doesn't work in the first round",
    "brief": "Gives out after three rounds",
    "tiring": "A miss with it costs a rank",
}


class Tags(Part, frozen=True, kw_only=True):
    """What a Quality or Power does in a scene: attack or defend, how, and what else."""

    role: Role = "none"
    realm: Realm = "physical"
    scale: Scale = "normal"
    knack: Knack | None = None
    area: bool = False
    """It can strike several foes at once, for half the ranks each."""
    helps: tuple[Task, ...] = ()
    """The kinds of objective, hazard and rescue that it fits."""

    @property
    def attacks(self) -> bool:
        return self.role in ("attack", "both")

    @property
    def defends(self) -> bool:
        return self.role in ("defence", "both")

    @property
    def tasks(self) -> tuple[Task, ...]:
        """With none named, a physical attack fits force, and a mental one fits talk."""
        if self.helps or not self.attacks:
            return self.helps
        return ("force",) if self.realm == "physical" else ("talk",)

    @property
    def matters(self) -> bool:
        """Whether the ability has any effect in a scene."""
        has_knack = self.knack is not None and self.knack not in ON_HIT_KNACKS
        return self.role != "none" or has_knack or bool(self.helps)
