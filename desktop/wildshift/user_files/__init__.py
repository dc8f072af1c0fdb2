"""One user's own files, whichever library is open. Nothing here is slow to import."""
