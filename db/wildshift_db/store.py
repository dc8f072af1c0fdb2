"""Reading and writing an open library."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.exc import DBAPIError

from wildshift_db.connection import connect, transaction
from wildshift_db.errors import ConflictError, StorageError
from wildshift_db.records import Record, Summary, fold
from wildshift_db.schema import entries, links, search, settings, tags

TRIGRAM = 3


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        with self._failing_as("open"):
            self._connection = connect(path)

    def close(self) -> None:
        self._connection.close()

    def read(self, entry_id: str) -> Record | None:
        run = self._connection.execute
        with self._failing_as("read"), transaction(self._connection, "DEFERRED"):
            row = run(select(entries).where(entries.c.id == entry_id)).mappings().first()
            if row is None:
                return None
            fields = dict(row)
            own_tags = select(tags.c.tag).where(tags.c.entry == fields.pop("number"))
            return Record(**fields, tags=tuple(run(own_tags.order_by(tags.c.tag)).scalars()))

    def summaries(self, query: str = "", kind: str | None = None) -> list[Summary]:
        """The entries that hold every word of `query`, which is only ever text."""
        columns = entries.c
        found = select(columns.id, columns.kind, columns.name, columns.template, columns.trashed)
        if kind:
            found = found.where(columns.kind == kind)
        for word in fold(query).split():
            holds = (
                search.c.words.match('"' + word.replace('"', '""') + '"')
                if len(word) >= TRIGRAM
                else func.instr(search.c.words, word) > 0
            )
            found = found.where(columns.number.in_(select(search.c.rowid).where(holds)))
        with self._failing_as("read"):
            return [Summary(*row) for row in self._connection.execute(found)]

    def linking_to(self, entry_id: str) -> list[str]:
        sources = select(entries.c.id).join(links).where(links.c.target == entry_id)
        with self._failing_as("read"):
            return list(self._connection.execute(sources).scalars())

    def setting(self, key: str) -> str | None:
        with self._failing_as("read"):
            value: str | None = self._connection.scalar(
                select(settings.c.value).where(settings.c.key == key)
            )
        return value

    def outside_writes(self) -> int:
        """A number that changes whenever another connection commits."""
        with self._failing_as("read"):
            return int(self._connection.exec_driver_sql("PRAGMA data_version").scalar_one())

    def write(
        self,
        put: Sequence[Record] = (),
        remove: Sequence[Record] = (),
        new_settings: Mapping[str, str] | None = None,
    ) -> None:
        """Make all these changes or none. Each row must still be at the revision given."""
        with self._failing_as("save to"), transaction(self._connection):
            for record in remove:
                number = self._claim(record)
                self._connection.execute(delete(entries).where(entries.c.number == number))
            for record in put:
                self._put(record, self._claim(record))
            for key, value in (new_settings or {}).items():
                self._connection.execute(
                    insert(settings).prefix_with("OR REPLACE"), {"key": key, "value": value}
                )

    def _claim(self, record: Record) -> int | None:
        """Check a row's revision and clear what is derived from it. None for a new row."""
        run = self._connection.execute
        current = select(entries.c.number, entries.c.revision).where(entries.c.id == record.id)
        number, revision = run(current).first() or (None, 0)
        if revision != record.revision:
            raise ConflictError(f"{record.name} was changed outside this window.")
        if number is not None:
            run(delete(tags).where(tags.c.entry == number))
            run(delete(links).where(links.c.entry == number))
            run(delete(search).where(search.c.rowid == number))
        return number

    def _put(self, record: Record, number: int | None) -> None:
        run = self._connection.execute
        values = {name: getattr(record, name) for name in entries.c.keys()[1:]}
        values["revision"] += 1
        if number is None:
            number = run(insert(entries), values).lastrowid
        else:
            run(update(entries).where(entries.c.number == number), values)
        run(insert(search), {"rowid": number, "words": fold(record.words)})
        for tag in record.tags:
            run(insert(tags), {"entry": number, "tag": tag})
        for target in record.links:
            run(insert(links), {"entry": number, "target": target})

    @contextmanager
    def _failing_as(self, action: str) -> Iterator[None]:
        try:
            yield
        except ConflictError:
            raise
        except (DBAPIError, OSError, StorageError) as error:
            cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
            raise StorageError(f"Can't {action} the library {self.path}: {cause}.") from error
