"""Portraits of heroes and villains, drawn from their looks."""
