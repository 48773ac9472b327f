"""Continues a review when another pass of `cog data clean` has rewritten its queue file."""

import json
from collections.abc import Sequence

from attrs import evolve

from cog_review.material import ReviewMaterial, is_flagged
from cog_review.queues import QUEUES
from cog_review.store.cards import add_cards, reviewed_models
from cog_review.store.database import Database, set_setting, setting
from cogcore.types.rows import Row, to_row


def is_next_round(database: Database, material: ReviewMaterial, files: Sequence[str]) -> bool:
    same = setting(database, "sources") == files and setting(database, "queues") == ["cleaning"]
    return same and all(is_flagged(item.extra) for item in material.items)


def add_round(database: Database, material: ReviewMaterial) -> int:
    """Adds the new questions, and takes out undecided ones that have left the queue."""
    rows = database.execute("SELECT position, row FROM items").fetchall()
    known = {_identity(json.loads(row)): position for position, row in rows}
    waiting = {_identity(to_row(item)): item for item in material.items}
    new = [item for identity, item in waiting.items() if identity not in known]
    first = max(known.values(), default=-1) + 1
    stored = (json.dumps(to_row(item)) for item in new)
    database.executemany("INSERT INTO items VALUES (?, ?)", enumerate(stored, first))
    cards = QUEUES["cleaning"].cards(evolve(material, items=new))
    add_cards(database, "cleaning", (evolve(card, item=card.item + first) for card in cards))
    # Last, so that no new card takes the number of one that a browser still shows.
    gone = [[position] for identity, position in known.items() if identity not in waiting]
    database.executemany(
        "DELETE FROM cards WHERE item = ? AND id NOT IN (SELECT card FROM decisions)", gone
    )
    database.executemany(
        "DELETE FROM items WHERE position = ? AND position NOT IN (SELECT item FROM cards)", gone
    )
    set_setting(database, "models", sorted({*reviewed_models(database), *material.models()}))
    return len(new)


def _identity(row: Row) -> tuple[object, ...]:
    return row["id"], row.get("queue"), row.get("checksum"), row.get("question")
