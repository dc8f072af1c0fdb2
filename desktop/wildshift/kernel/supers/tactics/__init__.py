"""What a super wants when no player is there to ask. Nothing here changes the conflict."""
