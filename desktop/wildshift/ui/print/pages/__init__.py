"""Laying sheets out on pages that can be painted to a PDF, a printer or the screen."""
