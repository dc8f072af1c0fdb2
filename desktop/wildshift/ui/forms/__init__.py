"""Fields that are bound to a place in a document, and save as they change."""
