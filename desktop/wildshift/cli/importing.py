"""`import`: stat blocks, tables and exports, from files."""

from wildshift.cli.parsing import Commands


def add_commands(commands: Commands) -> None:
    pass
