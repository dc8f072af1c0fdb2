"""A page whose entry goes while its forecast is still running."""

import time

import pytest

from gm import CONTROL, Key


def until_cancelled(progress, preview):
    while True:
        progress(0)
        time.sleep(0.01)


@pytest.mark.parametrize("kind", ["encounter", "adventure"])
def test_undoing_a_new_entry_stops_its_forecast_quietly(gm, monkeypatch, kind):
    context, library = gm.window.context, gm.workspace.library
    start, jobs = context.worker.start_with_previews, []

    def start_an_endless_job(work):
        jobs.append(start(until_cancelled))
        return jobs[-1]

    gm.window.open(None)
    monkeypatch.setattr(context.worker, "start_with_previews", start_an_endless_job)
    source = next(iter(library.names_in(kind, "fantasy")))
    context.create(lambda: gm.workspace.duplicate(source))
    gm.qtbot.waitUntil(lambda: bool(jobs))
    gm.press(Key.Key_Z, CONTROL)
    assert (gm.window.page, gm.problem()) == (None, "")
