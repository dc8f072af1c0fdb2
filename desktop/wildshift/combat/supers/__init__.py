"""Truth & Justice conflict, on the same selections, referee and forecast as fantasy fights."""
