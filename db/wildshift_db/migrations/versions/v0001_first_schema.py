"""Entries with their tags, links and search index, and settings."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.execute("PRAGMA application_id = 0x57534654")
    op.create_table(
        "entries",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False, unique=True),
        sa.Column("kind", sa.Text, nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("template", sa.Boolean, nullable=False),
        sa.Column("trashed", sa.Boolean, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table("tags", _entry(), sa.Column("tag", sa.Text, primary_key=True))
    op.create_table("links", _entry(), sa.Column("target", sa.Text, primary_key=True, index=True))
    op.create_table(
        "settings",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.execute("CREATE VIRTUAL TABLE search USING fts5(words, tokenize = 'trigram')")


def _entry() -> sa.Column[int]:
    owner = sa.ForeignKey("entries.number", ondelete="CASCADE")
    return sa.Column("entry", sa.Integer, owner, primary_key=True)
