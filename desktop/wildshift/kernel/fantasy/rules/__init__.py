"""What may happen in a fantasy fight, with one file for each rule."""
