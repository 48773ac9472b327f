"""Posts JSON to one server, and says what its silences mean."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

import aiohttp
from yarl import URL

from cog_backends.faults import Peer
from cogcore.backend import RequestError, TransientError

LARGEST_ANSWER = 16 * 2**20
_CONNECT_SECONDS = 20


class Answer(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: Any
    """Parsed where it is JSON, else the text."""


class Connection:
    def __init__(self, peer: Peer, key: str | None, proxy: URL | None, timeout: float) -> None:
        self.peer = peer
        self._proxy = proxy
        self._timeout = timeout
        self._reached = False
        # Given with each request, as a session's own headers also go to the proxy.
        self._headers = {"Content-Type": "application/json"}
        if key:
            self._headers["Authorization"] = f"Bearer {key}"
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),  # The engine limits what is in flight.
            timeout=aiohttp.ClientTimeout(total=timeout or None, sock_connect=_CONNECT_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def post(self, url: URL, body: Mapping[str, Any]) -> Answer:
        try:
            return await self._exchange(url, json.dumps(body).encode())
        except (
            aiohttp.ClientConnectorError,
            aiohttp.ClientHttpProxyError,
            aiohttp.ConnectionTimeoutError,
        ) as error:
            route = f" through the proxy {self._proxy.origin()}" if self._proxy else ""
            raise self.peer.unreachable(
                _cause(error), reached_before=self._reached, route=route
            ) from None
        except (aiohttp.ClientError, OSError) as error:
            self._reached = True
            raise TransientError(self._describe(error)) from None

    async def close(self) -> None:
        await self._session.close()

    async def _exchange(self, url: URL, data: bytes) -> Answer:
        async with self._session.post(
            url, data=data, headers=self._headers, proxy=self._proxy, allow_redirects=False
        ) as response:
            self._reached = True
            return Answer(response.status, response.headers, _parsed(await self._read(response)))

    async def _read(self, response: aiohttp.ClientResponse) -> bytearray:
        body = bytearray()
        async for chunk in response.content.iter_any():
            body += chunk
            if len(body) > LARGEST_ANSWER:
                raise RequestError(f"{self.peer.name} sent more than {LARGEST_ANSWER >> 20} MiB.")
        return body

    def _describe(self, error: Exception) -> str:
        if isinstance(error, TimeoutError):
            return f"{self.peer.name} did not answer in {self._timeout:g} s (the option timeout)."
        return f"The connection to {self.peer.name} broke: {self.peer.quote(error)}"


def _cause(error: aiohttp.ClientError) -> object:
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"{error.status} {error.message}"  # Its own text has the proxy's password.
    return error.__cause__ if str(error.__cause__ or "") else error


def _parsed(body: bytearray) -> Any:
    text = body.decode("utf-8-sig", errors="replace")
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
