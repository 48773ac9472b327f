"""Streams that always end properly, and work that stops when the client hangs up."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, suppress

from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from cog_serve import limits
from cog_serve.errors import as_http_error
from cogcore.types.rows import Row


@asynccontextmanager
async def until_hang_up(receive: Receive) -> AsyncIterator[None]:
    """Ends the block quietly if the client goes, or stops reading a stream."""

    async def watch() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        deadline.reschedule(0)

    with suppress(TimeoutError):
        async with asyncio.timeout(None) as deadline:
            watcher = asyncio.create_task(watch())
            try:
                yield
            finally:
                watcher.cancel()


class Stream(StreamingResponse):
    """If `parts` fails, `ending` makes the stream's last part from the error's body."""

    def __init__(
        self, parts: AsyncGenerator[bytes], ending: Callable[[Row], bytes], headers: dict[str, str]
    ) -> None:
        super().__init__(parts, headers=headers | {"x-accel-buffering": "no"})
        self._parts, self._ending = parts, ending

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def write(part: bytes, *, more: bool) -> None:
            async with asyncio.timeout(limits.BODY_SECONDS):
                await send({"type": "http.response.body", "body": part, "more_body": more})

        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        last = b""
        try:
            async with aclosing(self._parts):
                async for part in self._parts:
                    await write(part, more=True)
        except TimeoutError:
            raise  # The client has stopped reading.
        except (Exception, asyncio.CancelledError) as error:
            last = self._ending(as_http_error(error).body())
        await write(last, more=False)
