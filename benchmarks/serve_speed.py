"""Times `cog serve` beside the bare upstream, and beside checking in this process.

    python benchmarks/serve_speed.py [--only first-word|check|streams] [--streams 200] [--waves 6]

The upstream is a script in a process of its own, which sends a word at fixed intervals. No two
replies are alike, so that no cache helps. Processor time leaves out waiting for a busy machine.
"""

import argparse
import asyncio
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from multiprocessing import Process
from pathlib import Path
from socket import socket
from statistics import fmean, median, quantiles
from typing import Any

import aiohttp
import psutil
from aiohttp import web

import cogcore
from cogcore.cli.listening import listen

DATA = Path(__file__).parent / "data"
OPENINGS = {
    "ends in a word": "Let us look at the {a} plums and the {b} pears first.",
    "ends in a number": "Let us first add the plums and the pears, {a} and {b}.",
}
REST = (
    " Together they make {a} + {b} = {c}. Now Ben eats 2 of them, so we take 2 away."
    " That is {c} - 2 = {d}. So there are {d} pieces of fruit left. Can you check it by adding?"
)
CLIENTS = 32
_numbers = count()


def run_upstream(listener: socket) -> None:
    async def complete(request: web.Request) -> web.StreamResponse:
        body, response = await request.json(), web.StreamResponse()
        response.content_type = "text/event-stream"
        await response.prepare(request)
        for word in [*re.findall(r" ?\S+", body["say"]), None]:
            await asyncio.sleep(body["pause"])
            choice = {"delta": {"content": word}, "finish_reason": None if word else "stop"}
            await response.write(f"data: {json.dumps({'choices': [choice]})}\n\n".encode())
        await response.write(b"data: [DONE]\n\n")
        return response

    app = web.Application()
    app.router.add_post("/v1/chat/completions", complete)
    web.run_app(app, sock=listener, backlog=1024, print=None, access_log=None)


@contextmanager
def servers() -> Iterator[tuple[str, str, psutil.Process]]:
    with listen("127.0.0.1", 0) as listener:
        Process(target=run_upstream, args=(listener,), daemon=True).start()
        bare = f"http://127.0.0.1:{listener.getsockname()[1]}"
    command = [sys.executable, "-m", "cogcore", "serve", "--port", "0", "--base-url", bare]
    with subprocess.Popen([*command, "--grade", "4"], stderr=subprocess.PIPE, text=True) as process:
        try:
            said = (re.search(r"Serving at (\S+)\.", line) for line in process.stderr or ())
            yield bare, next(filter(None, said))[1], psutil.Process(process.pid)
        finally:
            process.terminate()


def reply(opening: str) -> tuple[str, str]:
    a, b = (10 + each for each in divmod(next(_numbers), 400))
    return opening.format(a=a, b=b), (opening + REST).format(a=a, b=b, c=a + b, d=a + b - 2)


async def stream(session: aiohttp.ClientSession, url: str, text: str, pause: float) -> list[Any]:
    """Each moment at which text came, with how much had come. It must all come."""
    asked = [{"role": "user", "content": "How many are left?"}]
    body = {"model": "m", "messages": asked, "stream": True, "say": text, "pause": pause}
    started, got, times = time.perf_counter(), "", []
    async with session.post(f"{url}/v1/chat/completions", json=body) as response:
        async for line in response.content:
            if line.startswith(b"data: {"):
                got += json.loads(line[6:])["choices"][0]["delta"].get("content") or ""
                times += [(time.perf_counter() - started, len(got))] * bool(got)
    assert got == text, got
    return times


async def first_word(session: aiohttp.ClientSession, bare: str, proxy: str) -> None:
    print("First word, at 50 words a second, in ms: median (90th percentile) of 40")
    for name, opening in OPENINGS.items():
        rows = []
        for _ in range(41):
            sentence, _ = reply(opening)
            text = f"{sentence} What comes next?"
            direct, guarded = [await stream(session, url, text, 0.02) for url in (bare, proxy)]
            ended = next(at for at, length in direct if length >= len(sentence))
            rows.append((direct[0][0], ended, guarded[0][0], guarded[0][0] - ended))
        labels = "bare", "bare, to the sentence's end", "proxy", "added"
        columns = zip(labels, zip(*rows[1:], strict=True), strict=True)
        shown = (
            f"{label} {1000 * median(each):.0f} ({1000 * quantiles(each, n=10)[-1]:.0f})"
            for label, each in columns
        )
        print(f"  The sentence {name}: {'; '.join(shown)}")


