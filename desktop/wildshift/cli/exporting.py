"""`export`: entries as PDF, Markdown and the formats of other tools."""

from wildshift.cli.parsing import Commands


def add_commands(commands: Commands) -> None:
    pass
