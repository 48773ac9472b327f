"""The part of the page that reads without scripts: scores, leaderboard and caveats."""

from collections.abc import Iterator, Mapping, Sequence
from math import isfinite

from attrs import evolve

from cog_metrics.catalogue import run_metric
from cog_metrics.compare.runs import rank_models
from cog_metrics.entries import FAULTS, LeaderboardEntry, entry_positions, run_names
from cog_metrics.figures import is_accuracy, is_percentage
from cog_metrics.mismatch import mismatches
from cog_metrics.pass_at_k import SEPARATOR
from cog_metrics.stats.correlation import correlations
from cogcore.runs.folder import RunFolder
from cogcore.types import Metric
from cogcore.types.rows import Row

Marks = Mapping[tuple[int, str, str | None], str | None]
"""By entry, metric and slice."""

_LEADING = ("ca", "acc", "fit", "above", "gives_answer", "false_step", "evidence")
_CAVEATS = (
    *("error", *FAULTS, "unanswered"),
    *("no_evidence", "raised", "no_key", "inferred_targets", "unfit_targets"),
)


def overview(runs: Sequence[RunFolder], entries: Sequence[LeaderboardEntry], words: Row) -> Row:
    settings = {run: run.manifest()["settings"] for run in runs}
    sources = {name: entry.run for entry in entries for name in entry.overall}
    metrics = {name: run_metric(name, settings[run]) for name, run in sources.items()}
    labelled = (evolve(one, model=each.label) for each in entries for one in each.measured.values())
    return {
        "entries": entries,
        "labels": list(dict.fromkeys(entry.label for entry in entries)),
        "replies": sum(entry.counts["replies"] for entry in entries),
        "metrics": {
            name: _metric(name, metrics[name], words) for name in sorted(metrics, key=_prominence)
        },
        "caveats": [list(_caveats(entry, words)) for entry in entries],
        "boards": list(_boards(entries, metrics)) if len(entries) > 1 else [],
        "correlations": correlations(labelled),
        "warnings": list(_warnings(runs, entries, words)),
        "runs": provenance(runs),
    }


def leader_marks(entries: Sequence[LeaderboardEntry]) -> Marks:
    """As `cog compare` gives them. A ranking in which all are level has no leader to mark."""
    if len({entry.label for entry in entries}) < 2:
        return {}
    at = entry_positions(entries)
    return {
        (at[one.side.run, one.side.model, one.side.task], ranking.metric, ranking.slice): one.mark
        for ranking in rank_models(list(dict.fromkeys(entry.run for entry in entries)))
        for one in ranking.standings
        if not ranking.is_level
    }


def _prominence(name: str) -> int:
    return _LEADING.index(name) if name in _LEADING else len(_LEADING)


def metric_wording(name: str, words: Row) -> dict[str, str]:
    """The title and meaning of a built-in metric."""
    base, _, k = name.partition(SEPARATOR)
    wording = words["metrics"].get(f"{base}_pass" if k else name, {})
    return {key: text.format(k=k) for key, text in wording.items()}


def _metric(name: str, metric: Metric, words: Row) -> Row:
    return {
        **{"title": name, "meaning": metric.description} | metric_wording(name, words),
        "checked": is_accuracy(name),
        "bounds": metric.bounds if all(map(isfinite, metric.bounds)) else None,
        "percentage": is_percentage(name),
        "higher_is_better": metric.higher_is_better,
    }


def _caveats(entry: LeaderboardEntry, words: Row) -> Iterator[tuple[int, str]]:
    counts = entry.counts
    if all(row["target"] is None for row in entry.tallies["grades"]):
        # With no grade to fit, a reply without working loses nothing.
        counts = counts | {"no_evidence": 0}
    for name in _CAVEATS:
        if count := counts.get(name, counts["statuses"].get(name)):
            said = words["caveats"]
            yield count, said[name].format(replies=said["one" if count == 1 else "many"])


def _boards(entries: Sequence[LeaderboardEntry], metrics: Mapping[str, Metric]) -> Iterator[Row]:
    """One for each task, ranked by its headline; a lone model's tasks share one, unranked."""
    lone = len({entry.label for entry in entries}) == 1
    for task in [None] if lone else dict.fromkeys(entry.cell.task for entry in entries):
        rows = [
            (index, each) for index, each in enumerate(entries) if task in (None, each.cell.task)
        ]
        measured = dict.fromkeys(name for _, entry in rows for name in entry.measured)
        leads = min(
            filter(None, (entry.headlines for _, entry in rows)),
            key=lambda names: _prominence(names[0]),
            default=[],
        )
        if not lone:
            rows.sort(key=lambda row: [_standing(row[1], name, metrics[name]) for name in leads])
        yield {"task": task, "leads": leads, "rows": rows, "measured": measured}


def _standing(entry: LeaderboardEntry, name: str, metric: Metric) -> float:
    value = entry.measured[name].value if name in entry.measured else None
    if value is None:
        return float("inf")
    return -value if metric.higher_is_better else value


def _warnings(
    runs: Sequence[RunFolder], entries: Sequence[LeaderboardEntry], words: Row
) -> Iterator[str]:
    names, said = run_names(runs), words["warnings"]
    for run in dict.fromkeys(entry.run for entry in entries if not entry.complete):
        yield said["incomplete"].format(run=names[run])
    if not entries:
        yield said["empty"]
    for other in runs[1:]:
        if kinds := [said[each.kind] for each in mismatches(runs[0], other)]:
            what = words["comma"].join(kinds)
            yield said["differ"].format(first=names[runs[0]], second=names[other], what=what)


def provenance(runs: Sequence[RunFolder]) -> list[Row]:
    return [_provenance(run, name) for run, name in run_names(runs).items()]


def _provenance(run: RunFolder, name: str) -> Row:
    """Chosen fields only: settings hold prompts, paths and addresses, and reports get mailed."""
    manifest = run.manifest()
    scoring, versions = manifest["settings"].get("scoring") or {}, manifest.get("versions") or {}
    curricula = versions.get("curriculum") or {}
    return {
        "name": name,
        "dataset": str(manifest["dataset"]["name"]).replace("\\", "/").rpartition("/")[2],
        "questions": manifest["dataset"]["items"],
        "curricula": list(curricula),
        "facts": {
            "curriculum": ", ".join(f"{id} {version}" for id, version in curricula.items()),
            "grader": _versioned("grader", scoring, versions),
            "checker": _versioned("checker", scoring, versions),
            "tolerance": scoring.get("tolerance"),
            "allow": ", ".join(scoring.get("allow") or ()),
        },
    }


def _versioned(part: str, scoring: Row, versions: Row) -> str:
    return f"{scoring.get(part) or ''} {versions.get(part) or ''}".strip()
