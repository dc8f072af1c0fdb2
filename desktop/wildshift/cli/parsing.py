"""What the commands share: their common flags, and the shape of what they print."""

import argparse
import sys
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, NoReturn

from wildshift.errors import WildshiftError


class Output(NamedTuple):
    """What a command has to say, as data and as text."""

    data: object
    """What `--json` prints."""
    text: str
    problems: tuple[str, ...] = ()
    """What went wrong with part of the work. Each is a line on standard error, with status 2."""


class Parser(argparse.ArgumentParser):
    """An argument parser whose errors are reported like any other bad input."""

    def error(self, message: str) -> NoReturn:
        raise WildshiftError(f"{message} (see {self.prog} --help)")


class CommandGroup:
    """The commands under a parser."""

    def __init__(self, parser: Parser, metavar: str, *, required: bool = False) -> None:
        self._parsers = parser.add_subparsers(metavar=metavar, required=required)

    def add(
        self,
        name: str,
        about: str,
        run: Callable[[argparse.Namespace, Any], Output] | None,
        *,
        opens: bool = True,
    ) -> Parser:
        """`run` is given the options and the open workspace or, without `opens`, its path."""
        added = self._parsers.add_parser(
            name, help=about, description=about, parents=[common_flags()]
        )
        added.set_defaults(run=run, opens=opens)
        return added

    def group(self, name: str, about: str, metavar: str) -> "CommandGroup":
        return CommandGroup(self.add(name, about, None), metavar, required=True)


def common_flags() -> Parser:
    common = Parser(add_help=False, argument_default=argparse.SUPPRESS)
    common.add_argument("--library", metavar="FILE", help="the library, created if missing")
    common.add_argument("--json", action="store_true", help="print JSON instead of text")
    return common


def seed(text: str) -> int:
    if not (text.isascii() and text.isdigit()) or len(text) > 100:
        raise argparse.ArgumentTypeError(f"must be a whole number, 0 or more, not {text!r}")
    return int(text)


def complain(problems: Sequence[str]) -> int:
    for problem in problems:
        print("wildshift:", *problem.splitlines(), file=sys.stderr)
    return 2 if problems else 0
