"""The rows of a leaderboard: each model on each task, over one run or several."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from attrs import evolve, frozen

from cog_metrics.catalogue import headlines
from cog_metrics.stored import Cell
from cog_metrics.summary import FORMAT_VERSION, summarise
from cogcore.files import SUMMARY
from cogcore.runs.folder import RunFolder
from cogcore.types import Score
from cogcore.types.rows import Row, from_row

Runs = Iterable[RunFolder | Path | str]

FAULTS = ("undecided", "truncated", "empty", "refused", "reasoning_only")
"""The replies that are counted beside every score."""

_TALLIES = ("counts", "grades", "points", "above_points")


@frozen
class LeaderboardEntry:
    run: RunFolder
    cell: Cell
    label: str
    """The model, and the run too where that alone would not tell entries apart."""
    scores: tuple[Score, ...]
    tallies: dict[str, list[Row]]
    complete: bool

    @property
    def overall(self) -> dict[str, Score]:
        return {score.metric: score for score in self.scores if score.slice is None}

    @property
    def measured(self) -> dict[str, Score]:
        return {name: score for name, score in self.overall.items() if score.value is not None}

    @property
    def headlines(self) -> list[str]:
        return headlines({name: score.n for name, score in self.measured.items()}, self.cell.task)

    @property
    def headline(self) -> str | None:
        return next(iter(self.headlines), None)

    @property
    def counts(self) -> Row:
        return self.tallies["counts"][0]

    @property
    def faults(self) -> dict[str, int]:
        return fault_counts(self.counts)


def fault_counts(counts: Row) -> dict[str, int]:
    return {name: counts.get(name, counts["statuses"].get(name, 0)) for name in FAULTS}


def entry_positions(entries: Sequence[LeaderboardEntry]) -> dict[tuple[str, str, str], int]:
    """By run, model and task."""
    return {(str(each.run.path), *each.cell): at for at, each in enumerate(entries)}


def distinct_runs(runs: Runs) -> list[RunFolder]:
    folders = [run if isinstance(run, RunFolder) else RunFolder(run) for run in runs]
    return list({folder.path.resolve(): folder for folder in folders}.values())


def load_entries(runs: Sequence[RunFolder]) -> list[LeaderboardEntry]:
    entries = [entry for run in runs for entry in _entries_of(run)]
    repeated = {cell.model for cell, n in Counter(each.cell for each in entries).items() if n > 1}
    names = run_names(runs)
    return [
        evolve(entry, label=f"{entry.label} ({names[entry.run]})")
        if entry.label in repeated
        else entry
        for entry in entries
    ]


def run_names(runs: Sequence[RunFolder]) -> dict[RunFolder, str]:
    """The shortest ends of their paths that differ, so that a mailed report shows little else."""
    paths = [run.path.resolve().parts for run in runs]
    depth = 1
    while len({parts[-depth:] for parts in paths}) < len(set(paths)):
        depth += 1
    return {run: "/".join(parts[-depth:]) for run, parts in zip(runs, paths, strict=True)}


def _summary(run: RunFolder) -> Row:
    """The stored one, unless it is missing or not in this version's form."""
    run.manifest()  # Refuses a folder that is not a run, or is a newer one.
    stored = run.summary() if (run.path / SUMMARY).exists() else {}
    current = stored.get("format_version") == FORMAT_VERSION and stored.keys() > {*_TALLIES}
    usable = current and "scores" in stored and all("refused" in row for row in stored["counts"])
    return stored if usable else summarise(run)


def _entries_of(run: RunFolder) -> Iterator[LeaderboardEntry]:
    summary = _summary(run)
    rows: dict[Cell, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for kind in ("scores", *_TALLIES):
        for row in summary[kind]:
            rows[Cell(row.pop("model"), row.pop("task"))][kind].append(row)
    for cell, kinds in rows.items():
        scores = tuple(from_row(row | cell._asdict(), Score) for row in kinds["scores"])
        tallies = {kind: kinds[kind] for kind in _TALLIES}
        yield LeaderboardEntry(run, cell, cell.model, scores, tallies, summary["complete"])
