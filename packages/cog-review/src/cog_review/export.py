"""The corrected dataset, and the log of decisions."""

import json
from collections.abc import Iterator, Sequence

from attrs import evolve

from cog_metrics.grouping import grouped
from cog_review.queues import QUEUES
from cog_review.queues.base import SettledCard
from cog_review.store.database import Database
from cog_review.store.decisions import DecidedCard, decided_cards
from cogcore.types import Item, Solution
from cogcore.types.rows import Row, from_row

FORMAT_VERSION = 1


def log_rows(database: Database) -> Iterator[Row]:
    rows = database.execute("""
        SELECT json_extract(row, '$.id'), queue, card, name, role, at, value
        FROM decisions JOIN cards ON cards.id = card JOIN people ON people.id = person
        JOIN items ON position = item ORDER BY decisions.id""")
    names = "id", "queue", "card", "reviewer", "role", "at"
    for *row, value in rows:
        yield dict(zip(names, row, strict=True), undo=not value, value=value and json.loads(value))


def corrected_items(database: Database, *, settled_only: bool) -> Iterator[Item]:
    """With `settled_only`, nothing is given that people have not settled."""
    by_item = grouped(decided_cards(database), lambda case: case.item)
    for position, row in database.execute("SELECT position, row FROM items ORDER BY position"):
        item, decided = from_row(json.loads(row), Item), by_item.pop(position, [])
        if settled_only and not any(case.deciding for case in decided):
            continue
        if corrected := _corrected(item, decided):
            yield evolve(corrected, solutions=_kept(item, corrected, settled_only))


def _corrected(item: Item, decided: Sequence[DecidedCard]) -> Item | None:
    if not decided:
        return item
    for case in decided:
        if case.deciding:
            reviewers = [each.reviewer for each in case.deciding]
            outcome = SettledCard(case.deciding[0].value, case.hidden, reviewers)
            if not (corrected := QUEUES[case.queue].corrected(item, outcome)):
                return None
            item = corrected
    earlier = item.extra.get("review")
    records = [*(earlier if isinstance(earlier, list) else []), *map(_record, decided)]
    return evolve(item, extra={**item.extra, "review": records})


def _kept(item: Item, corrected: Item, settled_only: bool) -> tuple[Solution, ...]:
    """A wrong reply's grade can test a grader, but the reply is no reference solution."""
    if settled_only:
        return tuple(s for s in corrected.solutions if s.grade and "reviewed_by" in s.extra)
    own = len(item.solutions)
    replies = corrected.solutions[own:]
    usable = (each for each in replies if each.grade and each.extra["status"] in ("correct", None))
    return *corrected.solutions[:own], *usable


def _record(case: DecidedCard) -> Row:
    return {
        "format_version": FORMAT_VERSION,
        "queue": case.queue,
        "card": case.id,
        **case.hidden,
        "state": case.state,
        "decided_by": [each.reviewer for each in case.deciding],
        "decisions": [each._asdict() for each in case.decisions],
    }
