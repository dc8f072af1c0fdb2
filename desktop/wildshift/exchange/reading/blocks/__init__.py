"""Finding blocks of labelled fields in running text, whoever published it."""
