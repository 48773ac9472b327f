"""Writes summary.json: every score with its interval, and the counts beside them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from math import isfinite

from attrs import evolve

from cog_metrics.catalogue import load_metric, metric_names
from cog_metrics.slices import slices
from cog_metrics.stats import mean_interval
from cog_metrics.stats.correlation import correlations
from cog_metrics.stored import (
    Cell,
    answered,
    by_cell,
    load_curricula,
    load_results,
    write_whole,
)
from cog_metrics.tallies import count_grades, count_points, count_replies, count_usage
from cogcore.errors import PluginError
from cogcore.rows import Row, to_row
from cogcore.run_folder import REPLIES, SUMMARY, RunFolder
from cogcore.types import Curriculum, Measurement, Metric, Result, Score

FORMAT_VERSION = 1


def write_summary(run: RunFolder) -> None:
    text = json.dumps(summarise(run), ensure_ascii=False, indent=1)
    write_whole(run.path / SUMMARY, [text, "\n"])


def summarise(run: RunFolder) -> Row:
    manifest, results = run.manifest(), load_results(run)
    metrics = {name: load_metric(name) for name in metric_names(manifest["settings"], results)}
    curricula = load_curricula(run, {result.curriculum for result in results})
    cells = _in_planned_order(by_cell(results), manifest["settings"])
    scores = [
        each
        for cell, rows in cells.items()
        for each in _cell_scores(cell, answered(rows), metrics, curricula)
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


def measure(name: str, metric: Metric, results: Sequence[Result]) -> Measurement:
    """Holds a plugin's metric to its bounds, on which the intervals rely."""
    measured = metric.measure(results) if results else Measurement((), reason="no replies")
    lowest, highest = metric.bounds
    for value in {observation.value for observation in measured.observations}:
        if not (lowest <= value <= highest and isfinite(value)):
            raise PluginError(
                f"The metric '{name}' gave {value}, outside its bounds {metric.bounds}. "
                "Set `bounds` where the metric is defined."
            )
    return measured


def score(cell: Cell, name: str, metric: Metric, results: Sequence[Result]) -> Score:
    measured = measure(name, metric, results)
    observations = measured.observations
    value, low, high = mean_interval(observations, metric.bounds) if observations else [None] * 3
    return Score(
        model=cell.model,
        task=cell.task,
        metric=name,
        value=value,
        low=low if low is not None and isfinite(low) else None,
        high=high if high is not None and isfinite(high) else None,
        n=len(observations),
        left_out=measured.left_out,
        reason=measured.reason or (None if observations else "nothing to measure"),
    )


def _cell_scores(
    cell: Cell,
    results: Sequence[Result],
    metrics: Mapping[str, Metric],
    curricula: Mapping[str, Curriculum],
) -> Iterator[Score]:
    """The whole first, then the slices that have something to measure."""
    whole = [score(cell, name, metric, results) for name, metric in metrics.items()]
    yield from whole
    measurable = [each for each in whole if each.value is not None]
    for part, rows in slices(results, curricula).items():
        for each in measurable:
            if len(rows) < len(results):
                each = score(cell, each.metric, metrics[each.metric], rows)
            if each.value is not None:
                yield evolve(each, slice=str(part))


def _tallies(cells: Mapping[Cell, Sequence[Result]]) -> dict[str, list[Row]]:
    tallies: dict[str, list[Row]] = {"counts": [], "above_points": [], "points": [], "grades": []}
    for cell, results in cells.items():
        points, above_points = count_points(results)
        found = [count_replies(results)], above_points, points, count_grades(answered(results))
        for tally, rows in zip(tallies.values(), found, strict=True):
            tally += [cell._asdict() | row for row in rows]
    tallies["above_points"].sort(key=lambda row: -row["replies"])
    return tallies


def _in_planned_order(cells: dict[Cell, list[Result]], settings: Row) -> dict[Cell, list[Result]]:
    """Results are stored as they arrive, which must not show in the summary."""
    tasks = {str(task): index for index, task in enumerate(settings.get("tasks") or ())}
    order = sorted(cells, key=lambda cell: (cell.model, tasks.get(cell.task, 0), cell.task))
    return {cell: cells[cell] for cell in order}
