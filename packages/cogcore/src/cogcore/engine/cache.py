"""Replies from earlier runs, keyed on the whole request."""

import hashlib
import json
import sqlite3
from collections.abc import Sequence
from contextlib import suppress

from cogcore.files import OWNER_ONLY, cache_dir
from cogcore.terminal import warn
from cogcore.types import Model, Reply, Request
from cogcore.types.rows import from_row, to_row

_FILE = "replies-v1.sqlite3"


def request_key(model: Model, identity: str, request: Request) -> bytes:
    """Every field that is set counts, so a new setting cannot be forgotten here."""
    fields = {name: value for name, value in to_row(request).items() if value is not None}
    whole = json.dumps([model.spec, identity, fields], sort_keys=True)
    return hashlib.sha256(whole.encode()).digest()


class ReplyCache:
    """Shared by every process. A cache that cannot be used warns once, and is skipped."""

    def __init__(self) -> None:
        self._path = cache_dir() / _FILE
        self._database: sqlite3.Connection | None = None
        self._warned = False

    def get(self, key: bytes) -> Reply | None:
        row = self._execute("SELECT reply FROM replies WHERE key = ?", [key])
        return from_row(json.loads(row[0]), Reply) if row else None

    def put(self, key: bytes, reply: Reply) -> None:
        self._execute("REPLACE INTO replies VALUES (?, ?)", [key, json.dumps(to_row(reply))])

    def close(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    def _execute(self, statement: str, values: Sequence[object]) -> tuple[str] | None:
        try:
            self._database = self._database or self._connect()
            row: tuple[str] | None = self._database.execute(statement, values).fetchone()
        except (sqlite3.Error, OSError) as error:
            if not self._warned:
                warn(f"The cache {self._path} cannot be used ({error}). Going on without it.")
            self._warned = True
            return None
        return row

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        # It holds replies to pupils. SQLite gives its other files the same permissions.
        self._path.touch(OWNER_ONLY)
        with suppress(PermissionError):
            self._path.chmod(OWNER_ONLY)
        database = sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)
        # Two processes that create the file at once race for this; one winner is enough.
        with suppress(sqlite3.OperationalError):
            database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        database.execute("CREATE TABLE IF NOT EXISTS replies (key BLOB PRIMARY KEY, reply TEXT)")
        return database
