"""The model of the library's list follows any change, and keeps the rows that stay."""

from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QObject, QPersistentModelIndex

from makers import CATALOG
from wildshift.ui.widgets.entry_model import ID_ROLE, EntryModel, Heading
from wildshift.workspace.storage.listing import ListPage

SUMMARIES = [entry.summary for entry in CATALOG.entries.values()][:12]
pages = st.builds(ListPage, st.lists(st.sampled_from(SUMMARIES), unique_by=id), st.booleans())


@given(st.lists(pages, min_size=2, max_size=5))
def test_any_page_can_follow_any_other(qapp, sequence):
    owner = QObject()
    model = EntryModel({"shelf": Heading("Shelf", "table")}, owner)
    heading, before = model.headings()["shelf"], {}
    for page in sequence:
        model.show_pages({"shelf": page})
        listed = [model.index(row, 0, heading).data() for row in range(model.rowCount(heading))]
        more = ["Show more"] if page.more else []
        assert listed == [each.name for each in page.entries] + more
        ids = [each.id for each in page.entries]
        for entry_id, row in before.items():
            assert row.data(ID_ROLE) == (entry_id if entry_id in ids else None)
        before = {each: QPersistentModelIndex(model.index_of(each)) for each in ids}
