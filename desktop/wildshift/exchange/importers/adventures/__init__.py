"""Reading a keyed text as an adventure: its rooms, and the foes, traps and treasure in each."""
