"""Records that wait on disk, so that memory stays flat however long a run is."""

import tempfile
from array import array
from collections.abc import Iterator
from contextlib import suppress


class Spool:
    """Gives its records back by position, in whatever order they came. Leaves no file behind."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._starts = array("q")
        self._sizes = array("q")
        self._end = 0

    def append(self, record: bytes) -> None:
        self.put(len(self._sizes), record)

    def put(self, position: int, record: bytes) -> None:
        gap = [0] * (position + 1 - len(self._sizes))
        self._starts.extend(gap)
        self._sizes.extend(gap)
        self._starts[position], self._sizes[position] = self._end, len(record)
        self._end += self._file.write(record)

    def __iter__(self) -> Iterator[bytes]:
        """Once writing is over. Positions that were never filled are left out."""
        for start, size in zip(self._starts, self._sizes, strict=True):
            if size:
                self._file.seek(start)
                yield self._file.read(size)

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()
