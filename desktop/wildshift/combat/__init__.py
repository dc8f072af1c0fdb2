"""The fight kernel: the rules written once, over arrays of combatants × fights."""
