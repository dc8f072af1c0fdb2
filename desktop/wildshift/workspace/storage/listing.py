"""Listing and searching: the user's entries merged with the built-in ones."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from wildshift.rules.catalog import is_shipped
from wildshift.workspace.storage.content import shipped_content
from wildshift.workspace.storage.entry import Summary
from wildshift.workspace.storage.errors import storage
from wildshift_db import fold
from wildshift_db.records import SET_ASIDE, TEMPLATES, TRASH
from wildshift_db.working_copy import WorkingCopy

__all__ = [
    "BESTIARY",
    "SET_ASIDE",
    "TEMPLATES",
    "TRASH",
    "ListPage",
    "pages",
    "pages_that_fit",
    "search",
    "shelf_of",
]

BESTIARY = "bestiary"
"""The shelf of the built-in creatures."""
MOST_SEARCH_WORDS = 20


class ListPage(NamedTuple):
    """The first entries of a shelf, and whether it has more."""

    entries: list[Summary]
    more: bool


class _BuiltIn(NamedTuple):
    """A built-in entry, as a search sees it."""

    shelf: str
    summary: Summary
    words: str


def shelf_of(summary: Summary) -> str:
    return BESTIARY if summary.shelf == "creature" and is_shipped(summary.id) else summary.shelf


def search(copy: WorkingCopy, query: str) -> list[Summary]:
    words = _words(query)
    with storage():
        own = copy.summaries(" ".join(words))
    return sorted(own + [each.summary for each in _built_in_matches(words)], key=_by_name)


def pages(copy: WorkingCopy, query: str, sizes: Mapping[str, int]) -> dict[str, ListPage]:
    words = _words(query)
    with storage():
        own = copy.pages(" ".join(words), {shelf: size + 1 for shelf, size in sizes.items()})
    built_in = defaultdict(list)
    for each in _built_in_matches(words):
        built_in[each.shelf].append(each.summary)
    listed = {}
    for shelf, size in sizes.items():
        found = own[shelf]
        if built_in[shelf]:
            found = sorted(found + built_in[shelf], key=_by_name)
        if found:
            listed[shelf] = ListPage(found[:size], len(found) > size)
    return listed


def pages_that_fit(
    copy: WorkingCopy, query: str, sizes: Mapping[str, int], fits: Callable[[Summary], bool]
) -> dict[str, ListPage]:
    """Like `pages`, with only the entries that fit. A shelf is read only as far as is needed."""
    listed, reading = {}, dict(sizes)
    while reading:
        further = {}
        for shelf, page in pages(copy, query, reading).items():
            found = list(filter(fits, page.entries))
            if page.more and len(found) <= sizes[shelf]:
                further[shelf] = reading[shelf] * 2
            elif found:
                listed[shelf] = ListPage(found[: sizes[shelf]], len(found) > sizes[shelf])
        reading = further
    return {shelf: listed[shelf] for shelf in sizes if shelf in listed}


def _words(query: str) -> list[str]:
    return fold(query).split()[:MOST_SEARCH_WORDS]


def _by_name(summary: Summary) -> str:
    return fold(summary.name)


def _built_in_matches(words: list[str]) -> list[_BuiltIn]:
    found = _shipped()
    for word in words:
        found = [each for each in found if word in each.words]
    return found


@cache
def _shipped() -> list[_BuiltIn]:
    entries = shipped_content().entries.values()
    return [
        _BuiltIn(shelf_of(entry.summary), entry.summary, fold(entry.words)) for entry in entries
    ]
