"""Adventures: their key of rooms, and the odds along it."""
