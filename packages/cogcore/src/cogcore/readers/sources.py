"""Opens a path, a dataset's name or rows in memory. cog-data reads the files."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from attrs import frozen

from cogcore.errors import UsageError
from cogcore.plugins import registry
from cogcore.readers.source_row import SourceRow
from cogcore.readers.typed_rows import typed_rows
from cogcore.types import Item
from cogcore.types.rows import to_row

Source = str | os.PathLike[str] | Iterable[Mapping[str, Any] | Item]
STANDARD_INPUT = "-"


@frozen
class RowSource:
    name: str
    rows: Callable[[], Iterator[SourceRow]]
    """Starts from the first row each time."""


def read_rows(source: Source, encoding: str | None = None) -> Iterator[SourceRow]:
    """Rows as the file has them. Raises `UsageError` on reaching one that cannot be read."""
    return map(_unless_faulty, open_source(source, encoding).rows())


def open_source(source: Source | RowSource, encoding: str | None = None) -> RowSource:
    """`encoding` is that of a text file, which is otherwise detected."""
    if isinstance(source, RowSource):
        return source
    if not isinstance(source, str | os.PathLike):
        return _in_memory(source)
    opened: RowSource = registry.load("services", "open_file")(os.fspath(source), encoding)
    return opened


def _unless_faulty(row: SourceRow) -> SourceRow:
    if row.fault:
        raise UsageError(f"{row.place}: {row.fault}")
    return row


def _in_memory(source: Any) -> RowSource:
    if hasattr(source, "iloc"):
        source = source.astype(object).where(source.notna(), None).to_dict("records")
    if isinstance(source, Mapping) or not isinstance(source, Iterable):
        raise UsageError("The data should be a file's name, or a list of rows.")
    rows = list(source) if isinstance(source, Iterator) else source
    return RowSource(
        "data", lambda: typed_rows("data", (to_row(r) if isinstance(r, Item) else r for r in rows))
    )
