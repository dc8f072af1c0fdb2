"""The open library: its content, operations, undo and search."""

from wildshift.workspace.storage.entry import Entry, Summary
from wildshift.workspace.workspace import Workspace
from wildshift_db import fold

__all__ = ["Entry", "Summary", "Workspace", "fold"]
