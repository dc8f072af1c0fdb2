"""The main window around the editors: its menus, its panes, and which library it shows."""
