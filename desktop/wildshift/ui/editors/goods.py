"""Editing coins, valuables and items: a character's inventory, or a hoard."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtWidgets import QWidget

from wildshift.errors import WildshiftError
from wildshift.rules.fantasy.goods import (
    COPPER_VALUES,
    MOST_COINS,
    MOST_OF_A_KIND,
    Carried,
    Goods,
    Valuable,
    charges_of,
    combined,
    describe_goods,
    item_of,
)
from wildshift.rules.fantasy.goods_text import typed_goods
from wildshift.rules.fantasy.items import MOST_CHARGES
from wildshift.rules.fantasy.spells import Spell
from wildshift.ui.context import AppContext
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.pager import Pager
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.forms.typing_saver import LibraryUndo
from wildshift.ui.widgets.basics import captioned, column, label, panel, row, tip
from wildshift.ui.widgets.list_field import ListField

LINES_A_PAGE = 25
KEEP_AS_WRITTEN = "Press Enter to keep it as written, with no use in a fight."


def goods_field(context: AppContext, add: Callable[[Goods], object]) -> ListField:
    """A field for typing goods into. Text that is refused stays there to be mended."""
    library = context.library

    def names() -> list[str]:
        return [*library.names("item").values(), *library.names("weapon").values()]

    def read(text: str, insists: bool) -> Goods:
        as_written = typed_goods(text, library, keep_unknown=True)
        try:
            return as_written if insists else typed_goods(text, library)
        except WildshiftError as error:
            raise WildshiftError(f"{error} {KEEP_AS_WRITTEN}") from None

    def enter(text: str, insists: bool) -> bool:
        return context.attempt(lambda: add(read(text, insists)))

    field = ListField("Add gear", names, enter)
    field.setPlaceholderText("3 oil, rope, sword +1, 50 gp, ruby (500 gp)…")
    field.installEventFilter(LibraryUndo(field))
    return field


def goods_editor(
    form: Form,
    ref: Ref[Goods],
    add: Callable[[Goods], object] | None = None,
    in_use: Callable[[int], Ref[bool]] | None = None,
) -> QWidget:
    """A character gives its own way to `add` goods, and to put the item at each place `in_use`."""
    library = form.context.library
    items, valuables = ref.at(lambda it: it.items), ref.at(lambda it: it.valuables)
    coins = ref.at(lambda it: it.coins)

    added = label("", "caption", wrap=True)
    added.setAccessibleName("Added")
    last_added: list[Goods] = []

    def add_and_say_so(more: Goods) -> None:
        """The new lines may be below the fold."""
        if add:
            add(more)
        else:
            ref.set(combined(ref.get(), more, library))
        added.setText(f"Added {describe_goods(more, library)}.")
        last_added[:] = [ref.get()]

    def shape(carried: Carried) -> object:
        item = item_of(carried, library)
        return item.stacks, item.spends, item.can_be_worn, bool(carried.spells)

    purse = [form.number(coin, coins.at(attrgetter(coin)), 0, MOST_COINS) for coin in COPPER_VALUES]
    for box in purse:
        box.setMinimumWidth(72)
    item_pages = Pager(form, "Items shown", items.get, per_page=LINES_A_PAGE)
    valuable_pages = Pager(form, "Valuables shown", valuables.get, per_page=LINES_A_PAGE)
    return panel(
        column(
            goods_field(form.context, add_and_say_so),
            form.shown_when(lambda: last_added and ref.get() == last_added[0], added),
            row(*map(captioned, purse), spacing=4),
            item_pages.field,
            Rows(form, items, "item", partial(_item, in_use), shape=shape, pager=item_pages),
            valuable_pages.field,
            Rows(form, valuables, "valuable", _valuable, pager=valuable_pages),
            spacing=6,
        )
    )


def _item(
    in_use: Callable[[int], Ref[bool]] | None, form: Form, line: Ref[Carried], place: int
) -> list[QWidget]:
    library = form.context.library
    item = item_of(line.get(), library)

    def title() -> str:
        spells = (library.get_document(each, Spell).name for each in line.get().spells)
        return ": ".join(filter(None, (item_of(line.get(), library).name, ", ".join(spells))))

    name = form.label(title, "")
    form.watch(lambda: name.setToolTip(tip(item_of(line.get(), library).notes)))
    tick: QWidget = label()
    if in_use and item.can_be_worn:
        tick = form.check("Wielded" if item.as_weapon else "Worn", in_use(place))
    if item.spends == "charge":
        left = Ref(
            lambda: charges_of(line.get(), item_of(line.get(), library)) or 0,
            line.at(lambda it: it.charges).set,
        )
        charges = form.number("Charges", left, 0, MOST_CHARGES)
        return [name, tick, charges, label("charges", "caption")]
    if not item.stacks:
        return [name, tick, label(), label()]
    count = form.number("How many", line.at(lambda it: it.count), 1, MOST_OF_A_KIND)
    return [name, tick, count, label()]


def _valuable(form: Form, line: Ref[Valuable], _: int) -> list[QWidget]:
    return [
        form.text("Valuable", line.at(lambda it: it.name)),
        form.number("How many", line.at(lambda it: it.count), 1, MOST_OF_A_KIND),
        label("at", "caption"),
        form.number("Worth of each", line.at(lambda it: it.gp), 0, MOST_COINS),
        label("gp", "caption"),
    ]
