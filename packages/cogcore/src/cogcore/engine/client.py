"""Calls a model outside a run, with the engine's cache and retries."""

import threading
import weakref
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, Self, TypeVar

from cogcore.backend import Backend, build_backend
from cogcore.engine.async_client import AsyncClient
from cogcore.engine.background import BackgroundLoop, for_each
from cogcore.engine.structured import Failure, read_structured, with_correction
from cogcore.terminal import Advance
from cogcore.types import Format, Model, Reply, Request

T = TypeVar("T")


class Client:
    """Blocking, and safe in any thread or event loop. Closing it is optional."""

    def __init__(
        self,
        model: Model,
        *,
        cache: bool = True,
        concurrency: int | None = None,
        format: Format = "plain",
        backend: Backend | None = None,
    ) -> None:
        self.model = model
        backend = backend or build_backend(model)  # Cheap, and refuses bad settings before work.
        self._new_client = partial(
            AsyncClient, model, backend, cache=cache, concurrency=concurrency, format=format
        )
        self._lock = threading.Lock()
        self._session: tuple[BackgroundLoop, AsyncClient, Callable[[], object]] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def ask(self, requests: Sequence[Request], advance: Advance | None = None) -> list[Reply]:
        """One reply for each request, in order. A failed one has `finish="error"`."""
        if not requests:
            return []
        loop, client = self._started()
        return loop.run(_ask_all(client, requests, advance))

    def submit(self, request: Request) -> Future[Reply]:
        """Returns at once. Cancelling the future drops the request."""
        loop, client = self._started()
        return loop.submit(client.ask(request))

    def ask_structured(
        self,
        requests: Sequence[Request],
        parse: Callable[[Any, int], T],
        advance: Advance | None = None,
    ) -> list[T | Failure]:
        """Calls `parse(json_value, index_of_request)`. A `ValueError` is retried once."""
        replies = self.ask(requests, advance)
        answers = [read_structured(reply, parse, index) for index, reply in enumerate(replies)]
        again = {
            index: with_correction(requests[index], replies[index], answer.reason)
            for index, answer in enumerate(answers)
            if isinstance(answer, Failure) and not answer.request_failed
        }
        for index, reply in zip(again, self.ask(list(again.values())), strict=True):
            answers[index] = read_structured(reply, parse, index)
        return answers

    def close(self) -> None:
        with self._lock:
            session, self._session = self._session, None
        if session:
            session[2]()

    def _started(self) -> tuple[BackgroundLoop, AsyncClient]:
        with self._lock:
            if self._session is None:
                client = self._new_client()
                loop = BackgroundLoop()
                self._session = loop, client, weakref.finalize(self, loop.close, client.aclose)
            return self._session[:2]


async def _ask_all(
    client: AsyncClient, requests: Sequence[Request], advance: Advance | None
) -> list[Reply]:
    replies: dict[int, Reply] = {}

    async def ask(index: int) -> None:
        replies[index] = await client.ask(requests[index])
        if advance:
            advance()

    await for_each(range(len(requests)), ask, client.concurrency)
    return [replies[index] for index in range(len(requests))]
