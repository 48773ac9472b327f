"""Decides which model and task of one run meets which of the other, and on which replies."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product

from attrs import evolve, frozen

from cog_metrics.compare.values import Side
from cog_metrics.stored import Cell
from cogcore.errors import UsageError, unknown_name
from cogcore.types import Result

Cells = Mapping[Cell, Sequence[Result]]


@frozen
class Pair:
    """Both sides hold the same questions."""

    a: Side
    b: Side
    before: list[Result]
    after: list[Result]
    retargeted: int
    """How many questions were asked for other grades in B than in A."""


def pair_cells(
    first: Cells, second: Cells, models: Sequence[str], tasks: Sequence[str]
) -> list[Pair]:
    model_pairs = _match("model", _names(first, "model"), _names(second, "model"), models)
    task_pairs = _match("task", _names(first, "task"), _names(second, "task"), tasks)
    cells = [
        (Cell(model_a, task_a), Cell(model_b, task_b))
        for (model_a, model_b), (task_a, task_b) in product(model_pairs, task_pairs)
    ]
    pairs = [_pair(a, b, first.get(a, ()), second.get(b, ())) for a, b in cells]
    return [pair for pair in pairs if pair.before]


def by_question(results: Iterable[Result]) -> dict[str, list[Result]]:
    questions: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        questions[result.id].append(result)
    return questions


def _names(cells: Cells, kind: str) -> list[str]:
    return sorted({getattr(cell, kind) for cell in cells})


def _match(
    kind: str, first: list[str], second: list[str], chosen: Sequence[str]
) -> list[tuple[str, str]]:
    """Like meets like. Where no name is shared, a lone one meets each of the other run's."""
    if len(chosen) > 2:
        raise UsageError(f"Give --{kind} once for both runs, or twice: for A, then for B.")
    if chosen:
        for name, known, run in ((chosen[0], first, "A"), (chosen[-1], second, "B")):
            if name not in known:
                raise unknown_name(f"{kind} of run {run}", name, known)
        return [(chosen[0], chosen[-1])]
    if shared := [(name, name) for name in first if name in second]:
        return shared
    if min(len(first), len(second)) <= 1:
        return list(product(first, second))
    raise UsageError(
        f"The runs have no {kind} in common: A has {', '.join(first)}; B has {', '.join(second)}. "
        f"Choose one of each with --{kind} NAME_IN_A --{kind} NAME_IN_B."
    )


def _pair(a: Cell, b: Cell, first: Sequence[Result], second: Sequence[Result]) -> Pair:
    before: list[Result] = []
    after: list[Result] = []
    retargeted, theirs = 0, by_question(second)
    for id, ours in by_question(first).items():
        if id in theirs:
            targets = {each.target for each in ours} & {each.target for each in theirs[id]}
            retargeted += not targets
            before += _at(targets, ours, ours[0].cluster)
            after += _at(targets, theirs[id], ours[0].cluster)
    return Pair(Side(*a), Side(*b), before, after, retargeted)


def _at(targets: set[int | None], results: list[Result], cluster: str | None) -> Iterator[Result]:
    """Those at the shared targets, if there are any, clustered as in A."""
    for result in results:
        if not targets or result.target in targets:
            yield result if result.cluster == cluster else evolve(result, cluster=cluster)
