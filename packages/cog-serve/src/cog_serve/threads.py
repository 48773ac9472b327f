"""Runs checks off the event loop."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from cog_serve.errors import busy

T = TypeVar("T")


class Threads:
    """A few threads, which refuse work when too much is waiting for them."""

    def __init__(self, what: str, threads: int, most_waiting: int) -> None:
        self._what, self._room = what, most_waiting
        self._pool = ThreadPoolExecutor(threads, "cog-serve")

    async def run(self, work: Callable[[], T]) -> T:
        with self._place():
            return await asyncio.wrap_future(self._pool.submit(work))

    async def iterate(self, parts: Generator[bytes]) -> AsyncGenerator[bytes]:
        """If the caller stops, `parts` is closed as soon as its current step ends."""
        with self._place():
            step = self._pool.submit(next, parts, b"")
            try:
                while part := await asyncio.wrap_future(step):
                    yield part
                    step = self._pool.submit(next, parts, b"")
            finally:
                step.add_done_callback(lambda _: parts.close())

    @contextmanager
    def _place(self) -> Iterator[None]:
        if not self._room:
            raise busy(self._what)
        self._room -= 1
        try:
            yield
        finally:
            self._room += 1
