"""Turning documents into the plain data that the kernel plays."""
