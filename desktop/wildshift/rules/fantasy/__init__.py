"""Old-school fantasy: characters, creatures, weapons and spells."""
