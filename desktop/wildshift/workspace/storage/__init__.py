"""Where entries are kept: the built-in content and the user's file, read as one library."""
