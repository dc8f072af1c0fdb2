"""What a combatant wants when no player is there to ask. Nothing here changes the fight."""
