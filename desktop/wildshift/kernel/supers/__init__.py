"""Truth & Justice conflicts. `rules` says what may happen, and `tactics` what is wanted."""
