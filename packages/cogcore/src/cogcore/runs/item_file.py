"""The items of a run, as items.jsonl will hold them."""

import hashlib
from collections.abc import Sequence

from cogcore.spool import Spool
from cogcore.types import Item
from cogcore.types.rows import Row, to_line, to_row


class ItemFile:
    def __init__(self, name: str) -> None:
        self.lines = Spool()
        self.count = 0
        self._name = name
        self._hash = hashlib.sha256()

    def add(self, items: Sequence[Item]) -> None:
        lines = _lines(items)
        self.lines.append(lines)
        self._hash.update(lines)
        self.count += len(items)

    def add_to_hash(self, rows: Sequence[Item]) -> None:
        """Rows that are part of the data, but not items of their own."""
        self._hash.update(_lines(rows))

    def description(self) -> Row:
        return {"name": self._name, "hash": self._hash.hexdigest()[:16], "items": self.count}


def _lines(items: Sequence[Item]) -> bytes:
    return "".join(to_line(to_row(item)) for item in items).encode()
