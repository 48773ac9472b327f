"""replies.jsonl: each reply is stored as it arrives, and found again after a crash."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from sys import intern
from typing import BinaryIO

from cattrs import BaseValidationError

from cogcore.runs.folder import read_reply, reply_row
from cogcore.types import Reply, Slot
from cogcore.types.rows import to_line


class StoredReplies:
    """Where each slot's last reply is in the file, as it stood when this was made."""

    def __init__(self, path: Path) -> None:
        self.answered: dict[Slot, int] = {}
        self.failed: dict[Slot, int] = {}
        self.damaged: set[int] = set()
        self.cost = 0.0
        self._path = path
        self._file: BinaryIO | None = None
        for offset, line in self._lines():
            self._note(offset, line)

    def reply(self, slot: Slot) -> Reply:
        self._file = self._file or self._path.open("rb")
        self._file.seek(self.answered[slot] if slot in self.answered else self.failed[slot])
        return read_reply(json.loads(self._file.readline()))[1]

    def intact_lines(self) -> Iterator[bytes]:
        return (line for offset, line in self._lines() if offset not in self.damaged)

    def close(self) -> None:
        if self._file:
            self._file.close()

    def _lines(self) -> Iterator[tuple[int, bytes]]:
        with suppress(FileNotFoundError), self._path.open("rb") as lines:
            offset = 0
            for line in lines:
                yield offset, line
                offset += len(line)

    def _note(self, offset: int, line: bytes) -> None:
        if (parsed := _parse(line)) is None:
            self.damaged.add(offset)
            return
        slot, reply = parsed
        slot = Slot(
            intern(slot.id), intern(slot.model), intern(slot.task), slot.target, slot.sample
        )
        self.cost += reply.cost or 0.0
        if reply.finish != "error":
            self.answered[slot] = offset
            self.failed.pop(slot, None)
        elif slot not in self.answered:
            self.failed[slot] = offset


class ReplyLog:
    """Unbuffered: once `append` returns, killing the process loses nothing."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("ab", buffering=0)

    def append(self, slot: Slot, reply: Reply) -> None:
        line, end = reply_line(slot, reply), self._file.tell()
        try:
            while line:
                line = line[self._file.write(line) :]
        except OSError:
            # Half a line would spoil the next one too.
            self._file.seek(self._file.truncate(end))
            raise

    def close(self) -> None:
        with self._file, suppress(OSError):
            os.fsync(self._file.fileno())


def reply_line(slot: Slot, reply: Reply) -> bytes:
    return to_line(reply_row(slot, reply)).encode()


def _parse(line: bytes) -> tuple[Slot, Reply] | None:
    try:
        return read_reply(json.loads(line)) if line.endswith(b"\n") else None
    except (ValueError, LookupError, TypeError, BaseValidationError):
        return None
