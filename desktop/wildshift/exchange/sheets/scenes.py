"""A supers scene in words, for any sheet that has one."""

from wildshift.exchange.sheets.model import Lines, Sheet, filled
from wildshift.rules.encounter import Crowd
from wildshift.rules.figures import counted, signed
from wildshift.rules.stock_scenes import StockScene
from wildshift.rules.supers.scene import COSTS, Hazard, Job, Objective, Scene
from wildshift.rules.supers.tags import TASKS


def stock_scene_sheet(stock: StockScene) -> Sheet:
    return Sheet(stock.name, "Stock scene").add(scene_block(stock.scene, stock.crowd))


def scene_block(scene: Scene, crowd: Crowd) -> Lines:
    return Lines("The scene", filled(*scene_lines(scene, crowd)))


def scene_lines(scene: Scene, crowd: Crowd) -> list[tuple[str, str]]:
    """Each part after its label. The words are empty for a part that the scene lacks."""
    enraged = f", of whom {crowd.enraged:,} are enraged" if crowd.enraged else ""
    return [
        ("Place", scene.place),
        ("Head start", counted(scene.head_start, "round") if scene.head_start else ""),
        *(("Objective", _objective_words(each)) for each in scene.objectives),
        *(("Hazard", _hazard_words(each)) for each in scene.hazards),
        *(("Bystanders", _job_words(each)) for each in scene.bystanders),
        ("Crowd", f"{crowd.size:,}{enraged}" if crowd.size else ""),
        ("Exploits", "; ".join(scene.exploits)),
    ]


def _job_words(job: Job) -> str:
    fits = "; ".join(TASKS[task].lower() for task in job.fits) or "any ability"
    return f"{job.name}. TN {job.tn}, {counted(job.ranks, 'rank')} ({fits})."


def _objective_words(objective: Objective) -> str:
    if not objective.rounds:
        return f"{_job_words(objective)} {objective.stakes}".strip()
    cost = "" if objective.cost == "story" else f"{COSTS[objective.cost]}."
    setback = objective.setback.words if objective.setback else ""
    failing = " ".join(filter(None, (objective.stakes, cost, setback)))
    deadline = f"{_job_words(objective)} By the end of round {objective.rounds}"
    return f"{deadline}, or else: {failing}" if failing else f"{deadline}."


def _hazard_words(hazard: Hazard) -> str:
    whom = "a hero and a foe" if hazard.strikes == "anyone" else "a hero"
    attack = f"2d6 {signed(hazard.mod)}, {hazard.realm}"
    return f"{_job_words(hazard)} Until then it attacks {whom} each round: {attack}."
