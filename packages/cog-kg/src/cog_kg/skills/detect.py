"""Weighs what the maths and the prose show, and decides which skills a solution uses."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import prod

from attrs import frozen

from cog_kg.skills.context import declined, restated
from cog_kg.skills.cues import Cue, find_cues
from cog_kg.skills.forms import find_forms
from cog_kg.skills.forms.notation import find_notation
from cog_kg.skills.sighting import Sighting, Strength
from cog_notation import Plain, normalise, with_digits, with_operators
from cogcore.types import Span

_CONFIDENCE = {
    Strength.FORM: 0.9,
    Strength.CUE: 0.8,
    Strength.MENTION: 0.6,
    Strength.ECHO: 0.6,
    Strength.STORY: 0.2,
    Strength.HINT: 0.3,
}
_NEVER_ALONE = (Strength.ECHO, Strength.STORY)
_WORDS = re.compile(r"[A-Za-z]+|\d+|[^\W\d_]{1,2}")
_SHORTEST_EXPLANATION = 18
_SIGN = "[=+×÷/^_<>≤≥≠≈±∠△⊥∥∩∪∈≅∼|∫∑√-]"
_SPACE_BY_A_SIGN = re.compile(rf"(?<={_SIGN}) | (?={_SIGN})")


@frozen
class Evidence:
    confidence: float
    spans: tuple[Span, ...]


@frozen
class _Question:
    text: str
    maths: str
    """With words read as maths, and no spaces."""
    cues: frozenset[Cue]


def find_skills(text: str, question: str = "") -> Mapping[str, Evidence]:
    """The skills that `text` uses, by id. Spans index `text`."""
    plain, by_skill = normalise(text), defaultdict(list)
    for sighting, wording in _sightings(plain, _read_question(question), text):
        by_skill[sighting.skill].append((sighting, wording))
    shown = {skill for skill, found in by_skill.items() if _stands_alone(found)}
    # Notation and the question's own words add to an explanation, but a bare answer has them too.
    explains = bool(shown) or len(_WORDS.findall(plain.text, 0, 2000)) >= _SHORTEST_EXPLANATION
    return {
        skill: _evidence([sighting for sighting, _ in found])
        for skill, found in by_skill.items()
        if skill in shown or (explains and any(each.strength != Strength.HINT for each, _ in found))
    }


@lru_cache(maxsize=256)
def _read_question(question: str) -> _Question:
    plain = normalise(question)
    maths = with_operators(with_digits(plain)).text.replace(" ", "")
    return _Question(plain.text, maths, frozenset(cue for cue, *_ in find_cues(_tight(plain).text)))


def _tight(plain: Plain) -> Plain:
    return plain.rewrite(_SPACE_BY_A_SIGN, "")


def _sightings(plain: Plain, question: _Question, source: str) -> Iterator[tuple[Sighting, str]]:
    """Each with its wording, and placed in the original text."""
    turned_down, repeated = declined(plain), restated(plain, question.text)
    worded, tight = with_operators(with_digits(plain)), _tight(plain)
    for sighting in find_forms(worded.text, question.maths):
        placed = _placed(sighting, worded)
        wording = worded.text[sighting.start : min(sighting.end, sighting.start + 40)]
        # "One half" and "three quarters" are said years before fractions are written.
        spoken = placed.skill == "fraction-concept" and source[placed.start : placed.end].isascii()
        if spoken and wording[-2:] in ("/2", "/3", "/4") and source[placed.start].isalpha():
            placed = placed._replace(skill="halves-quarters")
        if placed.start not in turned_down:
            yield placed, wording
    for sighting, wording in _prose_sightings(tight.text, question):
        placed = _placed(sighting, tight)
        if not any(at in turned_down or at in repeated for at in (placed.start, placed.end - 1)):
            yield placed, wording


def _prose_sightings(text: str, question: _Question) -> Iterator[tuple[Sighting, str]]:
    for sighting in find_notation(text):
        wording = text[sighting.start : sighting.end]
        if sighting.strength != Strength.FORM or wording.replace(" ", "") not in question.maths:
            yield sighting, wording
        else:
            yield sighting._replace(strength=Strength.ECHO), wording
    for cue, start, end in find_cues(text):
        if cue not in question.cues:
            yield Sighting(cue.skill, start, end, cue.strength), cue.phrase
        elif cue.strength == Strength.CUE:
            yield Sighting(cue.skill, start, end, Strength.ECHO), cue.phrase


def _placed(sighting: Sighting, plain: Plain) -> Sighting:
    start, end = plain.source_span(sighting.start, sighting.end)
    return Sighting(sighting.skill, start, end, sighting.strength)


def _stands_alone(found: Sequence[tuple[Sighting, str]]) -> bool:
    if any(each.strength in (Strength.FORM, Strength.CUE) for each, _ in found):
        return True
    return len({wording for each, wording in found if each.strength not in _NEVER_ALONE}) > 1


def _evidence(sightings: Sequence[Sighting]) -> Evidence:
    doubt = prod(1 - _CONFIDENCE[each.strength] for each in sightings)
    firm = [each for each in sightings if each.strength != Strength.HINT] or sightings
    spans = {Span(each.start, each.end) for each in firm}
    return Evidence(min(0.99, round(1 - doubt, 2)), tuple(sorted(spans)))
