"""Calls a model outside a run, with the engine's cache and retries."""

import threading
import weakref
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any, Self, TypeVar

from attrs import evolve, frozen

from cogcore.engine.background import BackgroundLoop, task_group
from cogcore.engine.caller import Caller, build_backend
from cogcore.engine.json_finder import json_values
from cogcore.engine.progress import Advance
from cogcore.types import Format, Message, Model, Reply, Request

T = TypeVar("T")


@frozen
class Failure:
    """No usable answer: either the request failed, or its reply could not be read."""

    reason: str
    request_failed: bool = False


class Client:
    """Blocking, and safe in any thread or event loop. Closing it is optional."""

    def __init__(
        self,
        model: Model,
        *,
        cache: bool = True,
        concurrency: int | None = None,
        format: Format = "plain",
    ) -> None:
        self.model = model
        self._backend = build_backend(model)  # Cheap, and refuses bad settings before any work.
        self._options: dict[str, Any] = {
            "cache": cache,
            "concurrency": concurrency,
            "format": format,
        }
        self._lock = threading.Lock()
        self._session: tuple[BackgroundLoop, Caller, Callable[[], object]] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def ask(self, requests: Sequence[Request], advance: Advance | None = None) -> list[Reply]:
        """One reply for each request, in order. A failed one has `finish="error"`."""
        if not requests:
            return []
        loop, caller = self._started()
        return loop.run(_ask_all(caller, requests, advance))

    def submit(self, request: Request) -> Future[Reply]:
        """Returns at once. Cancelling the future drops the request."""
        loop, caller = self._started()
        return loop.submit(caller.ask(request))

    def ask_structured(
        self,
        requests: Sequence[Request],
        parse: Callable[[Any, int], T],
        advance: Advance | None = None,
    ) -> list[T | Failure]:
        """Calls `parse(json_value, index_of_request)`. A `ValueError` earns one more try."""
        replies = self.ask(requests, advance)
        answers = [_read(reply, parse, index) for index, reply in enumerate(replies)]
        again = {
            index: _with_fault(requests[index], replies[index], answer.reason)
            for index, answer in enumerate(answers)
            if isinstance(answer, Failure) and not answer.request_failed
        }
        for index, reply in zip(again, self.ask(list(again.values())), strict=True):
            answers[index] = _read(reply, parse, index)
        return answers

    def close(self) -> None:
        with self._lock:
            session, self._session = self._session, None
        if session:
            session[2]()

    def _started(self) -> tuple[BackgroundLoop, Caller]:
        with self._lock:
            if self._session is None:
                caller = Caller(self.model, self._backend, **self._options)
                loop = BackgroundLoop()
                self._session = loop, caller, weakref.finalize(self, loop.close, caller.aclose)
            return self._session[:2]


async def _ask_all(
    caller: Caller, requests: Sequence[Request], advance: Advance | None
) -> list[Reply]:
    replies: dict[int, Reply] = {}
    remaining = enumerate(requests)

    async def work() -> None:
        for index, request in remaining:
            replies[index] = await caller.ask(request)
            if advance:
                advance()

    async with task_group() as group:
        for _ in range(min(caller.concurrency, len(requests))):
            group.create_task(work())
    return [replies[index] for index in range(len(requests))]


def _read(reply: Reply, parse: Callable[[Any, int], T], index: int) -> T | Failure:
    if reply.finish == "error":
        return Failure(reply.error or "The request failed.", request_failed=True)
    faults = []
    for value in _values(reply):
        try:
            return parse(value, index)
        except ValueError as error:
            faults.append(str(error))
    if reply.finish == "length":
        return Failure("The reply was cut off before its JSON was complete.")
    return Failure(faults[0] if faults else "The reply holds no JSON.")


def _values(reply: Reply) -> list[Any]:
    """A small model may leave off the last brace, or give each field an object of its own."""
    unclosed = reply.finish == "stop" and reply.text.count("{") == reply.text.count("}") + 1
    values = json_values(reply.text + "}" * unclosed)
    objects = [value for value in reversed(values) if isinstance(value, dict)]
    merged = {name: cell for each in objects for name, cell in each.items()}
    apart = len(objects) > 1 and len(merged) == sum(map(len, objects))
    return [*values, merged] if apart else values


def _with_fault(request: Request, reply: Reply, fault: str) -> Request:
    correction = f"That reply cannot be used: {fault}\nReply again, with the JSON alone."
    turns = Message("assistant", reply.text or "(nothing)"), Message("user", correction)
    return evolve(request, messages=(*request.messages, *turns))
