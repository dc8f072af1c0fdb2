"""Reading special abilities from labels and prose, by the words in `ability_words.toml`."""
