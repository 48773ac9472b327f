"""The data behind the heat map, the curriculum map and the charts. It covers every reply."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from cog_metrics.entries import LeaderboardEntry
from cog_metrics.report.overview import Marks
from cog_metrics.stored import load_curricula
from cogcore.errors import CogError
from cogcore.runs.folder import RunFolder
from cogcore.taxonomies import registered
from cogcore.types import Curriculum, Taxonomy
from cogcore.types.rows import Row

_SCORE_FIELDS = ("metric", "slice", "value", "low", "high", "n", "undecided")
_POINT_FIELDS = ("id", "name", "grade", "category", "subfield", "standard")


def chart_data(entries: Sequence[LeaderboardEntry], marks: Marks, language: str) -> Row:
    used: dict[RunFolder, set[str]] = defaultdict(set)
    for entry in entries:
        used[entry.run].update(point["curriculum"] for point in entry.tallies["points"])
    loaded = {
        run: [pair for pair in load_curricula(run, ids).items() if pair[0] in ids]
        for run, ids in used.items()
    }
    curricula = list(dict.fromkeys(each for found in loaded.values() for each in found))
    return {
        "taxonomies": list(_taxonomies(entries, language)),
        "curricula": [_curriculum(*each) for each in curricula],
        "entries": [
            _entry(entry, at, marks) | {"curricula": [*map(curricula.index, loaded[entry.run])]}
            for at, entry in enumerate(entries)
        ],
    }


def _entry(entry: LeaderboardEntry, at: int, marks: Marks) -> Row:
    scores = [
        [*(getattr(one, field) for field in _SCORE_FIELDS), marks.get((at, one.metric, one.slice))]
        for one in entry.scores
        if one.value is not None
    ]
    names = {"label": entry.label, "task": entry.cell.task, "headline": entry.headline}
    return {**names, "scores": scores, **entry.tallies}


def _curriculum(id: str, curriculum: Curriculum) -> Row:
    """It has the points of an added subject only where the results name that subject."""
    points = [
        {field: getattr(point, field) for field in _POINT_FIELDS}
        for point in curriculum.points.values()
        if "+" in id or point.id not in curriculum.added
    ]
    name = curriculum.full_name if "+" in id else curriculum.name
    return {"id": id, "name": name, "points": points}


def _taxonomies(entries: Sequence[LeaderboardEntry], language: str) -> Iterator[tuple[str, Row]]:
    """The names and order of their labels. One that no longer loads costs the report only those."""
    slices = (score.slice for entry in entries for score in entry.scores if score.slice)
    for dimension in dict.fromkeys(each.partition("=")[0] for each in slices):
        with suppress(CogError):
            if isinstance(found := registered(dimension), Taxonomy):
                labels = [[label.id, label.name(language)] for label in found.labels.values()]
                yield dimension, {"name": found.name(language), "labels": labels}
