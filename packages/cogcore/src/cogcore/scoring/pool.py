"""Scores batches of replies in other processes, where there are enough to gain by it."""

import gc
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from cogcore.errors import IncompleteError
from cogcore.plugins import registry
from cogcore.scoring.scorer import Answered, Scorer
from cogcore.types import Scoring

T = TypeVar("T")
Batch = Sequence[Answered]
BatchFunction = Callable[[Scorer, Batch], T]

_MOST_PROCESSES = 2
_worker_settings: list[Scoring] = []


def _default_workers(settings: Scoring, *, is_large: bool) -> int:
    """0 for a small job, or one whose grader or judge uses a model."""
    asks_a_model = settings.grader_model or settings.judge_model
    if asks_a_model or not is_large or registry.loads_model("graders", settings.grader):
        return 0
    return min(_MOST_PROCESSES, os.cpu_count() or 1)


class ScoringPool:
    def __init__(self, scorer: Scorer, workers: int | None, *, is_large: bool) -> None:
        self._scorer = scorer
        self.workers = workers or _default_workers(scorer.settings, is_large=is_large)
        self._scorer_in_use = threading.Lock()
        self._is_closed = False
        self._processes: Any = None
        if self.workers:
            # `multiprocessing` would fork a process with threads, or run the user's script again.
            from loky import ProcessPoolExecutor

            self._processes = ProcessPoolExecutor(
                self.workers, initializer=_start_worker, initargs=(scorer.settings, os.getpid())
            )
            self._submit(Scorer.check, [])  # Loads the grader before the first batch comes.

    def run(self, job: BatchFunction[T], batch: Batch) -> T:
        return self._result(job, batch, self._submit(job, batch))

    def map(self, job: BatchFunction[T], batches: Iterable[Batch]) -> Iterator[tuple[Batch, T]]:
        """Yields results in order. `Executor.map` would first read every batch into memory."""
        waiting: deque[tuple[Batch, Future[T] | None]] = deque()
        for batch in batches:
            waiting.append((batch, self._submit(job, batch)))
            if len(waiting) > 2 * self.workers:
                oldest, future = waiting.popleft()
                yield oldest, self._result(job, oldest, future)
        yield from ((batch, self._result(job, batch, future)) for batch, future in waiting)

    def close(self) -> None:
        self._is_closed = True
        if self._processes:
            self._processes.shutdown(kill_workers=True)

    def _submit(self, job: BatchFunction[T], batch: Batch) -> Future[T] | None:
        with suppress(RuntimeError):  # A worker has died.
            return self._processes.submit(_work, job, batch) if self._processes else None
        return None

    def _result(self, job: BatchFunction[T], batch: Batch, future: Future[T] | None) -> T:
        if future and not future.exception():
            return future.result()
        if self._is_closed:
            raise IncompleteError("Scoring was stopped.")
        # A plugin that was registered in this process alone works here, and an error is raised.
        with self._scorer_in_use:
            return job(self._scorer, batch)


def _start_worker(settings: Scoring, parent: int) -> None:
    _worker_settings.append(settings)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    threading.Thread(target=_exit_after, args=(parent,), daemon=True).start()
    gc.set_threshold(50_000, 20, 20)  # Parse trees form no cycles.
    if hasattr(os, "nice"):
        os.nice(19)  # A request that waits for a core wastes the server's time.


def _exit_after(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


@cache
def _worker_scorer() -> Scorer:
    return Scorer(_worker_settings[0])


def _work(job: BatchFunction[T], batch: Batch) -> T:
    return job(_worker_scorer(), batch)
