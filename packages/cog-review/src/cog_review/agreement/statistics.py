"""A review's agreement, win rates and ratings.

Arbiters' rulings are left out, since they are not independent.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from attrs import frozen

from cog_metrics.grouping import grouped
from cog_metrics.stats.agreement import Agreement, Level, agreement_of
from cog_metrics.stats.correlation import pearson
from cog_metrics.stats.intervals import Bounds, Statistic, mean_statistic
from cog_review.queues import QUEUES, pairs, rating
from cog_review.store.database import Database
from cog_review.store.decisions import DecidedCard, decided_cards
from cogcore.types import Observation
from cogcore.types.rows import Row

_WINS = {"a": 1.0, "tie": 0.5, "b": 0.0}


@frozen
class HeadToHead:
    """`a` against `b`. A tie is half a win, and `simpler` above 3 means that `a` is simpler."""

    a: str
    b: str
    task: str
    win_rate: Statistic
    simpler: Statistic
    ease_a: Statistic
    ease_b: Statistic


@frozen
class MeanRating:
    model: str
    task: str
    rating: str
    mean: Statistic


@frozen
class RatingCorrelation:
    """Pearson's r between cards' mean ratings and the metric on the same replies."""

    rating: str
    metric: str
    r: Statistic


@frozen
class ReviewStatistics:
    measures: dict[str, Agreement]
    """By `queue.measure`."""
    pairs: list[HeadToHead]
    ratings: list[MeanRating]
    correlations: list[RatingCorrelation]


def review_statistics(database: Database, level: Level | None = None) -> ReviewStatistics:
    """`level` replaces the usual level of each measure whose values are numbers."""
    queues = grouped(decided_cards(database), lambda case: case.queue)
    cards = (
        (queue, {review.reviewer: review.value for review in case.reviews})
        for queue in QUEUES
        for case in queues.get(queue, ())
    )
    compared, rated = queues.get("pairs", []), queues.get("rating", [])
    return ReviewStatistics(
        _measures(cards, level),
        list(_head_to_heads(compared)),
        list(_mean_ratings(rated)),
        list(_correlations(rated)),
    )


def agreement_of_records(records: Iterable[Mapping[str, Any]]) -> dict[str, Agreement]:
    """From the records that an export leaves in each item's field `review`."""
    return _measures(
        (
            record["queue"],
            {d["reviewer"]: d["value"] for d in record["decisions"] if d["role"] == "reviewer"},
        )
        for record in records
        if record.get("queue") in QUEUES
    )


def _measures(
    cards: Iterable[tuple[str, Mapping[str, Row]]], level: Level | None = None
) -> dict[str, Agreement]:
    """By `queue.measure`. Each card is its queue, and what each reviewer decided."""
    units: dict[tuple[str, Level], dict[int, dict[str, Any]]] = defaultdict(dict)
    for card, (queue, decided) in enumerate(cards):
        for reviewer, decision in decided.items():
            for name, value in QUEUES[queue].measures(decision).items():
                usual = QUEUES[queue].levels.get(name)
                chosen = (level or usual) if usual else "nominal"
                units[f"{queue}.{name}", chosen].setdefault(card, {})[reviewer] = value
    return {name: agreement_of(found.values(), chosen) for (name, chosen), found in units.items()}


def _head_to_heads(decided: Iterable[DecidedCard]) -> Iterator[HeadToHead]:
    for (a, b, task), group in _grouped(decided, "a", "b", "task"):
        wins = [Observation(item, _WINS[side]) for item, side in _values(group, "preferred")]
        means = (_mean(group, name, pairs.SCALE) for name in ("simpler", "ease_a", "ease_b"))
        yield HeadToHead(a, b, task, mean_statistic(wins), *means)


def _mean_ratings(decided: Iterable[DecidedCard]) -> Iterator[MeanRating]:
    for (model, task), group in _grouped(decided, "model", "task"):
        for name in rating.METRICS:
            if (mean := _mean(group, name, rating.SCALE)).n:
                yield MeanRating(model, task, name, mean)


def _correlations(decided: Sequence[DecidedCard]) -> Iterator[RatingCorrelation]:
    for name, metric in rating.METRICS.items() if decided else ():
        rated = [c for c in decided if name in c.reviews[0].value and c.hidden[metric] is not None]
        means = [fmean(review.value[name] for review in case.reviews) for case in rated]
        yield RatingCorrelation(name, metric, pearson(means, [c.hidden[metric] for c in rated]))


def _grouped(
    decided: Iterable[DecidedCard], *names: str
) -> list[tuple[tuple[str, ...], list[DecidedCard]]]:
    return sorted(grouped(decided, lambda case: tuple(case.hidden[name] for name in names)).items())


def _values(decided: Iterable[DecidedCard], name: str) -> list[tuple[str, Any]]:
    """Each with its item, since judgements of one question are not independent."""
    return [
        (str(case.item), review.value[name])
        for case in decided
        for review in case.reviews
        if name in review.value
    ]


def _mean(decided: Iterable[DecidedCard], name: str, scale: Bounds) -> Statistic:
    return mean_statistic([Observation(*each) for each in _values(decided, name)], scale)
