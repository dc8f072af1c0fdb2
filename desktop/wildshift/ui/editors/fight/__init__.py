"""The tracker: a fight being run at the table."""
