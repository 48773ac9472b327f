"""A row as a file holds it, before it means anything."""

from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from attrs import field, frozen


@frozen
class SourceRow:
    origin: str
    """The file, with the sheet if there are several."""
    number: int
    """Counted from 1, as a spreadsheet or an editor shows it."""
    cells: Mapping[str, Any] = field(factory=dict)
    fault: str | None = None
    """Why the whole row cannot be read. A reader goes on, so that faults are listed together."""
    line: int | None = None
    """The line on which the row starts, where that is not its number."""
    unreadable: Mapping[str, str] = field(factory=dict)
    """Why a column's cell cannot be read. It is a fault only if the column is used."""
    retyped: Collection[str] = ()
    """The columns in which a spreadsheet may have turned what was typed into a date or a time."""
    decimal_comma: bool = False
    """The file comes from where 2.5 is written 2,5."""
    notes: tuple[str, ...] = ()
    """Warnings about the whole file, which ride on its first row."""

    @property
    def place(self) -> str:
        line = f" (line {self.line})" if self.line not in (None, self.number) else ""
        return f"{self.origin}, row {self.number}{line}"


Reader = Callable[[Path], Iterator[SourceRow]]
"""Raises `UsageError` if the file as a whole cannot be read."""
