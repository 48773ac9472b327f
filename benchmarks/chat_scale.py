"""Times `cog check` on logged conversations, at a tenth of the size and then the whole.

    python benchmarks/chat_scale.py [--turns 200000]

Memory is the peak, summed over the command and its scoring processes.
"""

import argparse
import json
import sys
from collections import Counter
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from chat_work import TURNS, conversations
from engine_work import Measured, measure

# The command exits with 1 because it finds turns that are above grade.
_CHECK = '"$0" -m cogcore check --data chats.jsonl --field grade=metadata.grade --out turns.jsonl'


def measure_check(folder: Path, turns: int) -> tuple[Measured, Counter[str]]:
    with (folder / "chats.jsonl").open("w", encoding="utf-8") as file:
        for row in islice(conversations(), turns // TURNS):
            print(json.dumps(row, ensure_ascii=False), file=file)
    measured = measure(["sh", "-c", f"{_CHECK}; test $? = 1", sys.executable], folder)
    with (folder / "turns.jsonl").open(encoding="utf-8") as lines:
        placements = Counter(json.loads(line)["placement"] for line in lines)
    assert placements.total() == turns // TURNS * TURNS
    return measured, placements


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=200_000)
    most = parser.parse_args().turns
    print(f"{'turns':>8} {'seconds':>8} {'CPU s':>7} {'turns/s':>8} {'MB':>5} {'above':>7}")
    for turns in most // 10, most:
        with TemporaryDirectory() as folder:
            (seconds, cpu, megabytes), placements = measure_check(Path(folder), turns)
        figures = f"{seconds:8.1f} {cpu:7.1f} {turns / seconds:8,.0f} {megabytes:5.0f}"
        print(f"{turns:8,} {figures} {placements['above']:7,}", flush=True)


if __name__ == "__main__":
    main()
