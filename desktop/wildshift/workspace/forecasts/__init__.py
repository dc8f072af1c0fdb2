"""From entries to the lineups that the kernel plays, and from its results to words."""
