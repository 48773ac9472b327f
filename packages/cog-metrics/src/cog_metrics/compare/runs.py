"""From two run folders to a comparison."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from attrs import frozen

from cog_metrics.catalogue import headline, metric_names
from cog_metrics.compare.differences import difference, flips, slice_differences, with_verdicts
from cog_metrics.compare.gates import MaxDrops, gates
from cog_metrics.compare.pairing import Pair, pair_cells
from cog_metrics.compare.values import CellComparison, Comparison, Side
from cog_metrics.mismatch import mismatches
from cog_metrics.stored import Cell, answered, by_cell, load_curricula, load_results
from cog_metrics.summary import is_complete
from cogcore.errors import UsageError
from cogcore.run_folder import ITEMS, RunFolder
from cogcore.types import Curriculum, Result


@frozen
class _Run:
    folder: RunFolder
    cells: dict[Cell, list[Result]]
    metrics: list[str]
    curricula: dict[str, Curriculum]
    complete: bool

    @classmethod
    def load(cls, source: RunFolder | Path | str) -> "_Run":
        folder = source if isinstance(source, RunFolder) else RunFolder(source)
        manifest, results = folder.manifest(), load_results(folder)
        return cls(
            folder,
            by_cell(answered(results)),
            metric_names(manifest["settings"], results),
            load_curricula(folder, {result.curriculum for result in results}),
            is_complete(manifest, results),
        )


def compare(
    a: RunFolder | Path | str,
    b: RunFolder | Path | str,
    *,
    metrics: Sequence[str] = (),
    models: Sequence[str] = (),
    tasks: Sequence[str] = (),
    max_drops: MaxDrops | None = None,
) -> Comparison:
    """B against A. The first of `metrics` leads; `models` and `tasks` name A's, then B's."""
    first, second = _Run.load(a), _Run.load(b)
    pairs = pair_cells(first.cells, second.cells, models, tasks)
    if not pairs:
        raise UsageError(
            f"{first.folder.path} and {second.folder.path} have no answered question in common. "
            "Questions are paired by id, so run both on the same data."
        )
    names = list(dict.fromkeys(metrics or first.metrics + second.metrics))
    texts = {row["id"]: row.get("question", "") for row in first.folder.rows(ITEMS)}
    compared = [
        (pair, cell)
        for pair in pairs
        if (cell := _compare_pair(pair, names, bool(metrics), first.curricula, texts))
    ]
    if not compared:
        raise UsageError(f"The runs have nothing to measure for: {', '.join(names)}.")
    return Comparison(
        a=str(first.folder.path),
        b=str(second.folder.path),
        comparisons=with_verdicts([cell for _, cell in compared]),
        gates=tuple(gates([(pair, cell.metric) for pair, cell in compared], max_drops or {})),
        complete=first.complete and second.complete,
        warnings=tuple(_warnings(first, second, pairs, narrowed=bool(models or tasks))),
    )


def _compare_pair(
    pair: Pair,
    names: Sequence[str],
    first_leads: bool,
    curricula: Mapping[str, Curriculum],
    texts: Mapping[str, str],
) -> CellComparison | None:
    whole = {name: found for name in names if (found := difference(name, pair.before, pair.after))}
    sizes = {name: found.n for name, found in whole.items()}
    lead = next(iter(whole), None) if first_leads else headline(sizes, pair.b.task)
    if lead is None:
        return None
    return CellComparison(
        a=pair.a,
        b=pair.b,
        metric=lead,
        differences=(whole.pop(lead), *whole.values(), *slice_differences(lead, pair, curricula)),
        flipped=tuple(flips(lead, pair, texts)),
    )


def _warnings(first: _Run, second: _Run, pairs: Sequence[Pair], narrowed: bool) -> Iterator[str]:
    for kind, detail in mismatches(first.folder, second.folder):
        advice = "" if kind == "data" else " Rescore both alike with `cog score`."
        yield f"The runs differ in {kind} ({detail}).{advice}"
    if retargeted := max(pair.retargeted for pair in pairs):
        yield f"The runs differ in data (items asked for another target grade: {retargeted})."
    for name, run, sides in ("A", first, [p.a for p in pairs]), ("B", second, [p.b for p in pairs]):
        if not run.complete:
            yield f"Run {name} is incomplete, so only the questions that it answered are compared."
        alone = [cell for cell in run.cells if Side(*cell) not in sides]
        if alone and not narrowed:
            cells = ", ".join(f"{cell.model} on {cell.task}" for cell in alone)
            yield f"Only in run {name}, so not compared: {cells}."
