"""The server's state: database connections, the review's settings, and who has each card open."""

import hmac
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock

from cog_review.masking import Masker
from cog_review.queues.base import Schemes
from cog_review.store import cards
from cog_review.store.database import Database, connect, setting, transaction
from cog_review.store.people import Person
from cogcore.types.rows import from_row

_SECONDS_HELD = 600


class Site:
    def __init__(self, path: Path, url: str) -> None:
        self.url = url
        self._path = path
        self._idle: SimpleQueue[Database] = SimpleQueue()
        # SQLite makes waiting writers poll, which is slower than a lock.
        self._writing = Lock()
        self._assigning = Lock()
        self._held: dict[int, tuple[int, float]] = {}
        with self.reading() as database:
            self.queues: list[str] = setting(database, "queues")
            self.schemes = from_row(setting(database, "schemes"), Schemes)
            names = setting(database, "masked_names") or ()
            self.masker = Masker(cards.reviewed_models(database), names)
            self._coin = bytes.fromhex(setting(database, "coin"))

    @contextmanager
    def reading(self) -> Iterator[Database]:
        with self._connection() as database, transaction(database, writes=False):
            yield database

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """What was written is on the disk once the block has ended."""
        with self._writing, self._connection() as database, transaction(database):
            yield database

    def close(self) -> None:
        """Closing the last connection folds SQLite's journal back into the one file."""
        with suppress(Empty):
            while True:
                self._idle.get_nowait().close()

    def coin(self, card: int, person: Person) -> bool:
        return hmac.digest(self._coin, f"{card} {person.id}".encode(), "sha256")[0] < 128

    def next_card(self, database: Database, queue: str, person: Person, after: int) -> int | None:
        """Skips cards that enough others have open, unless there are no others."""
        needed = setting(database, "reviews")
        waiting = cards.waiting_for(database, queue, person, after, len(self._held) + 1)
        with self._assigning:
            now = time.monotonic()
            self._held.pop(person.id, None)
            held = Counter(card for card, until in self._held.values() if until > now)
            free = [
                card
                for card, reviews in waiting.items()
                if held[card] < (1 if person.is_arbiter else needed - reviews)
            ]
            card = next(iter(free or waiting), None)
            if card:
                self._held[person.id] = card, now + _SECONDS_HELD
        return card

    @contextmanager
    def _connection(self) -> Iterator[Database]:
        try:
            database = self._idle.get_nowait()
        except Empty:
            database = connect(self._path)
        try:
            yield database
        finally:
            self._idle.put(database)
