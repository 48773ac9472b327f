"""Grades and checks replies that already exist, with no model and no run folder."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any, Unpack, overload

from attrs import evolve

from cogcore.curricula import curriculum_parts
from cogcore.errors import UsageError
from cogcore.files import refuse_overwrite
from cogcore.plugins import registry
from cogcore.readers import read_items
from cogcore.readers.sources import STANDARD_INPUT, Source, open_source
from cogcore.scoring.pool import ScoringPool
from cogcore.scoring.scorer import BATCH, Answered, Scorer, logged_reply
from cogcore.scoring.turns import each_turn, is_logged_chat
from cogcore.settings.flags import CheckFlags, read_flags
from cogcore.settings.models import scoring_from
from cogcore.spool import batched
from cogcore.terminal import warn
from cogcore.types import Checked, Item

CheckedItem = tuple[Item, Checked]
# Fewer are graded in less time than other processes take to start.
_TEXTS_WORTH_SHARING = 3000

Out = str | Path | None


@overload
def check(
    text: str,
    *,
    question: str = "",
    answer: str | None = None,
    out: Out = None,
    **flags: Unpack[CheckFlags],
) -> Checked: ...
@overload
def check(*, data: Source, out: Out = None, **flags: Unpack[CheckFlags]) -> list[Checked]: ...
def check(
    text: str | None = None,
    *,
    data: Source | None = None,
    question: str = "",
    answer: str | None = None,
    out: Out = None,
    **flags: Unpack[CheckFlags],
) -> Checked | list[Checked]:
    """Grades one reply, or each row of `data`, and checks it where there is an answer.

    A row that is a conversation gives one result for each assistant turn. The keywords are the
    flags of `cog check`: `grade`, `curriculum`, `tolerance`, `allow`, ….
    """
    refuse_overwriting_inputs(out, data, flags)
    checks = Checks(text, data, question, answer, flags)
    found = list(checks)
    if out:
        checks.write(Path(out), found)
    results = [checked for _, checked in found]
    return results if text is None else results[0]


def refuse_overwriting_inputs(out: Out, data: Source | None, flags: Mapping[str, Any]) -> None:
    if out:
        curricula = curriculum_parts(str(flags.get("curriculum", "")))
        refuse_overwrite(out, data, *curricula, flags.get("corrections"))


class Checks:
    """Each text with its result, as they are made. Faults in the input are raised at once."""

    def __init__(
        self,
        text: str | None,
        data: Source | None,
        question: str,
        answer: str | None,
        flags: Mapping[str, Any],
        line_by_line: bool = False,
        on_warning: Callable[[str], None] = warn,
    ) -> None:
        """With `line_by_line`, each line of a pipe is checked before the next is waited for."""
        self._flags = read_flags(flags, CheckFlags)
        self.scorer = Scorer(scoring_from(self._flags))
        self.questions: bool = self._flags.get("questions", False)
        _refuse_mixed(text, data, bool(question) or answer is not None, self.questions)
        self.conversations = self._turns = self._rows = self._unplaced = 0
        self._is_text, self._on_warning = data is None, on_warning
        self._warned: set[str] = set()
        row = {"id": "reply", "response": text, "question": question, "answer": answer}
        encoding = self._flags.get("encoding")
        if line_by_line and data == STANDARD_INPUT and not self._flags.get("workers"):
            self._sources = registry.load("services", "open_standard_input")(encoding)
        else:
            self._sources = iter([open_source([row] if data is None else data, encoding)])
        while not len(self):
            if not self._read_next():
                name = self.source.name if self._rows else "standard input"
                raise UsageError(f"{name} has no assistant turn with any text.")

    def __len__(self) -> int:
        """The number of texts. For a pipe, only those read so far."""
        return self._turns + (self._rows - self.conversations) * (1 + self.questions)

    def __iter__(self) -> Iterator[CheckedItem]:
        yield from self._checked(len(self))
        while self._read_next():
            yield from self._checked(len(self.items))

    def _checked(self, count: int) -> Iterator[CheckedItem]:
        texts = (each for item in self.items for each in self._texts(self._placed(item)))
        workers, is_large = self._flags.get("workers"), count >= _TEXTS_WORTH_SHARING
        batches = batched(map(self._answered, texts), BATCH)
        with closing(ScoringPool(self.scorer, workers, is_large=is_large)) as pool:
            for batch, checks in pool.map(Scorer.check, batches):
                yield from zip((each.item for each in batch), checks, strict=True)

    def _read_next(self) -> bool:
        limit = self._flags.get("limit")
        if self._rows == limit or (source := next(self._sources, None)) is None:
            return False
        self.source, self._unplaced = source, 0
        self.items = read_items(
            source,
            fields=self._flags.get("fields"),
            need="response or solution",
            limit=limit and limit - self._rows,
            check=self._count_and_validate,
            shared_ids=True,
        )
        self._rows += len(self.items)
        self._warn()
        return True

    def _warn(self) -> None:
        """Each line of a pipe would repeat a warning, with only the row's number changed."""
        warnings = (*(() if self._is_text else self.items.warnings), *self._unit_warnings())
        causes = {warning: warning.rpartition(": ")[2] for warning in warnings}
        for warning in (each for each in warnings if causes[each] not in self._warned):
            self._on_warning(warning)
        self._warned.update(causes.values())

    def write(self, out: Path, found: Iterable[CheckedItem]) -> None:
        """`found` is what going through these checks gives."""
        per_row = None if self.conversations else 1 + self.questions
        registry.load("services", "write_checks")(out, self.source, found, per_row)

    def _texts(self, item: Item) -> Iterator[Item]:
        yield from each_turn([item])
        if self.questions and not is_logged_chat(item):
            yield _question_as_text(item)

    def _placed(self, item: Item) -> Item:
        """A unit that was given for every row belongs to the grade that was."""
        given = {name: self._flags[name] for name in ("unit", "term") if name in self._flags}
        return evolve(item, grade=self._target(item), **given) if given else item

    def _target(self, item: Item) -> int | None:
        return self._flags.get("grade") or item.grade

    def _answered(self, item: Item) -> Answered:
        return Answered.of(evolve(item, solutions=()), logged_reply(item), self._target(item))

    def _count_and_validate(self, item: Item) -> None:
        if is_logged_chat(item):
            self.conversations += 1
            self._turns += sum(1 for _ in each_turn([item]))
        if (item := self._placed(item)).unit or item.term:
            self.scorer.curriculum(item)  # A fault in that is not this row's.
            try:
                unit = self.scorer.unit(item, self._target(item))
            except UsageError as error:
                raise ValueError(error.__cause__) from None
            self._unplaced += bool(item.unit and self._target(item) and not unit)

    def _unit_warnings(self) -> Iterator[str]:
        if self._unplaced:
            yield (
                f"The unit of {self._unplaced:,} of {len(self.items):,} rows is not used, so they "
                "are held to their whole grade. Give --curriculum a sequence with that grade's "
                "units; `cog kg export --out sequence.xlsx` writes one to start from."
            )


def _refuse_mixed(text: str | None, data: Source | None, for_text: bool, questions: bool) -> None:
    if (text is None) == (data is None):
        raise UsageError("Give either the text of a reply, or --data with a file of replies.")
    if data is not None and for_text:
        raise UsageError("With --data, each row gives its own question and answer.")
    if data is None and questions:
        raise UsageError("--questions is for --data. To grade one question, give it as the text.")


def _question_as_text(item: Item) -> Item:
    text = "\n".join([item.question, *item.options.values()])
    bare = evolve(item, question="", answer=None, options={}, messages=(), extra={})
    return evolve(bare, id=f"{item.id}#question", response=text)
