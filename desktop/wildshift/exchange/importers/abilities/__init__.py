"""Reading special abilities from labels and prose, by the words in `wildshift_data/abilities`."""
