"""A page whose entry goes while its forecast is still running."""

import time

import pytest


def until_cancelled(progress, preview):
    while True:
        progress(0.5)
        time.sleep(0.01)


@pytest.mark.parametrize("kind", ["encounter", "adventure"])
def test_undoing_a_new_entry_stops_its_forecast_quietly(gm, monkeypatch, kind):
    context, library = gm.window.context, gm.workspace.library
    start = context.worker.start_with_previews
    gm.window.open(None)
    monkeypatch.setattr(context.worker, "start_with_previews", lambda work: start(until_cancelled))
    source = next(iter(library.names_in(kind, "fantasy")))
    context.create(lambda: gm.workspace.duplicate(source))
    gm.qtbot.waitUntil(lambda: any(bar.value() == 50 for bar in gm.every("Progress")))
    page, showing = gm.window.page, []
    # Stopping a job can repaint the window at once, so the page must be hidden by then.
    context.worker._job.stopped.connect(lambda: showing.append(page.isVisible()))
    context.attempt(gm.workspace.history.undo)
    assert (gm.window.page, gm.problem(), showing) == (None, "", [False])
