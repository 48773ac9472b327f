"""TRL's rows, from a prompt of `cog run` and the reference solutions that suit its grade."""

import re
from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from cog_notation import split_reasoning
from cogcore.engine import Prompt
from cogcore.types import Format, Item, Solution
from cogcore.types.rows import Row, to_row

_ANSWER_BLOCK = re.compile(r"<answer>(.*?)</answer>", re.DOTALL | re.IGNORECASE)
_TAG = re.compile(r"</?(?:think(?:ing)?|answer)>", re.IGNORECASE)


@frozen
class Lesson:
    id: str
    prompt: Prompt
    solutions: Sequence[Solution]
    """Each with its text as the reply that the model should give."""

    @property
    def suited(self) -> list[Solution]:
        """Those of the target grade, else of the nearest below it. Never one above it."""
        target = self.prompt.target
        grades = {each.grade for each in self.solutions if each.grade}
        if target is None or not grades:
            return list(self.solutions)
        nearest = max((grade for grade in grades if grade <= target), default=0)
        return [each for each in self.solutions if each.grade == nearest]

    def sft_rows(self) -> Iterator[Row]:
        for reply in dict.fromkeys(each.text for each in self.suited):
            yield sft_row(self.id, self.prompt, reply)

    def dpo_rows(self, *, only_higher: bool) -> Iterator[Row]:
        suited = dict.fromkeys(each.text for each in self.suited)
        others = dict.fromkeys(
            each.text
            for each in self.solutions
            if each.grade
            and each.text not in suited
            and (not only_higher or each.grade > (self.prompt.target or 0))
        )
        for chosen in suited:
            for rejected in others:
                replies = {"chosen": _turn(chosen), "rejected": _turn(rejected)}
                yield _asking(self.id, self.prompt) | replies


def grpo_row(item: Item, prompt: Prompt, curriculum: str) -> Row:
    """The prompt, and the columns that the rewards read."""
    return _asking(item.id, prompt) | {
        "answer": item.answer,
        "grade": prompt.target,
        "question": item.question,
        "options": dict(item.options) or None,
        "language": item.language,
        "curriculum": curriculum,
    }


def sft_row(id: str, prompt: Prompt, reply: str) -> Row:
    return _asking(id, prompt) | {"completion": _turn(reply)}


def without_tags(solution: Solution) -> Solution:
    """What a pupil would read, even of a solution that some model wrote with tags."""
    visible, reasoning = split_reasoning(solution.text)
    if reasoning and not _ANSWER_BLOCK.sub("", visible).strip():
        visible = f"{reasoning}\n{visible}"
    return evolve(solution, text=_TAG.sub("", visible).strip())


def reply_of(working: str, item: Item, reply_format: Format, *, states_answer: bool) -> str:
    if reply_format == "tagged":
        return f"<think>\n{working}\n</think>\n<answer>{item.answer}</answer>"
    if states_answer:
        return working
    label = "答案：" if item.language == "zh" else "Answer: "
    return f"{working}\n{label}{item.answer}"


def _asking(id: str, prompt: Prompt) -> Row:
    return {"id": id, "prompt": [to_row(message) for message in prompt.messages]}


def _turn(reply: str) -> list[Row]:
    return [{"role": "assistant", "content": reply}]
