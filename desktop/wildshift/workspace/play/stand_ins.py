"""Putting one of the user's tables in the place of a built-in one.

The tables of house rules belong to a rule set, so they are replaced in the one in use. Those that
builders roll on, such as names, are replaced throughout the library.
"""

import uuid
from dataclasses import replace

from msgspec import structs

from wildshift.errors import WildshiftError, quoted
from wildshift.rules.catalog import is_shipped
from wildshift.rules.fantasy.rule_tables import INJURIES, MISHAPS, table_problem, tables_in_play
from wildshift.rules.tables import Table, stand_ins
from wildshift.workspace.storage.entry import Entry
from wildshift.workspace.workspace import Workspace


def replaceable(workspace: Workspace) -> dict[str, str]:
    """The names of the built-in tables that the user's own can replace, by id."""
    library, in_play = workspace.library, tables_in_play(workspace.rules)
    tables = {
        key: library.get_document(key, Table) for key in library.names("table") if is_shipped(key)
    }
    names = {
        key: table.name
        for key, table in tables.items()
        if key in in_play or not (_of_rules(key) or table.is_power_chart)
    }
    return dict(sorted(names.items(), key=lambda pair: pair[1]))


def place_of(workspace: Workspace, table_id: str) -> str:
    """The built-in table that this one stands in for, if any."""
    rules, library = workspace.rules, workspace.library
    played = (key for key in tables_in_play(rules) if rules.tables.get(key) == table_id)
    claimed = library.get_document(table_id, Table).stands_in_for
    holder = next(iter(stand_ins(claimed, library)), None) if claimed else None
    return next(played, claimed if holder == table_id else "")


def stand_in(workspace: Workspace, table_id: str, built_in: str) -> None:
    """Make a table replace a built-in one, in one undo step. An empty `built_in` stops it."""
    library, rules = workspace.library, workspace.rules
    table = library.get_document(table_id, Table)
    claim = "" if _of_rules(built_in) else built_in
    if claim and (faults := table.faults() if table.dice else ["It has no dice."]):
        raise WildshiftError(f"{quoted(table.name)} can't stand in yet. {faults[0]}")
    claims = dict.fromkeys(stand_ins(claim, library) if claim else (), "") | {table_id: claim}
    changes = {key: _claiming(library.get_entry(key), place) for key, place in claims.items()}
    left = place_of(workspace, table_id)
    tables = {key: each for key, each in rules.tables.items() if key != left}
    tables |= {built_in: table_id} if _of_rules(built_in) else {}
    entry = library.get_entry(workspace.rules_id)
    if tables != rules.tables:
        rules = structs.replace(rules, tables=tables)
        if _of_rules(built_in) and (problem := table_problem(rules, library)):
            raise WildshiftError(problem)
        if entry.shipped:
            rules = structs.replace(rules, name=f"{rules.name}, our tables", copy_of=entry.id)
            entry = Entry(str(uuid.uuid4()), rules)
        changes[entry.id] = replace(entry, document=rules)
    workspace.history.do(f"{'Use' if built_in else 'Stop using'} {table.name}", changes)
    workspace.carry_rules_over(workspace.rules_id, entry.id)


def _of_rules(built_in: str) -> bool:
    return built_in in (MISHAPS, *INJURIES) or built_in.startswith("table/ladder-")


def _claiming(entry: Entry, built_in: str) -> Entry:
    return replace(entry, document=structs.replace(entry.document, stands_in_for=built_in))
