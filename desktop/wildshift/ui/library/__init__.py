"""Keeping a GM's work: libraries, backups, earlier versions, and what to do when one fails."""
