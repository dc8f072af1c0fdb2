"""Dividing loot by shares."""

from hypothesis import given
from hypothesis import strategies as st

from makers import CATALOG
from wildshift.rules.fantasy.dividing import divide, lots_of, together
from wildshift.rules.fantasy.goods import Coins, Goods, Valuable, describe_goods
from wildshift.rules.fantasy.goods_text import typed_goods


def dealt(goods, shares):
    return [together(parts, CATALOG) for parts in divide(lots_of(goods), shares)]


def in_words(text, shares):
    return [describe_goods(each, CATALOG) for each in dealt(typed_goods(text, CATALOG), shares)]


def test_coins_go_by_shares_and_the_odd_ones_even_out():
    assert in_words("100 gp", [2, 2, 1, 0]) == ["40 gp", "40 gp", "20 gp", ""]
    assert in_words("1 pp, 5 gp, 3 sp", [2, 2]) == ["1 pp, 2 gp, 1 sp", "3 gp, 2 sp"]


def test_single_things_go_to_different_people():
    assert in_words("oil, rope", [2, 2]) in (["Oil", "Rope"], ["Rope", "Oil"])
    assert in_words("ruby (50 gp), opal (40 gp), torc (100 gp)", [2, 2]) == [
        "Torc (100 gp)",
        "Ruby (50 gp); Opal (40 gp)",
    ]


@given(
    st.builds(Coins, **dict.fromkeys(("pp", "gp", "ep", "sp", "cp"), st.integers(0, 100_000))),
    st.lists(st.builds(Valuable, gp=st.integers(0, 2000), count=st.integers(1, 30)), max_size=5),
    st.lists(st.integers(0, 6), min_size=1, max_size=9).filter(any),
)
def test_nothing_is_lost_and_nobody_is_a_whole_coin_from_a_fair_share(coins, valuables, shares):
    parts = dealt(Goods(coins=coins, valuables=tuple(valuables)), shares)
    whole = together(parts, CATALOG)
    assert whole.coins == coins
    assert sum(each.count for each in whole.valuables) == sum(each.count for each in valuables)
    for part, share in zip(parts, shares, strict=True):
        assert share or part == Goods()
        for coin, count in coins.counts.items():
            assert abs(part.coins.counts[coin] - count * share / sum(shares)) < 1
