"""The character builder."""
