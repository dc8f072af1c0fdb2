"""Each entry's history, portraits, and an index that lists a large library a page at a time."""

import sqlalchemy as sa
from alembic import op

from wildshift_db.records import fold

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("entries", sa.Column("portrait", sa.Text))
    op.add_column("entries", sa.Column("shelf", sa.Text, nullable=False, server_default=""))
    op.add_column("entries", sa.Column("sort_name", sa.Text, nullable=False, server_default=""))
    connection = op.get_bind()
    connection.connection.create_function("fold", 1, lambda name: fold(str(name)))
    op.execute(
        "UPDATE entries SET sort_name = fold(name),"
        " shelf = CASE WHEN trashed THEN 'trash' WHEN template THEN 'template' ELSE kind END"
    )
    op.execute("UPDATE search SET words = fold(words) WHERE words != fold(words)")
    op.create_index("ix_entries_shelf", "entries", ["shelf", "sort_name"])
    op.create_table(
        "portraits",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("added", sa.Float, nullable=False),
        sa.Column("image", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "versions",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("entry_id", sa.Text, nullable=False, index=True),
        sa.Column("saved", sa.Float, nullable=False),
        sa.Column("portrait", sa.Text),
        sa.Column("tags", sa.Text, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.execute(
        "INSERT INTO versions (entry_id, saved, tags, format, body)"
        " SELECT id, strftime('%s', 'now'),"
        " (SELECT json_group_array(tag) FROM tags WHERE entry = number), format, body FROM entries"
    )
