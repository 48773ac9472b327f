"""A rationale in three parts: the knowledge, the deduction, and why each distractor fails."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from attrs import evolve, frozen

from cog_gen.curating.asking import ask_json, render
from cog_gen.curating.items import with_fields
from cog_gen.curating.reply_fields import LANGUAGE_NAMES, by_letter, fields_of, text_of
from cog_gen.curating.revision import Revision
from cog_notation import read
from cogcore.engine import Client, Failure, schemas
from cogcore.readers.keys import key_text, letter_of_text, letters_named
from cogcore.readers.language import language_of_words
from cogcore.scoring.scorer import Answered, Scorer
from cogcore.types import Item, Reply, Solution

_SOURCE = "rationale"


@frozen
class Rationale:
    knowledge: str
    deduction: str
    distractors: Mapping[str, str]
    answer: str


def is_rationale(solution: Solution) -> bool:
    return solution.extra.get("source") == _SOURCE


def add_rationales(
    items: Sequence[Item], client: Client, scorer: Scorer, attempts: int = 1
) -> list[Revision]:
    """The model is never shown the key, so reaching it is a real test of the rationale."""
    done = {item.id: skipped for item in items if (skipped := _skipped(item))}
    pending = [item for item in items if item.id not in done]
    for attempt in range(attempts):
        drafts = ask_json(client, "Explaining", pending, partial(_prompt, attempt), _parsed)
        for item, draft in zip(pending, drafts, strict=True):
            done[item.id] = _judged(item, draft, scorer, client.model.spec)
        pending = [item for item in pending if done[item.id].outcome == "missed"]
    return [done[item.id] for item in items]


def _skipped(item: Item) -> Revision | None:
    if any(map(is_rationale, item.solutions)):
        return Revision(item, "present")
    return Revision(item, "skipped", "It has no key to reach.") if item.answer is None else None


def _prompt(attempt: int, item: Item) -> tuple[str, schemas.Schema]:
    """The schema's bounds stop a model that loops. They are far above what a rationale needs."""
    remark = schemas.string(600)
    fields = {"knowledge": remark, "deduction": schemas.string(1900), "answer": remark}
    if item.options:
        fields["answer"] = schemas.array(schemas.one_of(item.options), len(item.options), 1)
        fields["distractors"] = schemas.record(dict.fromkeys(item.options, remark))
    return render("rationale", item.language, item=item, attempt=attempt), schemas.record(fields)


def _parsed(value: Any, item: Item) -> Rationale:
    fields, source = fields_of(value), " ".join([item.question, *item.options.values()])
    knowledge, deduction = (
        text_of(fields.get(name), name, source) for name in ("knowledge", "deduction")
    )
    if language_of_words(f"{knowledge}\n{deduction}") not in (None, item.language):
        raise ValueError(f"It should be written in {LANGUAGE_NAMES[item.language]}.")
    answer = text_of(key_text(fields.get("answer")), "answer", source)
    if not item.options:
        return Rationale(knowledge, deduction, {}, answer)
    chosen = _chosen(answer, item)
    others = [letter for letter in item.options if letter not in chosen]
    given = by_letter(fields.get("distractors"), "distractors", others)
    reasons = {letter: text_of(given[letter], f"distractors.{letter}", source) for letter in others}
    return Rationale(knowledge, deduction, reasons, ", ".join(chosen))


def _chosen(answer: str, item: Item) -> str:
    if letters := letters_named(answer, item.options) or letter_of_text(answer, item.options):
        return letters
    raise ValueError(f'"answer" should be letters from {", ".join(item.options)}.')


def _judged(item: Item, draft: Rationale | Failure, scorer: Scorer, model: str) -> Revision:
    if isinstance(draft, Failure):
        return Revision.of_failure(item, draft, "rationale_error")
    if miss := _miss(item, draft, scorer):
        return Revision(with_fields(item, rationale_error=miss), "missed", miss)
    written = evolve(item, solutions=(*item.solutions, _solution(item, draft, model)))
    return Revision(with_fields(written, rationale_error=None), "written")


def _miss(item: Item, draft: Rationale, scorer: Scorer) -> str | None:
    """The deduction is checked too: its steps, and any answer of its own that it ends with."""
    turn = scorer.turn(Answered.of(item, Reply(draft.deduction)))
    for step in scorer.inspectors["false_step"](turn) or ():
        return f"The deduction has a false step: {step.message}."
    ending = [each.span for each in read(draft.deduction).sentences[-1:] if each.role == "answer"]
    said = [f"Answer: {draft.answer}", *(draft.deduction[start:] for start, _ in ending)]
    stated, *deduced = scorer.verdicts([Answered.of(item, Reply(each)) for each in said])
    if not stated or stated.status != "correct":
        return f"The rationale reaches {draft.answer}, and the key is {item.answer}."
    if deduced and (own := deduced[0]) and own.status == "wrong":
        return f"The deduction reaches {own.extracted}, and the key is {item.answer}."
    return None


def _solution(item: Item, draft: Rationale, model: str) -> Solution:
    parts = {"knowledge": draft.knowledge, "deduction": draft.deduction}
    distractors = {"distractors": dict(draft.distractors)} if draft.distractors else {}
    text = render("rationale_text", item.language, rationale=draft)
    return Solution(text, extra={"source": _SOURCE, "model": model, **parts, **distractors})
