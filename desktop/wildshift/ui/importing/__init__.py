"""Bringing stat blocks, tables and exports in."""
