"""Stands before every route: checks who is asking, reads the body, and answers for any failure."""

import asyncio
import hmac
import time
from contextlib import AsyncExitStack

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cog_serve import limits
from cog_serve.errors import HttpError, as_http_error, busy, too_large
from cog_serve.service import Service
from cog_serve.settings import TOKEN_VARIABLE
from cog_serve.streaming import until_hang_up
from cogcore.cli.listening import is_our_host
from cogcore.limits import MEGABYTE

_PUBLIC = frozenset(("/", "/page/style.css", "/page/script.js", "/healthz"))
_MONITORING = frozenset(("/healthz", "/metrics"))
_LARGE_BODIES = frozenset(("/v1/chat/completions", "/page/columns", "/page/bank"))
_CANCELLABLE = frozenset(("/v1/chat/completions", "/v1/guard", "/page/bank"))
_HEADERS = [(b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff")]


class Admission:
    """`request.state` gets the `body`, and `held`, which is closed once the response is sent."""

    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app, self._service = app, service
        self._requests = self._bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, status = time.monotonic(), 0

        async def send_noted(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, message["headers"] = message["status"], [*message["headers"], *_HEADERS]
            await send(message)

        try:
            await self._serve(Request(scope, receive), send_noted)
        except ClientDisconnect:
            pass
        except (Exception, asyncio.CancelledError) as error:  # Shutting down cancels a request.
            if not status:
                await as_http_error(error).response()(scope, receive, send_noted)
        route = getattr(scope.get("route"), "path", "other")
        self._service.metrics.count_request(route, status, time.monotonic() - started)

    async def _serve(self, request: Request, send: Send) -> None:
        path = request.scope["path"]
        self._check_sender(request.headers, request.method, path)
        if self._requests >= limits.REQUESTS and path not in _MONITORING:
            raise busy("requests")
        async with AsyncExitStack() as held:
            self._requests += 1
            self._service.metrics.in_flight.inc()
            request.state.held, request.state.body = held, (body := bytearray())
            held.callback(self._release, body)
            if request.method == "POST" and path not in _PUBLIC:
                limit = limits.LARGE_BODY_BYTES if path in _LARGE_BODIES else limits.BODY_BYTES
                await self._read_into(body, request, limit)
                if path in _CANCELLABLE:
                    await held.enter_async_context(until_hang_up(request.receive))
            await self._app(request.scope, request.receive, send)

    def _check_sender(self, headers: Headers, method: str, path: str) -> None:
        if token := self._service.token:
            given = headers.get("authorization", "").partition(" ")[2].strip()
            if path not in _PUBLIC and not hmac.compare_digest(given.encode(), token.encode()):
                message = "Send the service's token as the API key: Authorization: Bearer TOKEN."
                raise HttpError(401, "invalid_api_key", message, {"WWW-Authenticate": "Bearer"})
            return
        # With no token, any web page that the user opens could otherwise post here.
        host = headers.get("host", "")
        if not is_our_host(host):
            raise HttpError(403, "wrong_host", f"To be called by a name, set {TOKEN_VARIABLE}.")
        if method != "GET" and headers.get("origin", f"http://{host}") != f"http://{host}":
            raise HttpError(403, "other_site", "Another site's page cannot call this service.")

    async def _read_into(self, body: bytearray, request: Request, limit: int) -> None:
        _check_size(int(request.headers.get("content-length", 0)), limit)
        try:
            async with asyncio.timeout(limits.BODY_SECONDS):
                async for chunk in request.stream():
                    _check_size(len(body) + len(chunk), limit)
                    if self._bytes + len(chunk) > limits.HELD_BYTES:
                        raise busy("large requests")
                    self._bytes += len(chunk)
                    body += chunk
        except TimeoutError:
            raise HttpError(408, "too_slow", "The body did not arrive in time.") from None

    def _release(self, body: bytearray) -> None:
        self._requests -= 1
        self._bytes -= len(body)
        self._service.metrics.in_flight.dec()


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise too_large("The body", f"{limit // MEGABYTE} MB")
