"""From entries to printouts, text to copy, and files for other tools."""
