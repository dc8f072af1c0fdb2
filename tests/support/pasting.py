"""Short ways to read text and import it."""

from pathlib import Path

from wildshift.workspace.importing.pending import Import
from wildshift.workspace.importing.reading import read_paste

SAMPLES = Path(__file__).parent.parent / "samples"
MODULE = (SAMPLES.parent / "modules" / "drowned-mill.md").read_text(encoding="utf-8")


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def read_all(text):
    batch = read_paste(text)
    assert batch.problems == []
    return [imported.entry.document for imported in batch.imported_entries]


def read_one(text):
    """The one document in a text, and its guesses in words."""
    batch = read_paste(text)
    assert batch.problems == []
    (imported,) = batch.imported_entries
    return imported.entry.document, [str(guess) for guess in imported.guesses]


def bring_in(workspace, text, twins=None):
    """The entries made."""
    plan = Import(workspace, read_paste(text))
    assert plan.problems == []
    if twins:
        plan.choose_for_twins(twins)
    return list(filter(None, plan.carry_out()))
