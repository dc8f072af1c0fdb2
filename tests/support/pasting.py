"""Short ways to read text and import it."""

from pathlib import Path

from wildshift.workspace.importing.pending import Import
from wildshift.workspace.importing.reading import read_paste

SAMPLES = Path(__file__).parent.parent / "samples"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def read_all(text):
    delivery = read_paste(text)
    assert delivery.problems == []
    return [arrival.entry.document for arrival in delivery.arrivals]


def read_one(text):
    """The one document in a text, and its guesses in words."""
    delivery = read_paste(text)
    assert delivery.problems == []
    (arrival,) = delivery.arrivals
    return arrival.entry.document, [str(guess) for guess in arrival.guesses]


def bring_in(workspace, text, twins=None):
    """The entries made."""
    plan = Import(workspace, read_paste(text))
    assert plan.problems == []
    if twins:
        plan.choose_for_twins(twins)
    return list(filter(None, plan.carry_out()))
