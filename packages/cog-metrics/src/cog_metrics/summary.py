"""Writes summary.json: every score with its interval, and the counts beside them."""

import json
from collections.abc import Mapping, Sequence

from cog_metrics.catalogue import metric_names, run_metric
from cog_metrics.scores import cell_scores
from cog_metrics.stats.correlation import correlations
from cog_metrics.stored import Cell, answered, by_cell, load_curricula, load_results
from cog_metrics.tallies import count_grades, count_points, count_replies, count_usage
from cogcore.files import REPLIES, SUMMARY, write_text
from cogcore.runs.folder import RunFolder
from cogcore.types import Result
from cogcore.types.rows import Row, to_row

FORMAT_VERSION = 1


def write_summary(run: RunFolder) -> None:
    text = json.dumps(summarise(run), ensure_ascii=False, indent=1)
    write_text(run.path / SUMMARY, text + "\n", run_file=True)


def summarise(run: RunFolder) -> Row:
    manifest, results = run.manifest(), load_results(run)
    settings = manifest["settings"]
    metrics = {
        name: run_metric(name, settings, results) for name in metric_names(settings, results)
    }
    curricula = load_curricula(run, {result.curriculum for result in results})
    cells = _in_planned_order(by_cell(results), settings)
    scores = [
        each
        for cell, rows in cells.items()
        for each in cell_scores(cell, answered(rows), metrics, curricula)
    ]
    return {
        "format_version": FORMAT_VERSION,
        "scores": [to_row(each) for each in scores],
        "correlations": [to_row(each) for each in correlations(scores)],
        **_tallies(cells),
        "usage": count_usage(run.rows(REPLIES)),
        "complete": is_complete(manifest, results),
    }


def is_complete(manifest: Row, results: Sequence[Result]) -> bool:
    return len(answered(results)) >= max(len(results), manifest.get("requests") or 0)


def _tallies(cells: Mapping[Cell, Sequence[Result]]) -> dict[str, list[Row]]:
    tallies: dict[str, list[Row]] = {"counts": [], "above_points": [], "points": [], "grades": []}
    for cell, results in cells.items():
        points, above_points = count_points(results)
        counts = count_replies(results)
        found = [counts], above_points, points, count_grades(answered(results))
        for tally, rows in zip(tallies.values(), found, strict=True):
            tally += [cell._asdict() | row for row in rows]
    tallies["above_points"].sort(key=lambda row: -row["replies"])
    return tallies


def _in_planned_order(cells: dict[Cell, list[Result]], settings: Row) -> dict[Cell, list[Result]]:
    """Results are stored as they arrive, which must not show in the summary."""
    tasks = {str(task): index for index, task in enumerate(settings.get("tasks") or ())}
    order = sorted(cells, key=lambda cell: (cell.model, tasks.get(cell.task, 0), cell.task))
    return {cell: cells[cell] for cell in order}
