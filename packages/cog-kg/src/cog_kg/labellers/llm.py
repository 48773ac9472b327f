"""A labeller that asks a chat model, once or for several votes."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from cog_kg.prompting import render
from cogcore.engine import Client, Failure, schemas
from cogcore.errors import UsageError
from cogcore.readers import detect_language
from cogcore.types import Item, Labelled, Labelling, Message, Request, Taxonomy

_SHOWN = 3
"""Examples of each label in the prompt."""
_LONGEST_REASON = 300


class LLMLabeller:
    def __init__(self, taxonomy: Taxonomy, settings: Labelling) -> None:
        if settings.model is None:
            raise UsageError("The llm labeller needs a model, such as --model openai:gpt-4o-mini.")
        if settings.votes > 1 and settings.model.sampling.temperature == 0:
            raise UsageError("At temperature 0 all votes are the same. Raise it, or drop --votes.")
        self._taxonomy, self._votes = taxonomy, settings.votes
        self._client = Client(
            settings.model, cache=settings.cache, concurrency=settings.concurrency
        )
        self._examples = {
            language: {id: _examples(taxonomy, id, language, settings) for id in taxonomy.labels}
            for language in ("en", "zh")
        }

    @property
    def source(self) -> str:
        return f"llm:{self._client.model.spec}"

    def label(self, items: Sequence[Item]) -> list[Labelled]:
        sampling, votes = self._client.model.sampling, self._votes
        schema = schemas.record(
            {
                "reason": schemas.string(_LONGEST_REASON),
                "label": schemas.one_of(self._taxonomy.labels),
                "confidence": {"type": "number"},
            }
        )
        requests = [
            Request((Message("user", prompt),), sampling, sample, json_schema=schema)
            for prompt in map(self._prompt, items)
            for sample in range(votes)
        ]
        answers = self._client.ask_structured(requests, lambda value, _: self._vote(value))
        return [_majority_vote(answers[at : at + votes]) for at in range(0, len(answers), votes)]

    def _prompt(self, item: Item) -> str:
        language = "zh" if item.language == "zh" else "en"
        return render(
            "labeller",
            language,
            taxonomy=self._taxonomy,
            examples=self._examples[language],
            question=item.question_with_options,
        )

    def _vote(self, value: Any) -> Labelled:
        cells = (
            {key.lower(): cell for key, cell in value.items()} if isinstance(value, dict) else {}
        )
        written = cells.get("label")
        label = self._taxonomy.find(str(written)) if isinstance(written, str | int) else None
        if label is None:
            raise ValueError(f'"label" must be one of: {", ".join(self._taxonomy.labels)}.')
        reason = cells.get("reason")
        if not isinstance(reason, str) or not reason.strip():
            raise ValueError('"reason" must be a sentence that says why.')
        return Labelled(label, _confidence(cells.get("confidence")), reason[:_LONGEST_REASON])


def _majority_vote(answers: Sequence[Labelled | Failure]) -> Labelled:
    """A tie goes to the earliest vote. An unreadable vote counts against the confidence."""
    failures = [each for each in answers if isinstance(each, Failure)]
    votes = [each for each in answers if isinstance(each, Labelled)]
    if lost := [each for each in failures if each.request_failed]:
        return Labelled(None, reason=lost[0].reason, request_failed=True)
    if not votes:
        return Labelled(None, reason=failures[0].reason)
    if len(answers) == 1:
        return votes[0]
    label, count = Counter(each.label for each in votes).most_common(1)[0]
    reason = next(each.reason for each in votes if each.label == label)
    return Labelled(label, round(count / len(answers), 2), reason)


def _confidence(written: object) -> float | None:
    """The model's own estimate, if it gave one from 0 to 1."""
    try:
        number = float(str(written))
    except ValueError:
        return None
    return round(number, 2) if 0 <= number <= 1 else None


def _examples(taxonomy: Taxonomy, id: str, language: str, settings: Labelling) -> list[str]:
    """The user's come first, and within each kind those in the item's language."""
    own = [
        each.question_with_options for each in settings.examples if taxonomy.label_of(each) == id
    ]
    kinds = own, taxonomy.labels[id].examples
    in_language = ([each for each in kind if detect_language(each) == language] for kind in kinds)
    chosen = [text for kind, same in zip(kinds, in_language, strict=True) for text in same or kind]
    return [" ".join(text.split()) for text in chosen[:_SHOWN]]
