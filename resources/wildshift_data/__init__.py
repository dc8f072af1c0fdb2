"""Wildshift's shipped files: game content, sheet templates and fonts."""

from pathlib import Path

FOLDER = Path(__file__).parent
