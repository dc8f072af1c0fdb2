"""Making random tables of numbered rows, grids and Foundry files."""
