"""Chooses the replies that a page holds, where a run has more than fit."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from hashlib import blake2b
from typing import NamedTuple

from cog_metrics.entries import LeaderboardEntry
from cog_metrics.grouping import grouped
from cogcore.files import REPLIES
from cogcore.runs.folder import RunFolder
from cogcore.types.rows import Row

_CHARACTERS_A_REPLY = 4000
"""On average: a run of very long replies shows fewer of them."""


class ReplyKey(NamedTuple):
    entry: int
    id: str
    target: int | None
    sample: int


def keyed_rows(
    entries: Sequence[LeaderboardEntry], read: Callable[[RunFolder], Iterable[Row]]
) -> Iterator[tuple[ReplyKey, Row]]:
    """The rows of each run's replies or results."""
    for run in dict.fromkeys(entry.run for entry in entries):
        cells: dict[tuple[str, str], int]
        cells = {each.cell: at for at, each in enumerate(entries) if each.run == run}
        for row in read(run):
            if (at := cells.get((row["model"], row["task"]))) is not None:
                yield ReplyKey(at, row["id"], row.get("target"), row.get("sample", 0)), row


def for_report(entries: Sequence[LeaderboardEntry], max_replies: int) -> set[ReplyKey]:
    """An example for each link on the page; then whole questions, to stand side by side."""
    sizes = _sizes(entries)
    questions = grouped(sizes, lambda key: key.id)
    examples = [] if _fits(sizes.values(), max_replies) else _examples(entries)
    ids = dict.fromkeys([*(key.id for key in examples), *sorted(questions, key=_shuffled)])
    groups = [*([key] for key in examples), *(questions.get(id, []) for id in ids)]
    return _fill(groups, sizes, max_replies)


def for_comparison(
    entries: Sequence[LeaderboardEntry], changes: Iterable[tuple[str, int, int]], max_replies: int
) -> set[ReplyKey]:
    """Each change is a question's id and two entries."""
    sizes = _sizes(entries)
    replies = grouped(sizes, lambda key: (key.id, key.entry))
    both = (replies.get((id, a), []) + replies.get((id, b), []) for id, a, b in changes)
    return _fill(both, sizes, max_replies)


def _sizes(entries: Sequence[LeaderboardEntry]) -> dict[ReplyKey, int]:
    return {
        key: len(row["response"]) for key, row in keyed_rows(entries, lambda run: run.rows(REPLIES))
    }


def _fits(sizes: Collection[int], max_replies: int) -> bool:
    return len(sizes) <= max_replies and sum(sizes) <= max_replies * _CHARACTERS_A_REPLY


def _fill(
    groups: Iterable[list[ReplyKey]], sizes: dict[ReplyKey, int], max_replies: int
) -> set[ReplyKey]:
    """Takes each group whole, if it fits."""
    chosen: set[ReplyKey] = set()
    space = max_replies * _CHARACTERS_A_REPLY
    for group in groups:
        new = set(group) - chosen
        needed = sum(min(sizes.get(key, 0), 5 * _CHARACTERS_A_REPLY) for key in new)
        if len(chosen) + len(new) <= max_replies and (needed <= space or not chosen):
            chosen |= new
            space -= needed
    return chosen


def _examples(entries: Sequence[LeaderboardEntry]) -> list[ReplyKey]:
    """The same few questions serve as many links as they can."""
    best: dict[tuple[int, int, Hashable], tuple[bytes, int, int, ReplyKey]] = {}
    for key, result in keyed_rows(entries, RunFolder.result_rows):
        candidate = _shuffled(key.id), key.target or 0, key.sample, key
        for priority, subject in _links(result):
            link = priority, key.entry, subject
            best[link] = min(best.get(link, candidate), candidate)
    return [
        best[link][-1] for link in sorted(best, key=lambda link: (link[0], best[link][:3], link[1]))
    ]


def _links(result: Row) -> Iterator[tuple[int, Hashable]]:
    """What leads to this reply, each with its priority."""
    yield 0, (result.get("target"), result.get("grade"), result.get("placement"))
    yield from ((1, id) for id in result.get("above", ()))
    yield from ((2, finding["kind"]) for finding in result.get("findings", ()))
    yield from ((3, point["id"]) for point in result["points"])


def _shuffled(id: str) -> bytes:
    return blake2b(id.encode(errors="replace"), digest_size=8).digest()
