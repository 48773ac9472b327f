"""The HTML report."""

from html import escape

from cog_metrics.stored import write_whole
from cogcore.run_folder import RunFolder


def write_run_report(run: RunFolder) -> None:
    rows = [
        f"<li>{escape(f'{each.model} {each.task} {each.metric}: {each.value} (n={each.n})')}</li>"
        for each in run.scores()
        if each.slice is None
    ]
    write_whole(run.path / "report.html", ['<!doctype html><meta charset="utf-8"><ul>', *rows])
