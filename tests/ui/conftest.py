import pytest
from PySide6.QtCore import Qt

import library_list
from gm import GM, LEFT


class GMAtTheList(GM):
    def listed(self):
        """The library's entries, as (heading, name)."""
        return library_list.rows(self.find("Library"))

    def pick(self, name, modifier=Qt.KeyboardModifier.NoModifier):
        """Click a row of the library."""
        tree = self.find("Library")
        self.qtbot.mouseClick(tree.viewport(), LEFT, modifier, library_list.point_at(tree, name))


@pytest.fixture
def gm(qtbot, library_path):
    at_the_window = GMAtTheList(qtbot, library_path)
    yield at_the_window
    at_the_window.quit()
