"""--log: each proxied turn, as a row that `cog score` reads."""

import os
from functools import partial
from pathlib import Path

from cogcore.errors import UsageError
from cogcore.files import OWNER_ONLY
from cogcore.terminal import warn
from cogcore.types.rows import Row, to_line


class ConversationLog:
    """The file is opened for each row, so workers can share it and it can be rotated."""

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() != ".jsonl":
            raise UsageError(f"The log is JSON Lines, so its name should end in .jsonl: {path}.")
        self._path, self._is_failing = path, False
        try:
            self._append(b"")
        except OSError as error:
            raise UsageError(f"Cannot write {path}: {error.strerror}.") from None

    def add(self, row: Row) -> None:
        """A full disk does not cost a pupil their reply."""
        try:
            self._append(to_line(row).encode())
            self._is_failing = False
        except OSError as error:
            if not self._is_failing:
                warn(f"Cannot write {self._path}: {error.strerror}. Turns are not being logged.")
            self._is_failing = True

    def _append(self, line: bytes) -> None:
        with open(self._path, "ab", 0, opener=partial(os.open, mode=OWNER_ONLY)) as file:
            file.write(line)
