"""An editor for each kind of document."""
