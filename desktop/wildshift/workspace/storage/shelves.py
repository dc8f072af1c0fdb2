"""Listing and searching: the file's entries merged with the built-in and the unsaved ones."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from wildshift.rules.catalog import is_shipped
from wildshift.workspace.storage.content import shipped_content
from wildshift.workspace.storage.entry import Summary
from wildshift.workspace.storage.ledger import Ledger
from wildshift.workspace.storage.troubles import storage
from wildshift_db import fold
from wildshift_db.records import SET_ASIDE, TEMPLATES, TRASH

__all__ = ["BESTIARY", "SET_ASIDE", "TEMPLATES", "TRASH", "Page", "pages", "search", "shelf_of"]

BESTIARY = "bestiary"
"""The shelf of the built-in creatures."""
MOST_SEARCH_WORDS = 20


class Page(NamedTuple):
    entries: list[Summary]
    more: bool


class _Filed(NamedTuple):
    shelf: str
    summary: Summary
    words: str


def shelf_of(summary: Summary) -> str:
    return BESTIARY if summary.shelf == "creature" and is_shipped(summary.id) else summary.shelf


def search(ledger: Ledger, query: str) -> list[Summary]:
    words = _words(query)
    with storage():
        stored = ledger.store.summaries(" ".join(words))
    found = [each for each in stored if each.id not in ledger.unsaved]
    return sorted(found + [each.summary for each in _in_memory(ledger, words)], key=_by_name)


def pages(ledger: Ledger, query: str, sizes: Mapping[str, int]) -> dict[str, Page]:
    words, spare = _words(query), 1 + len(ledger.unsaved)
    with storage():
        stored = ledger.store.pages(
            " ".join(words), {shelf: size + spare for shelf, size in sizes.items()}
        )
    others = defaultdict(list)
    for each in _in_memory(ledger, words):
        others[each.shelf].append(each.summary)
    listed = {}
    for shelf, size in sizes.items():
        found = [each for each in stored[shelf] if each.id not in ledger.unsaved]
        if others[shelf]:
            found = sorted(found + others[shelf], key=_by_name)
        if found:
            listed[shelf] = Page(found[:size], len(found) > size)
    return listed


def _words(query: str) -> list[str]:
    return fold(query).split()[:MOST_SEARCH_WORDS]


def _by_name(summary: Summary) -> str:
    return fold(summary.name)


def _in_memory(ledger: Ledger, words: list[str]) -> list[_Filed]:
    unsaved = (
        _Filed(change.record.shelf, change.entry.summary, fold(change.record.words))
        for change in ledger.unsaved.values()
        if change.entry
    )
    found = [*_shipped(), *unsaved]
    for word in words:
        found = [each for each in found if word in each.words]
    return found


@cache
def _shipped() -> list[_Filed]:
    entries = shipped_content().entries.values()
    return [_Filed(shelf_of(entry.summary), entry.summary, fold(entry.words)) for entry in entries]
