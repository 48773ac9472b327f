"""Where reviewers overruled the grader, as rows of a corrections file."""

from collections.abc import Iterator

from cog_kg.corrections.quoting import correction_row, false_alarm
from cog_notation import reveal_reasoning
from cog_review.queues.base import Schemes
from cog_review.store.cards import card_with
from cog_review.store.database import Database, setting
from cog_review.store.decisions import decided_cards
from cogcore.types import Curriculum, Span
from cogcore.types.rows import Row, from_row


def corrections_in(database: Database) -> Iterator[Row]:
    """From the settled cards of the alignment queue."""
    curricula = from_row(setting(database, "schemes"), Schemes).curricula
    for case in decided_cards(database):
        if case.queue == "alignment" and case.deciding and (card := card_with(database, case.id)):
            yield from _rows(
                card.shown, case.deciding[0].value, curricula[card.shown["curriculum"]]
            )


def _rows(shown: Row, decided: Row, curriculum: Curriculum) -> Iterator[Row]:
    text, proposed = reveal_reasoning(shown["text"]), shown["proposal"]["points"]
    for id, spans in shown["evidence"].items():
        # Where a dataset lists its own points, the grader's others start unticked.
        is_rejected = id in proposed or curriculum.points[id].grade > decided["grade"]
        if is_rejected and id not in decided["points"]:
            yield from false_alarm(text, (Span(*span) for span in spans), id, curriculum.id)
    for id in decided["points"]:
        if id not in shown["evidence"] and id not in proposed:
            yield correction_row(text, id, True, curriculum.id)
