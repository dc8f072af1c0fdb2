"""What may happen in a conflict, with one file for each rule."""
