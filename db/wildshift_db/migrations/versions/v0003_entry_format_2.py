"""Entries may now be in format 2.

No table changes. The new revision makes an older Wildshift ask to be upgraded, where it would
otherwise set aside each entry that it can't read.
"""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    pass
