"""Grades and checks replies that already exist, with no model and no run folder."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, overload

from cogcore.engine.flags import SCORE_FLAGS, read_flags, scoring_from
from cogcore.engine.progress import warn
from cogcore.errors import UsageError
from cogcore.readers import read_items
from cogcore.readers.sources import Source
from cogcore.scoring import Answered, Scorer, logged_reply
from cogcore.types import Checked, Item, Scoring, Slot

_BATCH = 256
_NOT_FOR_CHECK = ("metrics", "fail_under", "fail_over", "out", "executor", "workers", "quiet")
_FLAGS = {name: read for name, read in SCORE_FLAGS.items() if name not in _NOT_FOR_CHECK}


@overload
def check(text: str, *, question: str = "", answer: str | None = None, **flags: Any) -> Checked: ...
@overload
def check(*, data: Source, **flags: Any) -> list[Checked]: ...
def check(
    text: str | None = None,
    *,
    data: Source | None = None,
    question: str = "",
    answer: str | None = None,
    **flags: Any,
) -> Checked | list[Checked]:
    """Grades one reply, or each row of `data`, and checks it where there is an answer.

    The keywords are the flags of `cog check`: `grade`, `curriculum`, `tolerance`, `allow`, ….
    """
    checks = Checks(text, data, question, answer, flags)
    results = [checked for _, checked in checks]
    return results if text is None else results[0]


class Checks:
    """Each item with its result, as they are made. Faults in the input are raised at once."""

    def __init__(
        self,
        text: str | None,
        data: Source | None,
        question: str,
        answer: str | None,
        flags: dict[str, Any],
    ) -> None:
        if (text is None) == (data is None):
            raise UsageError("Give either the text of a reply, or --data with a file of replies.")
        if data is not None and (question or answer is not None):
            raise UsageError("With --data, each row gives its own question and answer.")
        settings = read_flags(flags, _FLAGS)
        self.scorer = Scorer(scoring_from(settings, Scoring()))
        self._grade: int | None = settings.get("grade")
        row = {"id": "reply", "response": text, "question": question, "answer": answer}
        self.items = read_items(
            [row] if data is None else data,
            fields=settings.get("fields"),
            need="response",
            limit=settings.get("limit"),
        )
        for warning in self.items.warnings if data is not None else ():
            warn(warning)

    def __iter__(self) -> Iterator[tuple[Item, Checked]]:
        for batch in _batches(self.items):
            checked = self.scorer.check([self._answered(item) for item in batch])
            yield from zip(batch, checked, strict=True)

    def _answered(self, item: Item) -> Answered:
        return Answered(item, Slot(item.id, "", "", self._grade or item.grade), logged_reply(item))


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    rest = iter(items)
    while batch := list(islice(rest, _BATCH)):
        yield batch
