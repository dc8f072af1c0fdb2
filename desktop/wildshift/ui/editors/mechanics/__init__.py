"""Editing what a spell or special does, in the effect vocabulary."""

from wildshift.ui.editors.mechanics.editor import mechanics_editor
from wildshift.ui.editors.mechanics.specials import specials_editor

__all__ = ["mechanics_editor", "specials_editor"]
