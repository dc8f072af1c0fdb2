"""A fight at the table: played by the kernel a step at a time, and saved after each."""
