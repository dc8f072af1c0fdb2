"""Printing, copying and exporting."""