def solutions(pattern: str) -> list[dict[str, Any]]:
    lines = (line for path in sorted(DATA.glob(pattern)) for line in path.open(encoding="utf-8"))
    return [
        {"question": item["question"], "response": each["text"], "grade": 4}
        for item in map(json.loads, lines)
        for each in item["solutions"]
    ]


def turns() -> list[dict[str, Any]]:
    rows = map(json.loads, (DATA / "findings-dev.jsonl").read_text("utf-8").splitlines())
    return [
        {name: row.get(name) for name in ("messages", "response", "answer", "grade")}
        for row in rows
    ]


async def check_rate(session: aiohttp.ClientSession, proxy: str, server: psutil.Process) -> None:
    async def post_each(rows: Iterator[dict[str, Any]]) -> None:
        for row in rows:
            async with session.post(f"{proxy}/v1/check", json=row) as response:
                assert "placement" in await response.json()

    print("Checks a second, by the clock / by processor time")
    sets = {"Long": solutions("wordy-dev*"), "Turns": turns(), "Short": solutions("ladders-dev*")}
    for name, rows in sets.items():
        warm_up, rows = rows[::4], [row for at, row in enumerate(rows) if at % 4]
        await post_each(iter(warm_up))
        cogcore.check(data=warm_up)
        # In turns, so that both meet the same load.
        spent = {"in process": [0.0, 0.0], "/v1/check": [0.0, 0.0]}
        for start in range(0, len(rows), 125):
            part = rows[start : start + 125]
            with timed(spent["in process"], psutil.Process()):
                cogcore.check(data=part)
            with timed(spent["/v1/check"], server):
                shared = iter(part)
                await asyncio.gather(*(post_each(shared) for _ in range(CLIENTS)))
        rates = (
            f"{way} {len(rows) / a:.0f} / {len(rows) / b:.0f}" for way, (a, b) in spent.items()
        )
        shares = (f"{ours / theirs:.0%}" for ours, theirs in zip(*spent.values(), strict=True))
        length = fmean(len(row["response"]) for row in rows)
        print(f"  {name}, {len(rows)} of {length:.0f} characters: {'; '.join(rates)}; ", end="")
        print(" / ".join(shares))


@contextmanager
def timed(spent: list[float], process: psutil.Process) -> Iterator[None]:
    started, cpu = time.perf_counter(), sum(process.cpu_times()[:2])
    yield
    spent[0] += time.perf_counter() - started
    spent[1] += sum(process.cpu_times()[:2]) - cpu


async def waves(
    session: aiohttp.ClientSession, urls: list[str], server: psutil.Process, arguments: Any
) -> None:
    print(f"{arguments.streams} streams at once, at 10 words a second. Median seconds to the end")
    for wave in range(1, arguments.waves + 1):
        texts = [reply(OPENINGS["ends in a word"])[1] for _ in range(arguments.streams)]
        ends, spent = [], [0.0, 0.0]
        with timed(spent, server):
            for url in urls:
                found = await asyncio.gather(*(stream(session, url, each, 0.1) for each in texts))
                ends.append(median(times[-1][0] for times in found))
        print(
            f"  Wave {wave}: bare {ends[0]:.1f}, proxy {ends[1]:.1f}; "
            f"{1000 * spent[1] / len(texts):.0f} ms of processor time a reply; "
            f"{server.memory_info().rss / 1e6:.0f} MB"
        )


async def measure(arguments: Any, bare: str, proxy: str, server: psutil.Process) -> None:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        if arguments.only in (None, "first-word"):
            await first_word(session, bare, proxy)
        if arguments.only in (None, "check"):
            await check_rate(session, proxy, server)
        if arguments.only in (None, "streams"):
            await waves(session, [bare, proxy], server, arguments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["first-word", "check", "streams"])
    parser.add_argument("--streams", type=int, default=200)
    parser.add_argument("--waves", type=int, default=6)
    arguments, before = parser.parse_args(), os.getloadavg()[0]
    with servers() as started:
        asyncio.run(measure(arguments, *started))
    print(f"Load on {os.cpu_count()} cores: {before:.1f} before, {os.getloadavg()[0]:.1f} after")


if __name__ == "__main__":
    main()
