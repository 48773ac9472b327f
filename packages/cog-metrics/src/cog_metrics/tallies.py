"""The plain counts that stand beside the scores."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from heapq import nsmallest
from math import fsum
from typing import get_args

from cog_metrics.stored import answered, fullest_ids
from cogcore.types import PointUse, Result
from cogcore.types.result import Incomplete
from cogcore.types.rows import Row

_EXAMPLES = 3


def count_replies(results: Sequence[Result]) -> Row:
    incomplete = Counter(result.incomplete for result in results)
    statuses = Counter(result.status for result in results)
    no_key = statuses.pop(None, 0)
    unfit = {(each.id, each.target) for each in results if each.reference_fits is False}
    return {
        "replies": len(results),
        "statuses": dict(sorted(statuses.items())),
        **{kind: incomplete[kind] for kind in get_args(Incomplete)},
        "languages": dict(sorted(Counter(result.language for result in results).items())),
        "no_evidence": sum(not (each.points or each.incomplete) for each in answered(results)),
        "raised": sum(bool(result.raised) for result in results),
        "no_key": no_key,
        "no_target": sum(result.target is None for result in results),
        "unfit_targets": len(unfit),
        "inferred_targets": sum(result.target_inferred for result in results),
    }


def count_grades(results: Iterable[Result]) -> list[Row]:
    """Replies by target grade and grade used."""
    replies = Counter((result.target, result.grade) for result in results)
    above = Counter((each.target, each.grade) for each in results if each.placement == "above")
    return [
        {"target": pair[0], "grade": pair[1], "replies": replies[pair], "above": above[pair]}
        for pair in sorted(replies, key=lambda pair: (pair[0] or 0, pair[1] or 0))
    ]


def count_points(results: Sequence[Result]) -> tuple[list[Row], list[Row]]:
    """Every point that was used, and those that were used above the target grade."""
    named: dict[tuple[str, str], PointUse] = {}
    used: Counter[tuple[str, str]] = Counter()
    overshot: dict[tuple[str, str], list[Result]] = defaultdict(list)
    fullest = fullest_ids(result.curriculum for result in results)
    for result in results:
        for point in result.points:
            key = fullest.get(result.curriculum, ""), point.id
            named[key] = point
            used[key] += 1
            if point.id in result.above:
                overshot[key].append(result)
    return (
        [_point(key[0], named[key], used[key]) for key in sorted(used)],
        [
            _point(key[0], named[key], len(replies)) | _cost(replies)
            for key, replies in sorted(overshot.items())
        ],
    )


def count_usage(reply_rows: Iterable[Row]) -> list[Row]:
    """Cached replies cost nothing this time, so they add no tokens and no cost."""
    requests: Counter[str] = Counter()
    cached: Counter[str] = Counter()
    paid: dict[str, list[tuple[int, int, float | None]]] = defaultdict(list)
    for row in reply_rows:
        requests[row["model"]] += 1
        if row.get("cached"):
            cached[row["model"]] += 1
        elif row.get("finish") != "error":
            tokens = row.get("input_tokens") or 0, row.get("output_tokens") or 0
            paid[row["model"]].append((*tokens, row.get("cost")))
    return [
        {"model": model, "requests": count, "cached": cached[model]} | _spent(paid[model])
        for model, count in sorted(requests.items())
    ]


def _spent(paid: Sequence[tuple[int, int, float | None]]) -> Row:
    costs = [cost for _, _, cost in paid if cost is not None]
    return {
        "input_tokens": sum(tokens for tokens, _, _ in paid),
        "output_tokens": sum(tokens for _, tokens, _ in paid),
        "cost": fsum(costs) if len(costs) == len(paid) else None,
    }


def _point(curriculum: str, point: PointUse, replies: int) -> Row:
    return {
        "curriculum": curriculum,
        "id": point.id,
        "name": point.name,
        "grade": point.grade,
        "replies": replies,
    }


def _cost(replies: Sequence[Result]) -> Row:
    return {
        "correct": sum(reply.status == "correct" for reply in replies),
        "examples": nsmallest(_EXAMPLES, {reply.id for reply in replies}),
    }
