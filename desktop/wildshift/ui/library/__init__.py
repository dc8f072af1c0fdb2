"""The library in the window: its list, its backups and versions, and recovery from errors."""
