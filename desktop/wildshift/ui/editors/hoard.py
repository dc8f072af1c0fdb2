"""Rolling a hoard by its treasure type, and editing the result."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from wildshift.rules.fantasy.goods import Goods, combined
from wildshift.rules.fantasy.magic_items import CATEGORY_NAMES, roll_magic_find
from wildshift.rules.fantasy.treasure import MOST_CARRIERS, is_individual, roll_hoard
from wildshift.rules.fantasy.treasure_words import describe_worth, summarise, type_titles
from wildshift.rules.treasure_tables import MagicCategory, MagicFind
from wildshift.ui.editors.goods import goods_editor
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.actions import action
from wildshift.ui.widgets.basics import button, column, label, menu_button, panel, row, tip


def hoard_editor(
    form: Form,
    ref: Ref[Goods],
    *,
    treasure_type: Ref[str] | None = None,
    basic: Ref[bool] | None = None,
    foes: Callable[[], int] | None = None,
    folded: bool = False,
) -> QWidget:
    """A document that remembers its `treasure_type` and `basic` passes them in.

    `foes` counts those who carry an individual type, which the GM is otherwise asked for.
    With `folded`, the hoard is a few lines of text until the GM asks to edit it.
    """
    context, library = form.context, form.context.library
    chosen, is_basic = treasure_type or form.unsaved(""), basic or form.unsaved(False)
    typed_carriers, editing = form.unsaved(1), form.unsaved(not folded)
    carriers, titles = foes or typed_carriers.get, type_titles(library)

    def rolled() -> Goods:
        roller = context.roller()
        return roll_hoard(chosen.get(), library, roller, basic=is_basic.get(), carriers=carriers())

    def magic(*categories: MagicCategory) -> Goods:
        find = MagicFind(count="1", of=categories)
        return Goods(items=roll_magic_find(find, library, context.roller(), basic=is_basic.get()))

    def add(more: Callable[[], Goods]) -> None:
        context.attempt(lambda: ref.set(combined(ref.get(), more(), library)))

    def each_carries_some() -> bool:
        return chosen.get() in titles and is_individual(chosen.get(), library)

    types = form.choice("Treasure type", chosen, {"": "No treasure type"} | titles)
    roll = button(
        "Roll hoard", lambda: context.attempt(lambda: ref.set(rolled())), "dice-5-outline"
    )
    roll.setToolTip(tip("Replace all of it with a roll of this type."))
    menu = QMenu(types)
    again = action(menu, "Another roll of this type", partial(add, rolled))
    form.watch(lambda: again.setEnabled(bool(chosen.get())))
    menu.addActions([again, action(menu, "Any magic item", partial(add, magic))])
    menu.addSeparator()
    for category, name in CATEGORY_NAMES.items():
        menu.addAction(action(menu, name, partial(add, partial(magic, category))))
    top = row(types, form.enabled_when(chosen.get, roll), menu_button("Roll more", menu))
    top.setStretch(0, 1)

    worth = form.label(lambda: describe_worth(ref.get()), "strong")
    worth.setAccessibleName("Hoard's worth")
    low_level = form.check("Basic magic", is_basic)
    low_level.setToolTip(tip("Roll magic items on the shorter tables, for levels 1 to 3."))
    status = row(worth, low_level)
    status.setStretch(0, 1)
    if folded:
        status.addWidget(form.check("Edit hoard", editing))
    contents = form.label(lambda: summarise(ref.get(), library), "")
    contents.setAccessibleName("Hoard")
    if foes:
        per_foe = row(
            form.label(lambda: f"It is rolled once for each foe, and there are {foes()}.")
        )
    else:
        count = form.number("Foes who carry it", typed_carriers, 1, MOST_CARRIERS)
        per_foe = row(label("Foes who carry it", "hint"), count, None)
    return panel(
        column(
            top,
            form.shown_when(each_carries_some, panel(per_foe)),
            status,
            form.shown_when(lambda: not editing.get() and ref.get() != Goods(), contents),
            form.shown_when(editing.get, goods_editor(form, ref)),
            spacing=6,
        )
    )
