"""The hero and villain builder."""
