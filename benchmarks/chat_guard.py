"""Times `cog_gen.guard` with no model, turn by turn, as a tutor would call it.

    python benchmarks/chat_guard.py [--conversations 1000]

Every draft is new to the guard. CPU time leaves out waiting for a busy machine.
"""

import argparse
import json
import time
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from statistics import fmean, quantiles
from typing import Any

import cog_gen
from chat_work import conversations

DATA = Path(__file__).parent / "data"
Call = tuple[list[dict[str, str]], str, int]


def rows(pattern: str) -> Iterator[dict[str, Any]]:
    for path in sorted(DATA.glob(pattern)):
        yield from map(json.loads, path.read_text("utf-8").splitlines())


def turns(chats: Iterable[dict[str, Any]]) -> Iterator[Call]:
    for chat in chats:
        for index, message in enumerate(chat["messages"]):
            if message["role"] == "assistant":
                grade = chat.get("grade") or chat["metadata"]["grade"]
                yield chat["messages"][:index], message["content"], grade


def solutions(items: Iterable[dict[str, Any]]) -> Iterator[Call]:
    """For a pupil in grade 4, so that most need feedback as well."""
    for item in items:
        for solution in item["solutions"]:
            yield [{"role": "user", "content": item["question"]}], solution["text"], 4


def show(name: str, calls: list[Call]) -> None:
    wall, cpu, flagged = [], [], 0
    for messages, draft, grade in calls:
        started, started_cpu = time.perf_counter(), time.thread_time()
        flagged += not cog_gen.guard(messages, draft, grade=grade).ok
        wall.append(1000 * (time.perf_counter() - started))
        cpu.append(1000 * (time.thread_time() - started_cpu))
    length = fmean(len(draft) for _, draft, _ in calls)
    times = (
        quantiles(each, n=100, method="inclusive")[p] for each in (wall, cpu) for p in (49, 98)
    )
    figures = "".join(f"{each:9.2f}" for each in times)
    print(f"{name:20}{len(calls):7,}{length:7.0f}{flagged:9,}{figures}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=1000)
    count = parser.parse_args().conversations
    started = time.perf_counter()
    cog_gen.guard([], "", grade=1)
    print(f"Warm-up: {time.perf_counter() - started:.2f} s. Then, in milliseconds:")
    headings = "".join(f"{each:>9}" for each in ("flagged", "p50", "p99", "CPU p50", "CPU p99"))
    print(f"{'':20}{'drafts':>7}{'chars':>7}{headings}")
    show("labelled turns", list(turns(rows("tutor-turns*.jsonl"))))
    show("generated chats", list(turns(islice(conversations(), count))))
    show("full solutions", list(solutions(rows("ladders-dev*.jsonl"))))
    show("long, wordy ones", list(solutions(rows("wordy-dev*.jsonl"))))


if __name__ == "__main__":
    main()
