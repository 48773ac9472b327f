"""Converts a file of logged replies to a run's items and replies."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from sys import intern

from attrs import evolve

from cogcore.readers.ids import Suffixes, fingerprint
from cogcore.runs.from_flags import ScoreSettings
from cogcore.runs.item_file import ItemFile
from cogcore.runs.manifest import new_manifest, scoring_versions
from cogcore.runs.reply_log import reply_line
from cogcore.scoring.references import item_grade
from cogcore.scoring.scorer import BATCH, Scorer, logged_reply
from cogcore.spool import Spool, batched
from cogcore.types import Curriculum, Item, Slot
from cogcore.types.rows import Row

_UNNAMED = "logged"


class LoggedReplies:
    """A row may name its `model` and `task`, and give its `finish_reason`.

    Rows with one id are replies to one item, which is stored as the first of them has it.
    """

    def __init__(self, name: str, scorer: Scorer, grade: int | None) -> None:
        self.items = ItemFile(name)
        self.lines = Spool()
        self._scorer = scorer
        self._grade = grade
        self._models: dict[str, None] = {}
        self._tasks: dict[str, None] = {}
        self._curricula: set[Curriculum] = set()
        self._suffixes = Suffixes()
        self._ids: set[str] = set()
        self._samples: Counter[Slot] = Counter()
        self._unnumbered = 0

    def add(self, rows: Iterable[Item]) -> None:
        named = (self._suffixes.with_unique_id(row, _setting(row)) for row in rows)
        for batch in batched(named, BATCH):
            self._curricula.update(map(self._scorer.curriculum, batch))
            self._add_items(batch)
            for row, target in zip(batch, self._targets(batch), strict=True):
                self._scorer.unit(row, target)  # Refuses an unknown one before any scoring.
                self.lines.append(reply_line(self._slot(row, target), logged_reply(row)))

    def warnings(self) -> Iterator[str]:
        if self._unnumbered:
            yield (
                "Rows with the id, model, task and grade of an earlier row count as further "
                f"samples of it: {self._unnumbered:,}. If they are copies, remove them."
            )

    def manifest(self, settings: ScoreSettings) -> Row:
        described = {
            "models": list(self._models),
            "tasks": list(self._tasks),
            "grade": self._grade,
            "samples": max(self._samples.values(), default=1),
            "limit": settings.limit,
            **settings.row(),
        }
        versions = {"prompts": None} | scoring_versions(self._scorer, self._curricula)
        return new_manifest(described, self.items.description(), versions, self._samples.total())

    def _add_items(self, batch: Sequence[Item]) -> None:
        firsts: list[Item] = []
        others: list[Item] = []
        for row in batch:
            (others if row.id in self._ids else firsts).append(row)
            self._ids.add(row.id)
        self.items.add(firsts)
        self.items.add_to_hash(others)

    def _targets(self, batch: Sequence[Item]) -> list[int | None]:
        ungraded = [row for row in batch if not (self._grade or row.grade)]
        inferred = map(item_grade, ungraded, self._scorer.references(ungraded))
        return [self._grade or row.grade or next(inferred) for row in batch]

    def _slot(self, row: Item, target: int | None) -> Slot:
        model, task = (intern(str(row.extra.get(name) or _UNNAMED)) for name in ("model", "task"))
        self._models[model] = self._tasks[task] = None
        first = Slot(row.id, model, task, target)
        sample = self._samples[first]
        self._samples[first] += 1
        self._unnumbered += bool(sample) and "sample" not in row.extra
        return evolve(first, sample=sample) if sample else first


def _setting(row: Item) -> int:
    """What else a reply is judged by. Two models' later turns of one chat differ in this."""
    said = [each for each in row.messages if each.role != "system"]
    unit = (row.unit or row.term) and (row.grade, row.term, row.unit)
    return fingerprint(repr((row.question, row.answer, said, row.curriculum, unit)))
