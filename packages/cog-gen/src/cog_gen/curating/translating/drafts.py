"""Asks for the translation of each item."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import evolve

from cog_gen.curating.asking import ask_json, render
from cog_gen.curating.items import right_letters
from cog_gen.curating.reply_fields import LANGUAGE_NAMES, by_letter, fields_of, text_of
from cog_gen.curating.translating.fidelity import given_solutions
from cogcore.engine import Client, Failure, schemas
from cogcore.readers.language import language_of_words
from cogcore.types import Item, Solution
from cogcore.types.rows import Row

OTHER_LANGUAGE = {"en": "zh", "zh": "en"}


def drafts(items: Sequence[Item], client: Client) -> list[Item | Failure]:
    """Each item in the other language, still under its own id."""
    return ask_json(client, "Translating", items, _prompt, _parsed)


def _prompt(item: Item) -> tuple[str, schemas.Schema]:
    source = _source(item)
    return render("translate", OTHER_LANGUAGE[item.language], source=source), _shape_of(source)


def _source(item: Item) -> Row:
    """A key that is letters or maths is copied, so the right option gets no special care."""
    worded_key = not right_letters(item) and language_of_words(item.answer or "")
    fields = {
        "question": item.question,
        "options": dict(item.options),
        "answer": item.answer if worded_key else None,
        "solutions": [each.text for each in given_solutions(item)],
    }
    return {name: value for name, value in fields.items() if value}


def _shape_of(value: Any) -> schemas.Schema:
    if isinstance(value, dict):
        return schemas.record({name: _shape_of(each) for name, each in value.items()})
    if isinstance(value, list):
        return schemas.array(schemas.string(), len(value), len(value))
    return schemas.string()


def _parsed(value: Any, item: Item) -> Item:
    fields, language = fields_of(value), OTHER_LANGUAGE[item.language]
    question = text_of(fields.get("question"), "question", item.question)
    given = by_letter(fields.get("options"), "options", list(item.options))
    options = {
        letter: text_of(given[letter], f"options.{letter}", text)
        for letter, text in item.options.items()
    }
    if _is_untranslated(question, item):
        raise ValueError(f"The question should be in {LANGUAGE_NAMES[language]}.")
    if language == "en" and any(language_of_words(text) == "zh" for text in options.values()):
        raise ValueError("The options should be in English.")
    answer = item.answer
    if "answer" in _source(item):
        answer = text_of(fields.get("answer"), "answer", answer or "")
    translated = evolve(item, question=question, options=options, answer=answer, language=language)
    return evolve(translated, solutions=_solutions(fields, item))


def _is_untranslated(question: str, item: Item) -> bool:
    """Chinese may rightly keep English names and code, so any Chinese in it will do."""
    if item.language == "zh":
        return language_of_words(question) == "zh"
    in_chinese = any(language_of_words(character) == "zh" for character in question)
    return language_of_words(item.question) == "en" and not in_chinese


def _solutions(fields: Mapping[str, Any], item: Item) -> tuple[Solution, ...]:
    ours, texts = given_solutions(item), fields.get("solutions")
    if not ours:
        return ()
    texts = [texts] if isinstance(texts, str) else texts
    if not isinstance(texts, list) or len(texts) != len(ours):
        raise ValueError(f'"solutions" should be a list of {len(ours)}.')
    return tuple(
        evolve(each, text=text_of(text, "solutions", each.text))
        for each, text in zip(ours, texts, strict=True)
    )
