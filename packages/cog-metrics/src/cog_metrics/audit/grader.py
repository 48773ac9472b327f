"""How well a grader agrees with the grades that solutions are labelled with."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from statistics import StatisticsError, correlation

from attrs import evolve

from cog_metrics.audit.figures import Audit, AuditCase, Figures, audit_of, by_language, share
from cog_metrics.grouping import grouped
from cog_metrics.stats.intervals import Statistic
from cogcore.errors import UsageError
from cogcore.scoring.scorer import Answered, Scorer
from cogcore.types import Checked, Item, Reply, Scoring
from cogcore.types.rows import Row


def audit_grader(items: Iterable[Item], scoring: Scoring, worst: int = 10) -> Audit:
    """A solution's label is its own grade, else its item's. No grade counts as a wrong grade."""
    labelled = [
        (item, solution.text, label)
        for item in items
        for solution in item.solutions
        if (label := solution.grade or item.grade)
    ]
    if not labelled:
        raise UsageError(
            "There is nothing to audit. For a grader, rows need solutions with grades. "
            "For a checker, they need an answer, a response and `correct`. "
            "For a labeller, they need labels."
        )
    batch = [
        Answered.of(evolve(item, answer=None), Reply(text), label) for item, text, label in labelled
    ]
    checks = Scorer(scoring).check(batch, inspecting=False)
    cases = [_case(*each, checked) for each, checked in zip(labelled, checks, strict=True)]
    grades = sorted({case.label for case in cases})
    found = audit_of("grader", scoring.grader, cases, _figures, by_language(cases), grades, worst)
    return evolve(found, false_alarms_by_point=_alarms(cases, checks))


def has_grades(item: Item) -> bool:
    return any(solution.grade or item.grade for solution in item.solutions)


def _case(item: Item, text: str, label: int, checked: Checked) -> AuditCase:
    top = max(checked.points, key=lambda point: point.grade, default=None)
    quotes = [text[span.start : span.end] for span in top.evidence[:1]] if top else []
    because = f"{top.name}: {''.join(quotes)[:80]}" if top else "no evidence"
    distance = abs((checked.grade or 0) - label)
    return AuditCase(item, text, label, checked.grade, because, not distance, severity=distance)


def _figures(cases: Sequence[AuditCase]) -> Figures:
    by_question = grouped(cases, lambda case: case.item.id)
    errors = [(c.item.id, None if c.given is None else c.given - c.label) for c in cases]
    return {
        "graded": share((id, error is not None) for id, error in errors),
        "exact": share((id, error == 0) for id, error in errors),
        "within_one": share((id, error in (-1, 0, 1)) for id, error in errors),
        "pairs_in_order": share(
            (id, 0 < (low.given or 0) < (high.given or 0))
            for id, solutions in by_question.items()
            for low, high in combinations(sorted(solutions, key=lambda case: case.label), 2)
            if low.label < high.label
        ),
        "false_alarms": share((id, (error or 0) > 0) for id, error in errors),
        "far_above": share((id, (error or 0) > 1) for id, error in errors),
        "misses": share(
            (id, 0 < (case.given or 0) <= lowest)
            for id, solutions in by_question.items()
            for lowest in [min(case.label for case in solutions)]
            for case in solutions
            if case.label > lowest
        ),
        "correlation": _correlation(cases),
    }


def _correlation(cases: Sequence[AuditCase]) -> Statistic:
    pairs = [(case.label, case.given) for case in cases if case.given]
    try:
        return Statistic(correlation([a for a, _ in pairs], [b for _, b in pairs]), len(pairs))
    except StatisticsError:
        return Statistic(None, len(pairs))


def _alarms(cases: Sequence[AuditCase], checks: Sequence[Checked]) -> tuple[Row, ...]:
    found: Counter[tuple[str, str, str, int]] = Counter()
    alarms: Counter[tuple[str, str, str, int]] = Counter()
    for case, checked in zip(cases, checks, strict=True):
        for point in checked.points:
            key = checked.curriculum, point.id, point.name, point.grade
            found[key] += 1
            alarms[key] += point.grade > case.label
    names = "curriculum", "id", "name", "grade"
    return tuple(
        dict(zip(names, key, strict=True), false_alarms=count, found=found[key])
        for key, count in alarms.most_common()
        if count
    )
