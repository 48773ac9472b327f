"""A question, with whatever is known about it."""

from collections.abc import Mapping
from typing import Any

from attrs import field, frozen


@frozen
class Message:
    role: str
    content: str


@frozen
class Solution:
    """A reference solution. `points` are curriculum point ids that the dataset gives for it."""

    text: str
    grade: int | None = None
    points: tuple[str, ...] = ()
    extra: Mapping[str, Any] = field(factory=dict)


@frozen
class Item:
    """One row of a dataset. Fields that cog does not know are kept in `extra`."""

    id: str
    question: str = ""
    answer: str | None = None
    options: Mapping[str, str] = field(factory=dict)
    grade: int | None = None
    language: str = "en"
    curriculum: str | None = None
    solutions: tuple[Solution, ...] = ()
    labels: Mapping[str, str] = field(factory=dict)
    messages: tuple[Message, ...] = ()
    response: str | None = None
    unit: str | None = None
    """How far into its grade the pupil is. It counts only with a curriculum that has units."""
    term: str | None = None
    extra: Mapping[str, Any] = field(factory=dict)

    @property
    def pair(self) -> str | None:
        """Shared by a question and its translation."""
        pair = self.extra.get("pair")
        return None if pair in (None, "") else str(pair)

    @property
    def question_with_options(self) -> str:
        options = (f"{letter}. {text}" for letter, text in self.options.items())
        return "\n".join([self.question, *options])
