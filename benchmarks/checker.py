"""Accuracy and speed of the answer checker beside Math-Verify, on rows labelled `correct`.

python benchmarks/checker.py FILE.jsonl ... [--misses]

Each checker gets each file once, in this process, after a warm-up. The misses of a file with
"heldout" in its name are never shown.
"""

import argparse
import json
import logging
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import math_verify

from cog_metrics.checker import school
from cogcore.types import Scoring, Submission

Row = dict[str, Any]
CHECKER = school(Scoring())
WARM_UP = {"answer": r"2\sqrt{3}", "response": r"Twelve is 十二, so the answer is $\sqrt{12}$."}


def cog(row: Row) -> bool:
    question, options = row.get("question", ""), row.get("options") or {}
    [verdict] = CHECKER.check([Submission(row["response"], row["answer"], question, options)])
    return verdict.status == "correct"


def peer(row: Row) -> bool:
    key = math_verify.parse(f"${row['answer']}$") or math_verify.parse(row["answer"])
    return bool(math_verify.verify(key, math_verify.parse(row["response"])))


def measure(accepts: Callable[[Row], bool], rows: list[Row]) -> tuple[list[Row], float]:
    """The rows that it gets wrong, and its milliseconds a reply."""
    started = time.perf_counter()
    misses = [row for row in rows if accepts(row) != row["correct"]]
    return misses, 1000 * (time.perf_counter() - started) / len(rows)


def report(path: Path, show_misses: bool) -> None:
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    wrong = sum(not row["correct"] for row in rows)
    for name, accepts in ("cog", cog), ("Math-Verify", peer):
        misses, milliseconds = measure(accepts, rows)
        right, accepted = len(rows) - len(misses), sum(not row["correct"] for row in misses)
        print(
            f"| {path.stem} | {name} | {right} / {len(rows)} ({right / len(rows):.1%}) "
            f"| {accepted} / {wrong} | {milliseconds:.2f} |"
        )
        if show_misses and accepts is cog and "heldout" not in path.name:
            for row in misses:
                print(f"    {row['id']}: {row['answer']!r} against {row['response'][-80:]!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the rows that cog gets wrong")
    arguments = parser.parse_args()
    logging.disable()
    assert cog(WARM_UP) and peer(WARM_UP)
    print("| Set | Checker | Agrees with the label | False accepts | ms a reply |")
    print("|---|---|---|---|---|")
    for path in arguments.files:
        report(path, arguments.misses)


if __name__ == "__main__":
    main()
