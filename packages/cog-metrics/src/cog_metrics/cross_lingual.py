"""Whether a model answers a question and its translation alike."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations

from cog_notation import normalise, with_digits
from cogcore.types import Measurement, Metric, Observation, Result

TranslatedPair = tuple[Result, Result]


def has_pairs(results: Sequence[Result]) -> bool:
    return bool(_pairs(results))


def _pairs(results: Sequence[Result]) -> list[TranslatedPair]:
    """Checked replies in two languages to one question, at the same target and sample."""
    linked: dict[tuple[object, ...], list[Result]] = defaultdict(list)
    for each in results:
        if each.status is not None and (each.cluster or "").startswith("pair:"):
            # An inferred target comes from a solution, which may differ between the languages.
            target = None if each.task in ("choice", "unconstrained") else each.target
            linked[each.cluster, each.model, each.task, target, each.sample].append(each)
    return [
        (one, other)
        for replies in linked.values()
        for one, other in combinations(replies, 2)
        if one.language != other.language
    ]


def _measure(holds: Callable[[TranslatedPair], bool], results: Sequence[Result]) -> Measurement:
    pairs = _pairs(results)
    observations = tuple(Observation(str(pair[0].cluster), holds(pair)) for pair in pairs)
    left_out = len(results) - len({each.slot for pair in pairs for each in pair})
    reason = "needs checked replies to both items of a translated pair"
    return Measurement(observations, left_out, reason if left_out else None)


def _both_right(pair: TranslatedPair) -> bool:
    return all(each.status == "correct" for each in pair)


def _alike(pair: TranslatedPair) -> bool:
    """Two replies with no answer do not count as agreeing."""
    if any(each.status != "wrong" or not each.extracted for each in pair):
        return _both_right(pair)
    return _plain_answer(pair[0]) == _plain_answer(pair[1])


def _plain_answer(result: Result) -> str:
    """Beside a number, words are its unit, which each language names in its own way."""
    text = with_digits(normalise(result.extracted or "")).text
    return re.sub(r"(?<=\d)(?: [A-Za-z]{2,}| ?[\u3400-\u9fff])+$|\s", "", text)


cross_lingual = Metric(
    partial(_measure, _alike),
    "The share of translated pairs that get the same answer in both languages, right or wrong.",
    applies_to_all=False,
)
both_right = Metric(
    partial(_measure, _both_right),
    "The share of translated pairs that are answered correctly in both languages.",
    applies_to_all=False,
)
