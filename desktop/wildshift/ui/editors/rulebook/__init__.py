"""Editors for the rules themselves: rule sets, tables, classes, weapons and spells."""
