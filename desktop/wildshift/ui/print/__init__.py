"""Printing: laying sheets out on pages, previewing them, and painting them."""
