"""Replies a second against a local server, timed as whole processes.

    python benchmarks/engine_throughput.py [--released VENV/bin/python] [--inspect VENV/bin/inspect]

Inspect AI needs its own environment, with `inspect-ai` and `openai`. It asks the same questions
and matches the final number; cog also grades each reply and writes its report.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from engine_work import BRIEF_HELP, Measured, measure, measure_cog, server, write_items

LATENCY = 0.2
IN_FLIGHT = 64
INSPECT_TASK = """
from inspect_ai import Task, task
from inspect_ai.dataset import FieldSpec, json_dataset
from inspect_ai.scorer import match
from inspect_ai.solver import generate

@task
def pencils():
    dataset = json_dataset("items.jsonl", FieldSpec(input="question", target="answer", id="id"))
    return Task(dataset=dataset, solver=generate(), scorer=match(numeric=True))
"""


def measure_inspect(program: Path, folder: Path, url: str, items: int) -> Measured:
    write_items(folder / "items.jsonl", items)
    (folder / "pencils.py").write_text(INSPECT_TASK)
    flags = ["--model", "openai-api/fake/fake", "--max-connections", IN_FLIGHT, "--display", "none"]
    variables = {"FAKE_BASE_URL": url, "FAKE_API_KEY": "none", "XDG_DATA_HOME": str(folder)}
    return measure([program.absolute(), "eval", "pencils.py", *flags], folder, **variables)


def timed(items: int, brief: bool, run: Callable[[Path, str], Measured]) -> tuple[float, ...]:
    """The seconds from the first request to the last, and the figures of the whole process."""
    times: list[float] = []
    with TemporaryDirectory() as folder, server(LATENCY, brief) as answering:
        reply = answering.reply
        answering.reply = lambda call: times.append(time.perf_counter()) or reply(call)
        measured = run(Path(folder), answering.url)
    assert answering.count == items
    return times[-1] - times[0] + LATENCY, *measured


def row(name: str, items: int, rounds: list[tuple[float, ...]]) -> str:
    asking, seconds, cpu, megabytes = map(median, zip(*rounds, strict=True))
    share = items / seconds / (IN_FLIGHT / LATENCY)
    speed = f"{items / asking:.0f} | {seconds:.1f} | {share:.0%}"
    return f"| {name} | {items:,} | {speed} | {cpu:.1f} | {megabytes:.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=9600)
    parser.add_argument("--released", type=Path, help="The Python of an earlier cog.")
    parser.add_argument("--inspect", type=Path, help="Inspect AI's program.")
    parser.add_argument("--inspect-items", type=int, help="Default: as many as --items.")
    parser.add_argument("--brief", action="store_true", help=BRIEF_HELP)
    parser.add_argument("--rounds", type=int, default=1, help="The tools take turns.")
    arguments = parser.parse_args()
    ours, theirs = arguments.items, arguments.inspect_items or arguments.items
    tools = {}
    if ours:
        tools["cog", ours] = lambda *place: measure_cog(*place, ours, IN_FLIGHT)
    if python := arguments.released and arguments.released.absolute():
        tools["released", ours] = lambda *place: measure_cog(*place, ours, IN_FLIGHT, python)
    if program := arguments.inspect:
        tools["Inspect AI", theirs] = lambda *place: measure_inspect(program, *place, theirs)
    rounds = [
        {tool: timed(tool[1], arguments.brief, run) for tool, run in tools.items()}
        for _ in range(arguments.rounds)
    ]
    print("| Tool | Items | Replies/s, asking | Seconds | Of the limit | CPU seconds | Peak MB |")
    print("|---|---|---|---|---|---|---|")
    for tool in tools:
        print(row(*tool, [each[tool] for each in rounds]))


if __name__ == "__main__":
    main()
