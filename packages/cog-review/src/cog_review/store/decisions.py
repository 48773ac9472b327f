"""Appends decisions, and keeps each card's state in step with them."""

import json
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from cog_review.queues import QUEUES
from cog_review.store.cards import Card, State
from cog_review.store.database import Database, set_setting, setting
from cog_review.store.people import Person, Role
from cogcore.types.rows import Row

_STANDING = """
    FROM standing JOIN decisions ON decisions.id = standing.decision
    JOIN people ON people.id = standing.person"""


class ReviewDecision(NamedTuple):
    reviewer: str
    role: Role
    at: str
    value: Row


class DecidedCard(NamedTuple):
    """A card with its current decisions."""

    id: int
    queue: str
    item: int
    state: State
    hidden: Row
    decisions: list[ReviewDecision]

    @property
    def reviews(self) -> list[ReviewDecision]:
        return [each for each in self.decisions if each.role == "reviewer"]

    @property
    def deciding(self) -> list[ReviewDecision]:
        """Those that settled it: the arbiter's, else the reviewers'."""
        rulings = [each for each in self.decisions if each.role == "arbiter"]
        return (rulings or self.decisions) if self.state == "settled" else []


def decide(database: Database, card: Card, person: Person, value: Row | None) -> None:
    """Call inside a transaction. None undoes the decision, and saying it twice changes nothing."""
    if value == standing_value(database, card, person):
        return
    stored = None if value is None else json.dumps(value)
    key = card.id, person.id
    cursor = database.execute(
        "INSERT INTO decisions (card, person, value) VALUES (?, ?, ?)", [*key, stored]
    )
    if value is None:
        database.execute("DELETE FROM standing WHERE card = ? AND person = ?", key)
    else:
        database.execute(
            "REPLACE INTO standing (card, person, decision, queue) VALUES (?, ?, ?, ?)",
            [*key, cursor.lastrowid, card.queue],
        )
    _update_state(database, card.id, card.queue, setting(database, "reviews"))


def set_reviews(database: Database, reviews: int) -> None:
    """Sets how many reviewers each card needs."""
    if reviews != setting(database, "reviews"):
        set_setting(database, "reviews", reviews)
        for card, queue in database.execute("SELECT DISTINCT card, queue FROM standing").fetchall():
            _update_state(database, card, queue, reviews)


def decisions_on(database: Database, card: int) -> list[ReviewDecision]:
    query = f"SELECT name, role, at, value {_STANDING} WHERE standing.card = ? ORDER BY decision"
    return [_decision(*row) for row in database.execute(query, [card])]


def standing_value(database: Database, card: Card, person: Person) -> Row | None:
    query = f"SELECT value {_STANDING} WHERE standing.card = ? AND standing.person = ?"
    return _value(database, query, card, person)


def last_value(database: Database, card: Card, person: Person) -> Row | None:
    """What the person last said of the card, even if they have undone it."""
    query = """SELECT value FROM decisions WHERE card = ? AND person = ? AND value IS NOT NULL
        ORDER BY id DESC LIMIT 1"""
    return _value(database, query, card, person)


def last_decided(database: Database, queue: str, person: Person) -> int | None:
    query = "SELECT card FROM standing WHERE person = ? AND queue = ? ORDER BY decision DESC"
    row = database.execute(f"{query} LIMIT 1", [person.id, queue]).fetchone()
    return int(row[0]) if row else None


def decided_cards(database: Database) -> Iterator[DecidedCard]:
    """Every card that has a decision, in the order of the items."""
    rows = database.execute(f"""
        SELECT cards.id, cards.queue, item, cards.state, hidden, name, role, at, value
        {_STANDING} JOIN cards ON cards.id = standing.card ORDER BY item, cards.id, decision""")
    for (id, queue, item, state, hidden), group in groupby(rows, key=lambda row: row[:5]):
        decisions = [_decision(*row[5:]) for row in group]
        yield DecidedCard(id, queue, item, state, json.loads(hidden), decisions)


def _update_state(database: Database, card: int, queue: str, needed: int) -> None:
    decisions = decisions_on(database, card)
    values = [each.value for each in decisions if each.role == "reviewer"]
    state: State = "settled"
    if len(values) == len(decisions):
        agreed = QUEUES[queue].agreed(values)
        state = "open" if len(values) < needed else "settled" if agreed else "disputed"
    query = "UPDATE cards SET state = ?, reviews = ? WHERE id = ?"
    database.execute(query, [state, len(values), card])
    database.execute("UPDATE standing SET state = ? WHERE card = ?", [state, card])


def _decision(name: str, role: Role, at: str, value: str) -> ReviewDecision:
    return ReviewDecision(name, role, at, json.loads(value))


def _value(database: Database, query: str, card: Card, person: Person) -> Row | None:
    row = database.execute(query, [card.id, person.id]).fetchone()
    return dict(json.loads(row[0])) if row else None
