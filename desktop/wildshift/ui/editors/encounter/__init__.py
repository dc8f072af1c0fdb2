"""The encounter builder and its forecast."""
