"""Mistakes in an editor that mypy must catch. Nothing here is ever run.

Each `type: ignore` marks one. Strict mypy reports an ignore that isn't needed, so this file
passes only while every mistake is caught.
"""

from PySide6.QtWidgets import QWidget

from wildshift.rules.encounter import Party
from wildshift.rules.fantasy.creature import Creature, Limbs
from wildshift.ui.editors.registry import KindView, _creature_editor
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows


def misspelt_fields(ref: Ref[Creature]) -> None:
    ref.at(lambda it: it.moral)  # type: ignore[attr-defined]
    ref.at(lambda it: it.attacks[0].damge)  # type: ignore[attr-defined]
    ref.at(lambda it: it.limbs.count)  # type: ignore[union-attr]


def widgets_on_the_wrong_type(form: Form, ref: Ref[Creature]) -> None:
    form.text("Large", ref.at(lambda it: it.large))  # type: ignore[arg-type, return-value]
    form.check("Move", ref.at(lambda it: it.move))  # type: ignore[arg-type, return-value]
    form.number("Move", ref.at(lambda it: it.move), 0, 9)  # type: ignore[misc]
    form.number("Morale", ref.at(lambda it: it.morale), 2, 12)  # type: ignore[type-var]
    form.number("Large", ref.at(lambda it: it.large), 0, 1)  # type: ignore[misc]


def a_misspelt_option(form: Form, ref: Ref[Creature]) -> None:
    form.choice("Body", ref.at(lambda it: it.body), {"baest": "Beast"})  # type: ignore[dict-item]


def the_wrong_item(form: Form, ref: Ref[Creature]) -> None:
    def limb_row(inner: Form, item: Ref[Limbs], index: int) -> list[QWidget]:
        return []

    attacks = ref.at(lambda it: it.attacks)
    attacks.append(Limbs())  # type: ignore[arg-type]
    Rows(form, attacks, "attack", limb_row)  # type: ignore[arg-type]


def the_wrong_editor() -> None:
    from wildshift.ui.editors.rulebook.weapon import wepon_editor  # type: ignore[attr-defined]

    KindView(Party, "Parties", "paw", _creature_editor, None)  # type: ignore[arg-type]
    KindView(Creature, "Creatures", wepon_editor, None)  # type: ignore[call-arg]
