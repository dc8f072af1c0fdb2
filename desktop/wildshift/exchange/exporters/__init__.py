"""Entries as Markdown, as one-line stat blocks, and in the files of other tools."""
