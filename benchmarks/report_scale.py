"""Processor time for the summary and report of large made-up runs, and for Chromium to open it.

python benchmarks/report_scale.py [--replies 9600 100000] [--models 8]
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from cogcore.curricula import load_curriculum
from cogcore.runs.folder import reply_row
from cogcore.types import Item, PointUse, Reply, Result, Solution, Span
from cogcore.types.rows import Row, to_line, to_row

# A process of its own, so that imports and peak memory count as they do for a user.
WRITE = """
import resource, sys, time
from cogcore.runs.folder import RunFolder
run, start = RunFolder(sys.argv[1]), time.process_time()
from cog_metrics.summary import write_summary
write_summary(run)
middle = time.process_time()
from cog_metrics.report import write_run_report
write_run_report(run)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
print(middle - start, time.process_time() - middle, peak)
"""
STEPS = {
    "plain": "Next we take the boxes that are left and count them: {a} / {b} + {b} = {c}.\n",
    "LaTeX": "Next we take the boxes that are left: \\(\\frac{{{a}}}{{{b}}} + {b} = {c}\\).\n",
}


def rows(replies: int, models: int, step: str) -> Iterator[tuple[Row, Row, Row]]:
    """Each has five steps of working, four points and a label."""
    dice, points = random.Random(0), list(load_curriculum("ccss").points.values())
    for index, model in product(range(replies // models), range(models)):
        numbers = ({name: dice.randrange(2, 999) for name in "abc"} for _ in range(5))
        text = "".join(step.format(**each) for each in numbers)
        target, used = index % 12 + 1, dice.sample(points, 4)
        above = tuple(point.id for point in used if point.grade > target)
        labels = {"bloom": ["remember", "understand", "apply", "analyze", "create"][index % 5]}
        question, solution = f"How many of {index} boxes are left?", Solution("20 - 8 = 12", target)
        item = Item(f"q{index}", question, "12", solutions=(solution,), labels=labels)
        result = Result(
            id=item.id,
            model=f"model-{model}",
            task="grade",
            target=target,
            grade=max(point.grade for point in used),
            placement="above" if above else "within",
            status="correct" if dice.random() < 0.8 else "wrong",
            extracted="12",
            points=tuple(PointUse(p.id, p.name, p.grade, 0.9, (Span(45, 70),)) for p in used),
            above=above,
            curriculum="ccss",
            labels=labels,
            reference_grade=target,
            reference_points=((points[index % len(points)].id,),),
        )
        yield {} if model else to_row(item), reply_row(result.slot, Reply(text)), to_row(result)


def write_run(folder: Path, replies: int, models: int, step: str) -> None:
    manifest = {"format_version": 1, "settings": {}, "dataset": {"name": "x", "items": replies}}
    (folder / "run.json").write_text(json.dumps(manifest))
    with ExitStack() as stack:
        paths = (folder / f"{name}.jsonl" for name in ("items", "replies", "results"))
        files = [stack.enter_context(path.open("w", encoding="utf-8")) for path in paths]
        for three in rows(replies, models, step):
            for file, row in zip(files, three, strict=True):
                file.write(to_line(row) if row else "")


def seconds_to_open(report: Path) -> float:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.goto(report.as_uri(), timeout=0)
        page.wait_for_selector("#bloom .errorbar", state="attached")
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "TaskDuration")


def measure(replies: int, models: int, style: str) -> str:
    with TemporaryDirectory() as folder:
        write_run(Path(folder), replies, models, STEPS[style])
        printed = subprocess.check_output([sys.executable, "-c", WRITE, folder])
        summary, report, peak = map(float, printed.split())
        page = Path(folder) / "report.html"
        return (
            f"| {replies:,} | {style} | {summary:.1f} s | {report:.1f} s | {peak:.0f} MB "
            f"| {page.stat().st_size / 1e6:.1f} MB | {seconds_to_open(page):.1f} s |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replies", type=int, nargs="+", default=[9600, 100_000])
    parser.add_argument("--models", type=int, default=1)
    given = parser.parse_args()
    print("| Replies | Maths | Summary | Report | Peak memory | File | Opens in |")
    print("|--:|---|--:|--:|--:|--:|--:|")
    for replies in given.replies:
        for style in STEPS:
            print(measure(replies, given.models, style), flush=True)


if __name__ == "__main__":
    main()
