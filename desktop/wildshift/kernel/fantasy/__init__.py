"""Old-school fantasy fights. `rules` says what may happen, and `tactics` what is wanted."""
