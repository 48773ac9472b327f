"""Keep, repair or drop a question."""

import re
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_uppercase

from attrs import evolve

from cog_review.masking import without_reasoning
from cog_review.material import ReviewMaterial, is_flagged
from cog_review.queues.base import CardView, Queue, SettledCard
from cog_review.queues.form import Field, Form, RefusedError, normalised, text_field
from cog_review.store.cards import NewCard
from cogcore.readers.keys import letters_named
from cogcore.types import Item, Solution
from cogcore.types.rows import Row, to_row

_FLAG_CODE = re.compile(r"^[a-z_]+: ")


class CleaningQueue(Queue):
    needs = "questions"

    def cards(self, material: ReviewMaterial) -> Iterator[NewCard]:
        for position, item in enumerate(material.items):
            if item.question:
                yield NewCard(position, material.question_fields(item) | _flag_details(item))

    def fields(self, view: CardView) -> list[Field]:
        return [Field.from_words("decision", view.words["cleaning"]["decision"])]

    def read(self, view: CardView, form: Form) -> Row:
        value = super().read(view, form) | {"reason": text_field(form, "reason")}
        original = _content(view.shown)
        if value["decision"] == "keep" and _key(original) is None:
            raise RefusedError("kept_key")
        if value["decision"] == "repair":
            value |= _repair(original, form)
        return value

    def filled(self, view: CardView, value: Row | None) -> Row:
        filled = _content(view.shown) | (value or {})
        letters = _letters(view.shown["options"])
        return filled | {"options": {each: filled["options"].get(each, "") for each in letters}}

    def agreed(self, values: Sequence[Row]) -> bool:
        """Their reasons may differ, and so may the letters that their repairs leave."""
        values = [_relettered(each) if each["decision"] == "repair" else each for each in values]
        return super().agreed([each | {"reason": ""} for each in values])

    def measures(self, value: Row) -> Row:
        return {"decision": value["decision"]}

    def corrected(self, item: Item, outcome: SettledCard) -> Item | None:
        value = outcome.value
        if value["decision"] == "repair":
            item = _repaired(item, _relettered(value))
        if not is_flagged(item.extra):
            return None if value["decision"] == "drop" else item
        # `cog data clean --decisions` reads these fields, and does the dropping itself.
        decided: Row = {"decision": value["decision"], "reviewer": ", ".join(outcome.reviewers)}
        decided |= {"reason": value["reason"]} if value["reason"] else {}
        decided |= {"solutions_reviewed": True} if "solutions" in value else {}
        return evolve(item, extra={**item.extra, **decided})


def _flag_details(item: Item) -> Row:
    lines, twin = str(item.extra.get("flags") or "").splitlines(), item.extra.get("duplicate_of")
    return {
        "flags": [_FLAG_CODE.sub("", line) for line in lines if line.strip()],
        "response": without_reasoning(item.response or "").text,
        "extracted": str(item.extra.get("extracted") or ""),
        "solutions": [each.text for each in item.solutions],
        "twin": {"options": {}, "answer": None} | twin if isinstance(twin, dict) else None,
    }


def _content(shown: Row) -> Row:
    solutions = [*map(normalised, shown.get("solutions", ()))]
    return {
        "question": normalised(shown["question"]),
        "options": {letter: normalised(text) for letter, text in shown["options"].items()},
        "answer": normalised(shown["answer"] or ""),
    } | ({"solutions": solutions} if solutions else {})


def _repaired(item: Item, repair: Row) -> Item:
    """Only solutions that the person saw beside their repair stay. The others are set aside."""
    texts, extra = repair.get("solutions", ()), dict(item.extra)
    solutions = [
        old if text == normalised(old.text) else Solution(text, old.grade)
        for old, text in zip(item.solutions, texts, strict=False)
        if text
    ]
    if unseen := item.solutions[len(texts) :]:
        extra["solutions_before_repair"] = [*map(to_row, unseen)]
    content = {"question": repair["question"], "options": repair["options"]}
    return evolve(
        item, **content, answer=repair["answer"] or None, solutions=tuple(solutions), extra=extra
    )


def _relettered(repair: Row) -> Row:
    """Closes the gap that an emptied option leaves. The key follows its options."""
    if not repair["options"].keys() <= set(ascii_uppercase):
        return repair
    letters = dict(zip(sorted(repair["options"]), ascii_uppercase, strict=False))
    options = {letters[old]: repair["options"][old] for old in letters}
    return repair | {
        "options": options,
        "answer": repair["answer"].translate(str.maketrans(letters)),
    }


def _letters(options: Mapping[str, str]) -> list[str]:
    """With one to spare, since the right answer may be the one that is missing."""
    spare = [each for each in ascii_uppercase if options and each not in options][:1]
    return sorted([*options, *spare])


def _repair(original: Row, form: Form) -> Row:
    options = {each: text_field(form, f"option-{each}") for each in _letters(original["options"])}
    repair: Row = {
        "question": text_field(form, "question"),
        "options": {letter: text for letter, text in options.items() if text},
        "answer": text_field(form, "answer"),
    }
    if "solutions" in original:
        numbers = range(len(original["solutions"]))
        repair["solutions"] = [text_field(form, f"solution-{number}") for number in numbers]
    if not repair["question"] or len(repair["options"]) == 1:
        raise RefusedError("incomplete_repair")
    if (key := _key(repair)) is None:
        raise RefusedError("repaired_key")
    if (repair := repair | {"answer": key}) == original:
        raise RefusedError("unchanged")
    return repair


def _key(content: Row) -> str | None:
    """None where there are options and the key is not their letters."""
    answer, options = str(content["answer"]), content["options"]
    return letters_named(answer, options) if options else answer
