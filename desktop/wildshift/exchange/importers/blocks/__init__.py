"""Finding blocks of labelled fields in running text and in grids, whoever published them."""
