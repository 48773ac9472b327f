"""The questions on which a pair differs, and why."""

from collections.abc import Mapping, Sequence

from cog_metrics.compare.pairing import Pair
from cog_metrics.compare.values import Flip
from cog_metrics.scores import mean_value
from cogcore.types import Metric, Result


def flips(metric: Metric, pair: Pair, questions: Mapping[str, str]) -> list[Flip]:
    """The worst first."""
    found = []
    for id, ours in pair.a.questions.items():
        theirs = pair.b.questions[id]
        a, b = mean_value(metric, ours), mean_value(metric, theirs)
        if a is not None and b is not None and abs(a - b) > 1e-9:
            better = (b > a) == metric.higher_is_better
            good, bad = (theirs, ours) if better else (ours, theirs)
            faults = {name: tuple(sorted(of(bad) - of(good))) for name, of in _FAULTS.items()}
            text = questions.get(id, "")
            found.append(Flip(id=id, question=text, a=a, b=b, better=better, **faults))
    return sorted(found, key=lambda flip: (flip.better, -abs(flip.b - flip.a), flip.id))


def _bad_statuses(results: Sequence[Result]) -> set[str]:
    statuses: set[str] = {each.status for each in results if each.status}
    hidden = any(each.placement == "no_evidence" for each in results)
    return statuses - {"correct"} | ({"no_evidence"} if hidden else set())


def _above_names(results: Sequence[Result]) -> set[str]:
    return {point.name for each in results for point in each.points_above}


def _finding_kinds(results: Sequence[Result]) -> set[str]:
    return {finding.kind for each in results for finding in each.findings}


_FAULTS = {"statuses": _bad_statuses, "above": _above_names, "findings": _finding_kinds}
