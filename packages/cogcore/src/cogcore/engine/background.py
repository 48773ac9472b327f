"""An event loop on its own thread, so that blocking calls work inside a notebook's loop too."""

import asyncio
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from concurrent.futures import Future
from contextlib import asynccontextmanager, closing, suppress
from itertools import chain, islice
from typing import Any, TypeVar

T = TypeVar("T")

_GRACE_SECONDS = 10


class BackgroundLoop:
    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._serve, name="cog-engine", daemon=True)
        self._thread.start()

    def submit(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        """Blocks until the work is done. Ctrl-C cancels it."""
        future = self.submit(work)
        try:
            return future.result()
        except KeyboardInterrupt:
            future.cancel()
            raise

    def close(self, last: Callable[[], Coroutine[Any, Any, None]] | None = None) -> None:
        """Cancels what is running, lets it clean up, awaits `last`, and stops the thread."""
        if not self._thread.is_alive():
            return
        done: Future[None] = asyncio.run_coroutine_threadsafe(_shut_down(last), self._loop)
        done.add_done_callback(lambda _: self._loop.call_soon_threadsafe(self._loop.stop))
        # The garbage collector may call this on the loop's own thread.
        if threading.current_thread() is not self._thread:
            self._thread.join(_GRACE_SECONDS)

    def _serve(self) -> None:
        self._loop.run_forever()
        self._loop.close()


def run_to_end(work: Coroutine[Any, Any, T]) -> T:
    """`asyncio.run`, for a thread that may have a loop running already."""
    with closing(BackgroundLoop()) as loop:
        return loop.run(work)


@asynccontextmanager
async def task_group() -> AsyncIterator[asyncio.TaskGroup]:
    """Raises the first error itself, where `TaskGroup` would wrap it."""
    try:
        async with asyncio.TaskGroup() as group:
            yield group
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from errors.exceptions[0].__cause__


async def for_each(values: Iterable[T], work: Callable[[T], Awaitable[None]], at_once: int) -> None:
    """A task goes straight on to its next value, with no turn of the event loop between."""
    remaining = iter(values)

    async def work_from(first: T) -> None:
        for value in chain([first], remaining):
            await work(value)

    async with task_group() as group:
        for first in islice(remaining, at_once):
            group.create_task(work_from(first))


async def _shut_down(last: Callable[[], Coroutine[Any, Any, None]] | None) -> None:
    running = asyncio.all_tasks() - {asyncio.current_task()}
    for task in running:
        if not task.cancelling():
            task.cancel()
    await asyncio.gather(*running, return_exceptions=True)
    if last:
        with suppress(OSError):
            await last()
