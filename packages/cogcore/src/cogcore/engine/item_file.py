"""The items of a run, as items.jsonl will hold them."""

import hashlib
from collections.abc import Iterable, Iterator

from cogcore.batching import batched
from cogcore.engine.spool import Spool
from cogcore.rows import Row, to_line, to_row
from cogcore.types import Item

_BATCH = 256


class ItemFile:
    def __init__(self, name: str) -> None:
        self.lines = Spool()
        self.count = 0
        self._name = name
        self._hash = hashlib.sha256()

    def take(self, items: Iterable[Item]) -> Iterator[list[Item]]:
        """Keeps the items as they go by, in batches for the grader."""
        for batch in batched(items, _BATCH):
            lines = "".join(to_line(to_row(item)) for item in batch).encode()
            self.lines.append(lines)
            self._hash.update(lines)
            self.count += len(batch)
            yield batch

    def description(self) -> Row:
        return {"name": self._name, "hash": self._hash.hexdigest()[:16], "items": self.count}

    def close(self) -> None:
        self.lines.close()
