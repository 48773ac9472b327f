"""A card is one thing to decide. This finds the cards that await a person, and counts them."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from attrs import field, frozen

from cog_review.store.database import Database, setting
from cog_review.store.people import Person
from cogcore.types.rows import Row

State = Literal["open", "disputed", "settled"]

_LARGEST_ID = 2**63 - 1


@frozen
class NewCard:
    item: int
    """The position of its item."""
    shown: Row
    hidden: Row = field(factory=dict)
    """What no page may show, such as the model that wrote a reply."""
    rank: float = 0.0
    """The lowest is served first."""


@frozen
class Card:
    """All that pages know of a card."""

    id: int
    queue: str
    state: State
    shown: Row


class QueueProgress(NamedTuple):
    done: int
    left: int


def add_cards(database: Database, queue: str, cards: Iterable[NewCard]) -> None:
    database.executemany(
        "INSERT INTO cards (queue, item, shown, hidden) VALUES (?, ?, ?, ?)",
        ((queue, card.item, json.dumps(card.shown), json.dumps(card.hidden)) for card in cards),
    )


def reviewed_models(database: Database) -> list[str]:
    """A review that was begun by the first release does not list them, but its rows name them."""
    if (listed := setting(database, "models")) is not None:
        return list(listed)
    named = database.execute("""
        SELECT atom FROM cards, json_tree(hidden) WHERE key IN ('a', 'b', 'model')
        UNION SELECT json_extract(row, '$.model') FROM items""")
    return [str(name).partition(" (")[0] for (name,) in named if name]


def card_with(database: Database, id: int) -> Card | None:
    query = "SELECT queue, state, shown FROM cards WHERE id = ?"
    row = database.execute(query, [id]).fetchone() if 0 < id <= _LARGEST_ID else None
    return Card(id, row[0], row[1], json.loads(row[2])) if row else None


def waiting_for(
    database: Database, queue: str, person: Person, after: int, limit: int
) -> Mapping[int, int]:
    """The ids of the next cards, each with how many reviews it has. They wrap round at the end."""
    query = """
        SELECT id, reviews FROM cards WHERE queue = ? AND state = ? AND id > ?
        AND NOT EXISTS (SELECT 1 FROM standing WHERE card = cards.id AND person = ?)
        ORDER BY id LIMIT ?"""
    values = queue, _wanted(person), max(0, min(after, _LARGEST_ID)), person.id, limit
    found = dict(database.execute(query, values).fetchall())
    return waiting_for(database, queue, person, 0, limit) if after and not found else found


def tally(database: Database, queue: str, person: Person) -> QueueProgress:
    query = """SELECT
        (SELECT count(*) FROM standing WHERE person = :person AND queue = :queue),
        (SELECT count(*) FROM cards WHERE queue = :queue AND state = :state)
        - (SELECT count(*) FROM standing WHERE person = :person AND queue = :queue
           AND state = :state)"""
    values = {"person": person.id, "queue": queue, "state": _wanted(person)}
    return QueueProgress(*database.execute(query, values).fetchone())


def states(database: Database) -> Mapping[str, Counter[State]]:
    """For each queue, how many cards are in each state."""
    counts: dict[str, Counter[State]] = defaultdict(Counter)
    query = "SELECT queue, state, count(*) FROM cards GROUP BY queue, state"
    for queue, state, count in database.execute(query):
        counts[queue][state] = count
    return counts


def _wanted(person: Person) -> State:
    return "disputed" if person.is_arbiter else "open"
