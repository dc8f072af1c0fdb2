"""Reading and pointing at the rows of the library's list."""

from PySide6.QtCore import Qt


def rows(tree):
    """Every row under a heading, as (heading, name)."""
    model = tree.model()
    headings = (model.index(row, 0) for row in range(model.rowCount()))
    return [
        (heading.data(), model.index(row, 0, heading).data())
        for heading in headings
        for row in range(model.rowCount(heading))
    ]


def point_at(tree, name):
    """Scroll to the first row with this name, and give its middle in the viewport."""
    model, how = tree.model(), Qt.MatchFlag.MatchExactly | Qt.MatchFlag.MatchRecursive
    found = model.match(model.index(0, 0), Qt.ItemDataRole.DisplayRole, name, 1, how)
    assert found, f"{name!r} isn't listed"
    tree.scrollTo(found[0])
    return tree.visualRect(found[0]).center()


def selected_names(tree):
    return sorted(index.data() for index in tree.selectionModel().selectedIndexes())
