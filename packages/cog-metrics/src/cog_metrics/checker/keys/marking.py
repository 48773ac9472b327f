"""What every shape of key is given and returns, and the search for the statement that counts."""

import re
from fractions import Fraction
from functools import cached_property
from typing import Protocol

from attrs import frozen

from cog_metrics.checker.reading.context import Budget, Context
from cog_metrics.checker.reading.passage import Passage, read_passage
from cog_metrics.checker.reading.salience import Candidate, Sentence, Wanted
from cog_metrics.checker.reading.sentences import Span
from cog_metrics.checker.reading.statements import Statement, statements
from cog_metrics.checker.values.comparison import Comparison

_QUESTION_CHARACTERS = 4_000
_SECOND_LOOKS = 2
_TERSE = 60


@frozen
class Reading:
    extracted: str
    right: bool | None
    """None where only a reader who understands the words could tell."""
    reason: str | None = None
    doubtful: bool = False
    """It may only be a remark, with the answer in the sentence before."""


def hedge(extracted: str) -> Reading:
    return Reading(extracted, right=False, reason="The reply offers more than one answer.")


class Marking:
    """What is known and spent while one reply is checked."""

    def __init__(self, question: str = "") -> None:
        self._question = question[-_QUESTION_CHARACTERS:]
        self.comparison = Comparison(self._question)
        self._budget = Budget()

    @cached_property
    def question(self) -> str:
        """In plain notation."""
        return read_passage(self._question).text

    @cached_property
    def givens(self) -> frozenset[Fraction]:
        numbers = re.findall(r"[0-9]{1,15}(?:\.[0-9]{1,15})?", self._question.replace(",", ""))
        return frozenset(map(Fraction, numbers))

    def candidates(
        self, passage: Passage, wanted: Wanted, *, stated: bool = False
    ) -> list[Candidate]:
        sentence = Sentence(passage, Context(wanted.variables, wanted.kinds, self._budget))
        return sentence.candidates(
            wanted, self.givens if sentence.has_choice else frozenset(), stated=stated
        )

    def restates_question(self, statement: Statement) -> bool:
        said = statement.passage.text.strip(" \n.。")
        return bool(self._question) and len(said) > 15 and said in self.question


class Key(Protocol):
    def read(self, statement: Statement, marking: Marking) -> Reading | None:
        """None if the statement holds no answer of this shape."""


def mark(key: Key, reply: Passage, marking: Marking, *, cut_off: bool = False) -> Reading | None:
    """The reading of the statement that the reply commits to."""
    fallback, looks = None, 0
    for statement in statements(reply, cut_off=cut_off):
        if not statement.marked and marking.restates_question(statement):
            continue
        reading = key.read(statement, marking)
        if reading and not reading.doubtful:
            return reading
        fallback = fallback or reading
        looks += fallback is not None
        if looks > _SECOND_LOOKS:
            break
    return fallback


def mark_answer(key: Key, answer: Passage, marking: Marking) -> Reading | None:
    """For a text that is nothing but an answer, such as what is between answer tags."""
    found = next(statements(answer, cut_off=False), None)
    whole = Statement(answer, Span(0, len(answer.text)), marked=True)
    terse = len(answer.text) <= _TERSE and not re.search(r"[.。]\s*[^\s\d]", answer.text)
    if terse and not (found and found.marked) and (reading := key.read(whole, marking)):
        return reading
    return mark(key, answer, marking)
