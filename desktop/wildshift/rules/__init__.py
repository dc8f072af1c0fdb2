"""The games: frozen documents of choices, the numbers derived from them, and generators."""
