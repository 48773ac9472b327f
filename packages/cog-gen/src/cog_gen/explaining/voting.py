"""Counts the drafts that give each answer, where there is no key to check them against."""

from collections.abc import Sequence

from cog_gen.explaining.attempts import Attempt
from cogcore.interfaces import Checker
from cogcore.types import Item, Submission, Verdict


def count_votes(attempts: Sequence[Attempt], item: Item, checker: Checker) -> list[int]:
    """For each attempt, how many give its answer; 0 if it has none. 0.5 and 1/2 are one answer."""

    def check(attempt: Attempt, key: str) -> Verdict:
        return checker.check([Submission(attempt.reply.text, key, item.question, item.options)])[0]

    # A checker reads an answer only against a key, which tells it what kind to look for.
    any_key = next(iter(item.options), "0")
    answers: list[str] = []
    ballots: list[str | None] = []
    for attempt in attempts:
        ballot = check(attempt, any_key).extracted if attempt.finished else None
        if ballot and ballot not in answers:
            same = (each for each in answers if check(attempt, each).status == "correct")
            ballot = next(same, ballot)
            answers += [] if ballot in answers else [ballot]
        ballots.append(ballot)
    return [ballots.count(ballot) if ballot else 0 for ballot in ballots]
