import os
import sys

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from wildshift.workspace import Workspace
from wildshift.workspace.storage.content import shipped_content
from wildshift_data import FOLDER

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # There, the offscreen platform has no fonts unless it is shown some.
    os.environ.setdefault("QT_QPA_FONTDIR", str(FOLDER / "fonts"))
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def the_same_examples_in_any_order(monkeypatch):
    """Hypothesis would mix in the constants of whichever of our modules earlier tests imported."""
    monkeypatch.setattr(providers, "_get_local_constants", providers.Constants)


@pytest.fixture(autouse=True)
def library_path(tmp_path, monkeypatch):
    """No test can reach the user's own library, preferences or log."""
    monkeypatch.setenv("WILDSHIFT_HOME", str(tmp_path / "Zoë's data"))
    path = tmp_path / "a campaign ż" / "library.wildshift"
    monkeypatch.setenv("WILDSHIFT_LIBRARY", str(path))
    return path


@pytest.fixture(scope="session")
def catalog():
    return shipped_content()


@pytest.fixture
def workspace(library_path):
    with Workspace(library_path) as opened:
        yield opened
