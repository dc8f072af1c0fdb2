"""An award's XP, and what each member of the party gets."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from wildshift.rules.awards import FULL_SHARE, HALF_SHARE, NO_SHARE, Award, Recipient, Settlement
from wildshift.rules.fantasy.goods import describe_goods
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.pager import Pager
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import captioned, column, panel, row, tip

MOST_XP_TYPED = 9_999_999
SHARES = {FULL_SHARE: "Full share", HALF_SHARE: "Half share", NO_SHARE: "No share"}


def shares_column(form: Form, award: Ref[Award], settlement: Callable[[], Settlement]) -> QWidget:
    library, recipients = form.context.library, award.at(lambda it: it.recipients)

    def total() -> str:
        xp = settlement().xp
        return f"{xp.value:,} XP: {xp.why}" if xp.value else "No XP yet"

    def unshared() -> str:
        return f"{settlement().unshared_xp} {settlement().unshared_loot}".strip()

    def fields(inner: Form, recipient: Ref[Recipient], place: int) -> list[QWidget]:
        def title() -> str:
            level = settlement().payouts[place].new_level
            return f"{name} can go up to level {level}" if level else name

        name, extra = recipient.get().name, recipient.at(lambda it: it.extra_xp)
        xp = inner.label(
            lambda: f"{settlement().payouts[place].xp.value:,} XP", "strong", wrap=False
        )
        xp.setAccessibleName(f"XP for {name}")
        xp.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        xp.setMinimumWidth(70)
        own = Ref[int | None](lambda: extra.get() or None, lambda number: extra.set(number or 0))
        return [
            inner.label(title, "strong"),
            inner.choice(f"Share for {name}", recipient.at(lambda it: it.share), SHARES),
            inner.number(f"Extra XP for {name}", own, 0, 999_999, "Extra"),
            xp,
        ]

    def working(inner: Form, recipient: Ref[Recipient], place: int) -> QWidget:
        def words() -> str:
            payout = settlement().payouts[place]
            lines = [payout.xp.why, describe_goods(payout.goods, library)]
            if any(lines) and payout.recipient.source is None:
                lines.append("Not a character in your library, so only the journal keeps this")
            return ". ".join(filter(None, lines))

        made = inner.label(words)
        made.setContentsMargins(0, 0, 0, 4)
        made.setAccessibleName(f"Working for {recipient.get().name}")
        return inner.shown_when(words, made)

    foes = form.number("XP for foes", award.at(lambda it: it.foes_xp), 0, MOST_XP_TYPED)
    extra = form.number("Extra XP", award.at(lambda it: it.extra_xp), 0, MOST_XP_TYPED)
    gold = form.check("Gold gives XP", award.at(lambda it: it.gold_gives_xp))
    hold = form.check("Hold the XP until they are home", award.at(lambda it: it.holds_xp))
    hold.setToolTip(tip("It waits with the party, and is added to a later award."))
    form.shown_when(lambda: settlement().party, hold)
    summed, remarks = form.label(total, "strong"), form.label(unshared, "")
    summed.setAccessibleName("XP to share")
    remarks.setAccessibleName("Remarks")
    pager = Pager(form, "Members shown", recipients.get, per_page=20)
    return panel(
        column(
            row(captioned(foes), captioned(extra), column(gold, hold, spacing=0), None, spacing=12),
            panel(
                column(summed, form.shown_when(unshared, remarks), margin=8, spacing=2), "notice"
            ),
            pager.field,
            Rows(
                form,
                recipients,
                "share",
                fields,
                under=working,
                empty="Nobody is alive to take a share.",
                removable=False,
                pager=pager,
            ),
        )
    )
