"""Reading an NPC with a class, or a character sheet, as a character."""
