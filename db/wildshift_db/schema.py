"""The tables as the latest migration leaves them."""

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    column,
    table,
)

REVISION = "0003"
APPLICATION_ID = 0x57534654

metadata = MetaData()

entries = Table(
    "entries",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("kind", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("template", Boolean, nullable=False),
    Column("trashed", Boolean, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("format", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Column("portrait", Text),
    Column("shelf", Text, nullable=False, server_default=""),
    Column("sort_name", Text, nullable=False, server_default=""),
    Index("ix_entries_shelf", "shelf", "sort_name"),
)

versions = Table(
    "versions",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("entry_id", Text, nullable=False, index=True),
    Column("saved", Float, nullable=False),
    Column("portrait", Text),
    Column("tags", Text, nullable=False),
    Column("format", Integer, nullable=False),
    Column("body", Text, nullable=False),
)
"""Each entry's saved versions, the current one included. They stay after removal, for Undo."""

portraits = Table(
    "portraits",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("added", Float, nullable=False),
    Column("image", LargeBinary, nullable=False),
)

tags = Table(
    "tags",
    metadata,
    Column("entry", ForeignKey("entries.number", ondelete="CASCADE"), primary_key=True),
    Column("tag", Text, primary_key=True),
)

links = Table(
    "links",
    metadata,
    Column("entry", ForeignKey("entries.number", ondelete="CASCADE"), primary_key=True),
    Column("target", Text, primary_key=True, index=True),
)

settings = Table(
    "settings",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

search = table("search", column("rowid", Integer), column("words", Text))
"""An FTS5 trigram index, whose rowid is the entry's number."""

search_text = table("search_content", column("id", Integer), column("c0", Text))
"""The plain table in which FTS5 keeps those words. It is only ever read."""

BESIDES_TABLES = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    "CREATE VIRTUAL TABLE search USING fts5(words, tokenize = 'trigram')",
    "CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)",
    f"INSERT INTO alembic_version VALUES ('{REVISION}')",
)
"""The statements that a new library needs besides its tables, to match the migrations."""
