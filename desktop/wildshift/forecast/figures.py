"""A forecast's figures, worked out from the kernel's tally."""

from dataclasses import dataclass
from math import sqrt

from wildshift.forecast.lineups.labels import labels_of, new_labels
from wildshift.kernel.games import Lineup, lines_of
from wildshift.kernel.lineup import FOES
from wildshift.kernel.supers.lineup import JobKind, SupersLineup
from wildshift.kernel.tally import Tally

ESCAPE, BYSTANDERS_HURT = "A villain escapes", "Bystanders are hurt"


@dataclass(frozen=True)
class Risk:
    """One party member's chances, and the mean of what it spends."""

    name: str
    down: float
    death: float
    wound: float
    hp_lost: float
    spells: float


@dataclass(frozen=True)
class Harm:
    """What one line of foes costs the party."""

    name: str
    count: int
    hit_points: float
    """The mean for a fight. Putting someone out counts all that they had left."""


@dataclass(frozen=True)
class JobChance:
    """The chance that an objective is met, a hazard dealt with, or bystanders brought to safety."""

    name: str
    done: float


@dataclass(frozen=True)
class Forecast:
    """What came of many fights. Chances are the party's, from 0 to 1.

    The fields are the keys of `wildshift forecast --json`, so none may be renamed.
    """

    fights: int
    supers: bool
    """If so, hit points stand for ranks of Fight, and spells for Hero Points."""
    win: float
    """No foe is left standing. Those that flee count."""
    loss: float
    unfinished: float
    deadlock: float
    """The part of `unfinished` in which neither side can hurt the other."""
    wipe_out: float
    """A loss from which nobody gets away."""
    any_down: float
    any_death: float
    pc_death: float
    """Someone who isn't a retainer dies."""
    any_wound: float
    """Someone lives on with a lasting wound."""
    any_maimed: float
    """Someone is maimed for good, whether or not they then live."""
    rounds: float
    rounds_histogram: dict[int, float]
    hp_lost: float
    hp_total: float
    spells_spent: float
    items_used: float
    """Potions, flasks, charges and the like, by the whole party."""
    idle_wild_spells: float
    """The party's wild spells that had no use in the fight."""
    escaped: float
    """A villain other than a goon gets away."""
    bystanders_hurt: float
    objectives: list[JobChance]
    hazards: list[JobChance]
    rescues: list[JobChance]
    risks: list[Risk]
    harm: list[Harm]
    """Worst first."""
    not_simulated: list[str]
    warnings: list[str]
    """Broken rules that were played as they stand."""

    @property
    def party_noun(self) -> str:
        return "team" if self.supers else "party"

    def scene_chances(self) -> dict[str, float]:
        """What may come of a supers scene besides a win or a loss, by the words for each."""
        return {ESCAPE: self.escaped, BYSTANDERS_HURT: self.bystanders_hurt} | self.job_chances()

    def job_chances(self) -> dict[str, float]:
        """Bystanders who aren't led clear may still come to no harm."""
        chances: dict[str, float] = {}
        kinds = {"Achieved": self.objectives, "Dealt with": self.hazards, "Led clear": self.rescues}
        for word, jobs in kinds.items():
            names = new_labels([job.name for job in jobs], ())
            chances |= {f"{word}: {name}": job.done for name, job in zip(names, jobs, strict=True)}
        return chances

    def chance(self, key: str) -> float:
        """`key` names a field, or one of the `scene_chances`."""
        chance: float = (vars(self) | self.scene_chances())[key]
        return chance

    def interval(self, chance: float) -> tuple[float, float]:
        """The 95% Wilson interval around one of the chances."""
        spread = 1.96**2 / self.fights
        margin = sqrt(spread * chance * (1 - chance) + spread**2 / 4)
        low, high = ((chance + spread / 2 + sign * margin) / (1 + spread) for sign in (-1, 1))
        return max(0.0, low), min(1.0, high)


def figures_of(tally: Tally, lineup: Lineup, labels: list[str] | None = None) -> Forecast:
    """`labels` are the combatants' own, for a fight that is under way."""
    fights, members, lines = tally.fights, tally.members, lines_of(lineup)
    lengths = sorted(tally.fights_by_length.items())
    risks = [
        Risk(
            name=label,
            down=member.drops / fights,
            death=member.deaths / fights,
            wound=member.wounds / fights,
            hp_lost=member.hp_lost / fights,
            spells=member.spent / fights,
        )
        for label, member in zip(labels or labels_of(lineup), members, strict=False)
    ]
    harm = [
        Harm(line.name, line.count, harm_done / fights)
        for line, harm_done in zip(lines, tally.harm_by_line, strict=True)
        if line.side == FOES
    ]
    return Forecast(
        fights=fights,
        supers=isinstance(lineup, SupersLineup),
        win=tally.wins / fights,
        loss=tally.losses / fights,
        unfinished=(fights - tally.wins - tally.losses) / fights,
        deadlock=tally.deadlocks / fights,
        wipe_out=tally.wipe_outs / fights,
        any_down=tally.any_down / fights,
        any_death=tally.any_death / fights,
        pc_death=tally.hero_death / fights,
        any_wound=tally.any_wound / fights,
        any_maimed=tally.any_maimed / fights,
        rounds=sum(length * times for length, times in lengths) / fights,
        rounds_histogram={length: times / fights for length, times in lengths},
        hp_lost=sum(member.hp_lost for member in members) / fights,
        hp_total=sum(member.full_hp for member in members) / fights,
        spells_spent=sum(member.spent for member in members) / fights,
        items_used=tally.items_used / fights,
        idle_wild_spells=tally.idle_spells / fights,
        escaped=tally.scene.escapes / fights,
        bystanders_hurt=tally.scene.bystanders_hurt / fights,
        objectives=_job_chances(tally, lineup, JobKind.OBJECTIVE),
        hazards=_job_chances(tally, lineup, JobKind.HAZARD),
        rescues=_job_chances(tally, lineup, JobKind.BYSTANDERS),
        risks=risks,
        harm=sorted(harm, key=lambda each: -each.hit_points),
        not_simulated=not_simulated(lineup),
        warnings=[f"{each.name}: {warning}" for each in lines for warning in each.warnings],
    )


def not_simulated(lineup: Lineup) -> list[str]:
    """What the combatants have that the kernel doesn't play, as "Troll: Rises again"."""
    lines = (line for line in lines_of(lineup) if line.unplayed)
    listed = dict.fromkeys(f"{line.name}: {', '.join(line.unplayed)}" for line in lines)
    return [*listed, *(lineup.unplayed if isinstance(lineup, SupersLineup) else ())]


def _job_chances(tally: Tally, lineup: Lineup, kind: JobKind) -> list[JobChance]:
    jobs = lineup.jobs if isinstance(lineup, SupersLineup) else ()
    counts = zip(jobs, tally.scene.jobs_done, strict=True)
    return [JobChance(job.name, done / tally.fights) for job, done in counts if job.kind is kind]
