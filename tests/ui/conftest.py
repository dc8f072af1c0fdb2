import pytest

from gm import GM


@pytest.fixture
def gm(qtbot, library_path):
    at_the_window = GM(qtbot, library_path)
    yield at_the_window
    at_the_window.quit()
