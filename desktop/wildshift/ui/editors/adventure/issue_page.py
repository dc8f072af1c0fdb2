"""Locking and rerolling the parts of an issue."""

from collections.abc import Collection
from functools import partial
from operator import itemgetter

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QWidget

from wildshift.rules.adventure import Issue
from wildshift.rules.issues import rolling
from wildshift.ui.editors.adventure.open_adventure import OpenAdventure
from wildshift.ui.editors.members import name_of, open_button
from wildshift.ui.editors.rolling import balancing
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import button, hint, label, row, scrolling, small_button
from wildshift.workspace.play.issues import reroll_issue

ABOUT = (
    "A new master villain or scheme rewrites the notes and every scene that isn't locked. "
    "Scenes are balanced for the team as they are rolled."
)


def issue_page(form: Form, adventure: OpenAdventure) -> QWidget:
    issue = adventure.opened.ref.at(lambda it: it.issue).narrowed(Issue)
    grid = QGridLayout()
    grid.setColumnStretch(1, 1)
    for line, part in enumerate(rolling.PARTS):
        locked = _lock(adventure, issue, part)
        lock = form.check(part.capitalize(), locked)
        lock.setAccessibleName(f"Lock {part}")
        again = small_button(
            f"Reroll {part}", partial(_reroll, adventure, [part]), "dice-5-outline"
        )
        grid.addWidget(lock, line, 0)
        grid.addWidget(form.label(partial(_in_brief, adventure, issue, part), ""), line, 1)
        grid.addWidget(form.enabled_when(partial(_is_free, adventure, part), again), line, 3)
    for place in range(len(rolling.CAST)):
        member = issue.at(lambda it: it.cast).at(itemgetter(place))
        grid.addWidget(open_button(form, member), place, 2)
    rest = button(
        "Reroll the rest",
        lambda: _reroll(adventure, rolling.unlocked(adventure.document)),
        "dice-multiple",
        primary=True,
    )
    tick = label("Tick the parts that you like.", "hint")
    return scrolling(tick, grid, row(rest, None), hint(ABOUT), margin=12)


def _is_free(adventure: OpenAdventure, part: str) -> bool:
    return part in rolling.unlocked(adventure.document)


def _lock(adventure: OpenAdventure, issue: Ref[Issue], part: str) -> Ref[bool]:
    if part not in rolling.SCENE_PARTS:
        return issue.at(lambda it: it.locked).holds(part)

    def is_kept() -> bool:
        scene = rolling.scene_of(adventure.document, part)
        return bool(scene and scene.is_kept)

    def keep(locked: bool) -> None:
        if scene := rolling.scene_of(adventure.document, part):
            kept = replace(scene, locked=locked)
            adventure.opened.save(rolling.with_scene(adventure.document, part, kept))

    return Ref(is_kept, keep)


def _in_brief(adventure: OpenAdventure, issue: Ref[Issue], part: str) -> str:
    if part in rolling.CAST:
        return name_of(issue.get().cast[list(rolling.CAST).index(part)], adventure.library)
    if part == rolling.SCHEME:
        return issue.get().plot.scheme
    scene = rolling.scene_of(adventure.document, part)
    return scene.title(adventure.library) if scene else "Removed"


def _reroll(adventure: OpenAdventure, parts: Collection[str]) -> None:
    context = adventure.context

    def reroll() -> None:
        with balancing(context) as progress:
            reroll_issue(context.workspace, adventure.opened.id, parts, context.dice, progress)

    context.attempt(reroll)
