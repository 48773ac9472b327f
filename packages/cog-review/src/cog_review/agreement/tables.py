"""The figures as tables of text, for the terminal and the progress page alike."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from cog_metrics.stats.agreement import Agreement
from cog_metrics.stats.intervals import Statistic
from cog_review.agreement.statistics import ReviewStatistics
from cogcore.types.rows import Row

Naming = Callable[[str], str]

_MOST_KAPPAS = 60


class TextTable(NamedTuple):
    title: str
    note: str
    header: list[str]
    rows: list[list[str]]


def tables(
    found: ReviewStatistics, words: Row, measure: Naming = str, model: Naming = str
) -> list[TextTable]:
    """`measure` and `model` say what to call each. Empty tables are left out."""
    rows = {
        "alpha": [
            [measure(name), _number(each.alpha, ".3f"), words["levels"][each.level], f"{each.n:,}"]
            for name, each in found.measures.items()
        ],
        "pairs": [
            [
                *(model(each.a), model(each.b), each.task, _statistic(each.win_rate, words, ".0%")),
                *(_statistic(mean, words) for mean in (each.simpler, each.ease_a, each.ease_b)),
                f"{each.win_rate.n:,}",
            ]
            for each in found.pairs
        ],
        "ratings": sorted(
            [model(each.model), each.task, words[each.rating], *_counted(each.mean, words)]
            for each in found.ratings
        ),
        "correlations": [
            [words[each.rating], each.metric, *_counted(each.r, words)]
            for each in found.correlations
        ],
        "kappa": _kappas(found.measures, words, measure),
    }
    return [TextTable(**words[name], rows=each) for name, each in rows.items() if each]


def _kappas(measures: Mapping[str, Agreement], words: Row, measure: Naming) -> list[list[str]]:
    rows = [
        [measure(name), " · ".join(kappa.reviewers), _number(kappa.value, ".3f"), f"{kappa.n:,}"]
        for name, each in measures.items()
        for kappa in each.kappa
    ]
    more = len(rows) - _MOST_KAPPAS
    return rows if more <= 0 else [*rows[:_MOST_KAPPAS], [words["more"].format(n=more), "", "", ""]]


def _counted(estimate: Statistic, words: Row) -> list[str]:
    return [_statistic(estimate, words), f"{estimate.n:,}"]


def _statistic(estimate: Statistic, words: Row, form: str = ".2f") -> str:
    if estimate.value is None:
        return _number(None, form)
    value, low, high = (_number(n, form) for n in (estimate.value, estimate.low, estimate.high))
    return str(words["estimate"].format(value=value, low=low, high=high))


def _number(value: float | None, form: str) -> str:
    return "–" if value is None else f"{value:z{form}}".replace("-", "−")
