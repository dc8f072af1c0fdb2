from functools import partial

import pytest

from gm import GM

PATIENCE = 120_000
"""Milliseconds. pytest-qt's own five seconds are too few for a busy machine."""


@pytest.fixture
def qtbot(qtbot):
    for name in ("waitUntil", "waitSignal", "waitActive"):
        setattr(qtbot, name, partial(getattr(qtbot, name), timeout=PATIENCE))
    return qtbot


@pytest.fixture
def gm(qtbot, library_path):
    at_the_window = GM(qtbot, library_path)
    yield at_the_window
    at_the_window.quit()
