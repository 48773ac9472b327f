"""Turns an item into messages, with the templates in this folder or the user's own."""

from collections.abc import Sequence
from functools import lru_cache

from cog_gen.prompts.templates import SYSTEM, Templates
from cogcore.engine import Case, Prompt, Prompting
from cogcore.types import Item, Message, Point

_ZH_GRADES = (
    *(f"小学{number}年级" for number in "一二三四五六"),
    *(f"初中{number}年级" for number in "七八九"),
    *(f"高中{number}年级" for number in "一二三"),
)


def prompt(task: str, case: Case, target: int | None, points: Sequence[Point] = ()) -> Prompt:
    template, context = f"{task}.{case.item.language}.j2", _context(case, target, points)
    asking = Message("user", _templates(case.prompting).render(template, context))
    return with_system((*_history(case.item), asking), case, target, points)


def with_system(
    messages: Sequence[Message], case: Case, target: int | None, points: Sequence[Point] = ()
) -> Prompt:
    """The user's system prompt, if there is one, takes the place of any among the messages."""
    templates = _templates(case.prompting)  # Refuses a bad folder, even if the task needs none.
    if case.prompting.system:
        system = templates.render(SYSTEM, _context(case, target, points))
        messages = [Message("system", system), *(one for one in messages if one.role != "system")]
    return Prompt(tuple(messages), target)


def _context(case: Case, target: int | None, points: Sequence[Point]) -> dict[str, object]:
    """No template is shown the answer or the solutions."""
    item = case.item
    return {
        "id": item.id,
        "question": item.question,
        "options": item.options,
        "language": item.language,
        "labels": item.labels,
        "curriculum": case.curriculum.name,
        "points": points,
        "format": case.prompting.format,
    } | grade_context(target, item.language)


@lru_cache(maxsize=4)
def _templates(prompting: Prompting) -> Templates:
    return Templates(prompting.templates, prompting.system)


def grade_context(target: int | None, language: str) -> dict[str, object]:
    """Left undefined without a target, so that no prompt ever says "grade None"."""
    if target is None:
        return {}
    if language == "en":
        return {"grade": target, "grade_name": f"grade {target}"}
    named = dict(enumerate(_ZH_GRADES, start=1))
    return {"grade": target, "grade_name": named.get(target, f"{target}年级")}


def _history(item: Item) -> list[Message]:
    """In a chat, the turns before the one that asks the question."""
    asks = [index for index, message in enumerate(item.messages) if message.role == "user"]
    return list(item.messages[: asks[-1]]) if asks else []
