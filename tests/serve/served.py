"""The service on a loopback port, and an upstream that streams from a script."""

import asyncio
import json
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from types import SimpleNamespace

import httpx
import uvicorn
from aiohttp import web

from cog_serve.app import create_app
from cog_serve.server import config_for
from cog_serve.service import Service
from cogcore.cli.listening import listen
from fake_server import FakeServer

ASKED = [{"role": "user", "content": "Ben has 3 bags of 4 plums and eats 2. How many are left?"}]
OPENING = "Good question! Let us look at the bags first."
CLEAN = OPENING + " 3 × 4 = 12. Then 12 - 2 = 10. So 10 plums are left."
ALGEBRA = "Solve 3x + 2 = 14. "
MORE = "Take your time with it. There is no hurry at all. You can do this. Tell me what you get. "
REVISION = "3 × 4 = 12. Then 12 - 2 = 10. So 10 plums are left."
STALL, DROP = object(), object()


@dataclass
class Stream:
    """Each step is text, a delta, a pause in seconds, raw bytes, STALL or DROP."""

    steps: list
    finish: str | None = "stop"
    was_cancelled: bool = False


def words(text):
    return re.findall(r"\s*\S+|\s+", text)


def event(**fields):
    envelope = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 0, "model": "m"}
    return f"data: {json.dumps(envelope | fields)}\n\n".encode()


def choice(delta, finish=None):
    return event(choices=[{"index": 0, "delta": delta, "finish_reason": finish}])


class StreamingServer(FakeServer):
    """A streamed request gets `stream`, a `Stream` or a function of its body that gives one."""

    stream = None
    request_id = "1"

    async def _complete(self, request):
        body = await request.json()
        if not (body.get("stream") and self.stream) or self.faults:
            return await super()._complete(request)
        script = self.stream(body) if callable(self.stream) else self.stream
        self.streamed = SimpleNamespace(body=body, headers=request.headers)
        headers = {"Content-Type": "text/event-stream", "X-Request-Id": self.request_id}
        response = web.StreamResponse(headers=headers)
        await response.prepare(request)
        try:
            await _play(script, body, request, response)
        except (asyncio.CancelledError, ConnectionError):
            script.was_cancelled = True
        return response


async def _play(script, body, request, response):
    await response.write(choice({"role": "assistant", "content": ""}))
    for step in script.steps:
        if step is DROP:
            await asyncio.sleep(0.05)
            request.transport.abort()
        elif step is STALL or isinstance(step, float):
            await asyncio.sleep(3600 if step is STALL else step)
        elif isinstance(step, bytes):
            await response.write(step)
        else:
            await response.write(choice({"content": step} if isinstance(step, str) else step))
    if script.finish:
        await response.write(choice({}, script.finish))
        if body.get("stream_options"):
            usage = {"prompt_tokens": 5, "completion_tokens": 7, "total_tokens": 12}
            await response.write(event(choices=[], usage=usage))
        await response.write(b"data: [DONE]\n\n")


@contextmanager
def serving(**flags):
    """In a thread of this process. Gives a client."""
    server = uvicorn.Server(config_for(create_app(Service(flags))))
    with listen("127.0.0.1", 0) as socket:
        url = f"http://127.0.0.1:{socket.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([socket],), daemon=True)
        thread.start()
        try:
            with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def command(*arguments):
    """The real command, in a process of its own."""
    line = [sys.executable, "-m", "cogcore", "serve", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = ""
            while not (found := re.search(r"Serving at (http://[\d.:]+\d)", said)):
                more = process.stderr.readline()
                assert more, f"It did not start:\n{said}"
                said += more
            yield SimpleNamespace(process=process, url=found[1])
        finally:
            process.terminate()


def eventually(condition, seconds=20):
    ends = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < ends, "It never happened."
        time.sleep(0.01)
