"""What a trainer makes its stages from."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from attrs import evolve, frozen

from cog_kg.curriculum.subjects import curriculum_to_record
from cog_train.config import Settings
from cog_train.data.knowledge import knowledge_rows
from cog_train.data.lessons import Lesson, grpo_row, reply_of, without_tags
from cog_train.data.splits import read_splits
from cogcore.engine import Case, Prompt
from cogcore.plugins import registry
from cogcore.scoring.scorer import Answered, Scorer, key_fault
from cogcore.types import Item, Reply, Solution
from cogcore.types.rows import Row


@frozen
class LeftOut:
    id: str
    reason: str
    detail: str = ""


class Material:
    """The training items as rows in TRL's conversational form. It notes what it leaves out.

    `table` names the table whose `data` and `limit` apply.
    """

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._tasks = {name: registry.load("tasks", name) for name in settings.tasks}
        self._scorer = Scorer(settings.scoring)
        self.splits = read_splits(settings)
        self.overshooting: dict[str, None] = {}
        """The ids of items with a solution that the grader places above its label."""
        self.left_out: dict[LeftOut, None] = {}

    def leave_out(self, id: str, reason: str, detail: str = "") -> None:
        self.left_out[LeftOut(id, reason, detail)] = None

    def sft_rows(self, table: str = "sft") -> list[Row]:
        """`prompt` and `completion`. Knowledge points never make up for a lack of solutions."""
        rows = [row for lesson in self._solved(table) for row in lesson.sft_rows()]
        if rows and self.settings.sft.knowledge:
            items = self.splits.training[table]
            for curriculum in dict.fromkeys(map(self._scorer.curriculum, items)):
                rows += knowledge_rows(curriculum, self.settings.prompting)
        return self._sample(rows, table)

    def dpo_rows(self, table: str = "dpo") -> list[Row]:
        """`prompt`, `chosen` and `rejected`."""
        only_higher = self.settings.dpo.rejected == "higher"
        lessons = self._solved(table)
        rows = [row for lesson in lessons for row in lesson.dpo_rows(only_higher=only_higher)]
        return self._sample(rows, table)

    def grpo_rows(self, table: str = "grpo", *, need_grade: bool = True) -> list[Row]:
        """`prompt`, and the columns that the rewards read."""
        rows = []
        for case in self._cases(table, need_key=True):
            curriculum = curriculum_to_record(case.item, self.settings.scoring.curriculum)
            for prompt in self._prompts(case):
                if need_grade and prompt.target is None:
                    self.leave_out(case.item.id, "no grade, and no solution to take one from")
                else:
                    rows.append(grpo_row(case.item, prompt, curriculum))
        return self._sample(rows, table)

    def _solved(self, table: str) -> Iterator[Lesson]:
        for case in self._cases(table, need_key=self.settings.prompting.format == "tagged"):
            if not case.item.solutions:
                self.leave_out(case.item.id, "no solution")
            elif solutions := self._replies(case):
                yield from self._lessons(case, solutions)

    def _lessons(self, case: Case, solutions: Sequence[Solution]) -> Iterator[Lesson]:
        """A grade whose own solutions were all left out does not borrow a lower grade's."""
        lost = {each.grade for each in case.references} - {None, *(s.grade for s in solutions)}
        for prompt in self._prompts(case):
            if prompt.target not in lost:
                lesson = Lesson(case.item.id, prompt, solutions)
                if not lesson.suited:
                    detail = f"grade {prompt.target}"
                    self.leave_out(case.item.id, "no solution within the grade", detail)
                yield lesson

    def _cases(self, table: str, *, need_key: bool) -> Iterator[Case]:
        items = [
            evolve(item, solutions=tuple(map(without_tags, item.solutions)))
            for item in self.splits.training[table]
            if self._has_usable_key(item, need_key)
        ]
        for item, references in zip(items, self._scorer.references(items), strict=True):
            curriculum = self._scorer.curriculum(item)
            yield Case(item, curriculum, self.settings.prompting, partial(tuple, references))

    def _has_usable_key(self, item: Item, needed: bool) -> bool:
        if item.answer is None:
            if needed:
                self.leave_out(item.id, "no answer key")
            return not needed
        if fault := key_fault(self._scorer.checker, item):
            self.leave_out(item.id, "a key that cannot be read", fault)
        return not fault

    def _replies(self, case: Case) -> list[Solution]:
        item, reply_format, worked = case.item, self.settings.prompting.format, []
        answered = [Answered.of(item, Reply(each.text)) for each in item.solutions]
        graded = zip(item.solutions, case.references, self._scorer.verdicts(answered), strict=True)
        for number, (solution, reference, verdict) in enumerate(graded, start=1):
            if verdict and verdict.status == "wrong":
                detail = f"solution {number} gives {verdict.extracted}; the key is {item.answer}"
                self.leave_out(item.id, "a solution that does not end on the key", detail)
            elif solution.text:
                stated = verdict is None or verdict.status == "correct"
                reply = reply_of(solution.text, item, reply_format, states_answer=stated)
                worked.append(Solution(reply, reference.grade))
                used = (case.curriculum.points[id].grade for id in reference.points)
                if max(used, default=0) > (reference.grade or 0):
                    self.overshooting[item.id] = None
        return worked

    def _prompts(self, case: Case) -> Iterator[Prompt]:
        for name, task in self._tasks.items():
            if not (prompts := list(task.prompts(case))):
                self.leave_out(case.item.id, f"the task '{name}' needs {task.needs}")
            yield from prompts

    def _sample(self, rows: list[Row], table: str) -> list[Row]:
        limit = self.settings.tables[table].limit
        if limit is None or limit >= len(rows):
            return rows
        chosen = Random(self.settings.seed).sample(range(len(rows)), limit)
        return [rows[at] for at in sorted(chosen)]
