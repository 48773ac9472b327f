"""How long the review app takes with a large queue: empty, and then nearly finished.

python benchmarks/review_scale.py [ITEMS]

Requests go over loopback to the real server. A reviewer's step is a save, its redirects and the
next card's page.
"""

import argparse
import json
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from cog_review.store import cards, decisions, people
from cog_review.store.database import opened, transaction

CLIENTS = 20
STEPS = 100
LEFT = 200
COG = [sys.executable, "-m", "cogcore", "review"]


def write_dataset(path: Path, size: int) -> None:
    with path.open("w") as file:
        for n in range(size):
            a, b = 2 + n % 97, 3 + n // 97
            text = f"Each box holds {a}, so $ {a} \\times {b} = {a * b} $.\nThere are {a * b} pens."
            question = f"There are {b} boxes of {a} pens. How many pens are there?"
            print(json.dumps({"question": question, "solutions": [{"text": text}]}), file=file)


@contextmanager
def timed(what: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    print(f"| {what} | {time.perf_counter() - start:.1f} s |", flush=True)


@contextmanager
def server(folder: Path, what: str, port: int = 0) -> Iterator[list[str]]:
    """Gives the links that it printed: the reviewers', then the arbiter's."""
    names = [f"--reviewer=r{n}" for n in range(CLIENTS)]
    command = [*COG, "serve", "data.jsonl", f"--port={port}", *names]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=folder, text=True, **output) as process:
        try:
            said = ""
            with timed(what):
                while "Serving" not in said and process.poll() is None:
                    said += process.stdout.readline()
            yield re.findall(r"http\S+/r/\S+", said)
        finally:
            process.terminate()


def fetch(connection: HTTPConnection, path: str, form: str | None = None) -> str:
    """Follows redirects, and returns the path that they end at."""
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    connection.request("POST" if form else "GET", path, form, headers)
    response = connection.getresponse()
    response.read()
    if response.status == 303:
        return fetch(connection, response.headers["location"])
    assert response.status == 200, response.status
    return path


def steps(link: str) -> list[float]:
    address, seconds = urlsplit(link), []
    with closing(HTTPConnection(address.netloc)) as connection:
        card = fetch(connection, f"{address.path}queues/alignment")
        for _ in range(STEPS):
            start = time.perf_counter()
            card = fetch(connection, card, "grade=3")
            seconds.append(time.perf_counter() - start)
    return seconds


def opening(link: str, page: str) -> list[float]:
    address, seconds = urlsplit(link), []
    with closing(HTTPConnection(address.netloc)) as connection:
        for _ in range(5):
            start = time.perf_counter()
            fetch(connection, address.path + page)
            seconds.append(time.perf_counter() - start)
    return seconds


def together(links: list[str]) -> list[float]:
    with ThreadPoolExecutor(len(links)) as clients:
        return [each for seconds in clients.map(steps, links) for each in seconds]


def show(what: str, seconds: list[float]) -> None:
    tail = f" (95%: {1000 * quantiles(seconds, n=20)[-1]:.0f} ms)" if len(seconds) >= 20 else ""
    print(f"| {what} | {1000 * median(seconds):.0f} ms{tail} |", flush=True)


def decide_ahead(db: Path, name: str, count: int, grade: Callable[[int], int]) -> None:
    with opened(db) as database, transaction(database):
        person = people.find(database, name)
        for id in range(1, count + 1):
            value = {"grade": grade(id), "points": []}
            decisions.decide(database, cards.card_with(database, id), person, value)


def measure(folder: Path, size: int) -> None:
    db = folder / "data.review.db"
    write_dataset(folder / "data.jsonl", size)
    with server(folder, "First start, grading every solution") as links:
        show("A step, one reviewer", steps(links[0]))
        show(f"A step, {CLIENTS} reviewers with no pause", together(links[:CLIENTS]))
    decide_ahead(db, "r0", size - LEFT, lambda id: 1 + id % 12)
    with server(folder, "Starting again", urlsplit(links[0]).port):
        show(f"Opening the queue with {LEFT} cards left", opening(links[0], "queues/alignment"))
        show(f"A step with {LEFT} cards left", steps(links[0]))
        decide_ahead(db, "r1", size, lambda id: 1 + id % 12 if id % 10 else 1)
        show("The arbiter's progress page, all reviewed twice", opening(links[-1], "progress"))
    with timed("Export"):
        export = [*COG, "export", db, "--out", folder / "out.jsonl"]
        subprocess.run(export, check=True, capture_output=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", type=int, nargs="?", default=50_000)
    size = parser.parse_args().size
    if size < CLIENTS * STEPS:
        parser.error(f"ITEMS must be at least {CLIENTS * STEPS}.")
    print(f"| With {size:,} solutions | Time |\n|---|---|")
    with TemporaryDirectory() as folder:
        measure(Path(folder), size)


if __name__ == "__main__":
    main()
