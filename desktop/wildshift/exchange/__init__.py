"""Things going in and out: files that are read, and sheets that are written."""
