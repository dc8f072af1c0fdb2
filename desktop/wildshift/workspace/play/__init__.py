"""At the table: running fights, rolling things up, and putting random tables to use."""
