"""Handing out XP and loot."""
