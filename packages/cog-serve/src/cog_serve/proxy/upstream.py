"""The one server that requests are forwarded to."""

import re
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import aiohttp
from starlette.responses import Response

from cog_backends.endpoint import check_key_variable, openai_base_url, openai_key, proxy_for
from cog_serve import limits
from cog_serve.errors import HttpError
from cog_serve.messages import encoded, parse_object
from cog_serve.settings import TIMEOUT
from cogcore.errors import UsageError
from cogcore.secrets import hide
from cogcore.types import Model
from cogcore.types.rows import Row

_PASSED_HEADERS = re.compile(r"retry-after|x-request-id|x-ratelimit-|x-should-retry")
_LINE_END = re.compile(rb"\r\n|\n|\r(?=[^\n])")


class Upstream:
    def __init__(self, flags: Mapping[str, Any]) -> None:
        self.model = _model_name(flags["model"]) if "model" in flags else None
        base = openai_base_url(flags.get("base_url"))
        self._base = base if base.path.strip("/") else base.with_path("/v1", keep_query=True)
        self.name = str(self._base.with_query(None))
        self._proxy = proxy_for(base)
        self._timeout = flags.get("timeout", TIMEOUT)
        check_key_variable(variable := flags.get("api_key_env"))
        _, self._key = openai_key(base, variable, required=False)
        self._takes_clients_keys = not variable

    @asynccontextmanager
    async def connected(self, _app: object) -> AsyncIterator[None]:
        """The app's lifespan."""
        timeout = aiohttp.ClientTimeout(
            total=limits.UPSTREAM_SECONDS, sock_connect=self._timeout, sock_read=self._timeout
        )
        # Servers on uvicorn, such as vLLM, close an idle connection after 5 s.
        connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=4)
        jar = aiohttp.DummyCookieJar()
        self._session = aiohttp.ClientSession(connector=connector, timeout=timeout, cookie_jar=jar)
        async with self._session:
            yield

    @asynccontextmanager
    async def request(
        self, route: str, body: Row | None, clients_key: str | None
    ) -> AsyncIterator["Answer"]:
        """Leaving the block before the answer's end drops the connection, which cancels it."""
        if body is not None and self.model:
            body = body | {"model": self.model}
        with _failures():
            response = await self._session.request(
                "GET" if body is None else "POST",
                (self._base / route).with_query(self._base.query),
                data=None if body is None else encoded(body),
                headers={"Content-Type": "application/json"} | self._authorization(clients_key),
                proxy=self._proxy,
                allow_redirects=False,
            )
        async with response:
            if 300 <= response.status < 400:
                raise malformed("a redirect, which is not followed. Check --base-url")
            yield Answer(response, [self._key] if self._key else [])

    def _authorization(self, clients_key: str | None) -> dict[str, str]:
        if clients_key and self._takes_clients_keys:
            return {"Authorization": clients_key}
        return {"Authorization": f"Bearer {self._key}"} if self._key else {}


class Answer:
    def __init__(self, response: aiohttp.ClientResponse, secrets: list[str]) -> None:
        self._response, self._secrets = response, secrets
        self.status = response.status
        self.is_stream = response.content_type == "text/event-stream"
        named = ((name.lower(), each) for name, each in response.headers.items() if each.isascii())
        self.headers = {name: value for name, value in named if _PASSED_HEADERS.match(name)}

    def drop(self) -> None:
        self._response.close()

    async def as_it_came(self) -> Response:
        """But for the service's key, which a server may quote."""
        text = hide((await self._read()).decode(errors="replace"), self._secrets)
        return Response(text, self.status, self.headers, self._response.content_type)

    async def json(self) -> Row:
        return self._parsed(await self._read())

    async def events(self) -> AsyncIterator[Row | None]:
        """Server-sent events, with None for [DONE]."""
        data: list[bytes] = []
        async for line in self._lines():
            if line.startswith(b"data:"):
                data.append(line[5:].strip())
                _check_size(sum(map(len, data)))
            elif not line and (event := b"\n".join(data).strip()):
                data = []
                yield None if event == b"[DONE]" else self._parsed(event)

    def _parsed(self, content: bytes) -> Row:
        if (parsed := parse_object(content)) is None:
            raise malformed("something that is not a JSON object")
        if parsed.get("error"):
            parsed.pop("choices", None)  # An error goes to the client unchecked.
            return parse_object(hide(encoded(parsed).decode(), self._secrets)) or {}
        return parsed

    async def _lines(self) -> AsyncIterator[bytes]:
        rest = b""
        while chunk := await self._chunk():
            *lines, rest = _LINE_END.split(rest + chunk)
            _check_size(len(rest))
            for line in lines:
                yield line
        yield rest
        yield b""

    async def _read(self) -> bytes:
        body = bytearray()
        while chunk := await self._chunk():
            body += chunk
            _check_size(len(body))
        return bytes(body)

    async def _chunk(self) -> bytes:
        with _failures():
            return await self._response.content.readany()


def malformed(what: str) -> HttpError:
    return HttpError(502, "upstream_malformed", f"The model's server sent {what}.")


def dropped() -> HttpError:
    return HttpError(502, "upstream_dropped", "The model's server dropped the connection.")


def _check_size(size: int) -> None:
    if size > limits.UPSTREAM_BYTES:
        raise malformed("more than the limit at once")


@contextmanager
def _failures() -> Iterator[None]:
    """The messages leave out the server's address, which is not the client's to know."""
    try:
        yield
    except TimeoutError:
        raise HttpError(504, "upstream_stalled", "The model's server timed out.") from None
    except aiohttp.ClientConnectorError:
        message = "The model's server cannot be reached."
        raise HttpError(502, "upstream_unreachable", message) from None
    except (aiohttp.ClientError, OSError):
        raise dropped() from None


def _model_name(spec: str) -> str:
    model = Model.parse(spec)
    if model.backend != "openai":
        raise UsageError(
            f"cog serve forwards to an OpenAI-compatible server. Serve {model.name} with one, such "
            f"as `transformers serve`, and give --model openai:{model.name} --base-url URL."
        )
    return model.name
