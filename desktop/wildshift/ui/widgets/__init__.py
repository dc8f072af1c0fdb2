"""Widgets that several parts of the window use. None of them changes the library."""
