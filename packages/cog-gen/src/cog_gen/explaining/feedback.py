"""Tells the model what was wrong with a reply, and what to use instead."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.resources import files

from attrs import frozen

from cog_gen.explaining.prompting import render
from cog_gen.explaining.pupil import Pupil
from cog_kg.curriculum.graph import prerequisite_chain
from cog_notation import sentence_spans
from cogcore.types import Checked, Finding, Point, PointUse, Span

_MOST_STEPS = 3
_MOST_FINDINGS = 12
_MOST_SUGGESTIONS = 3
_MOST_CONTEXT = 80
_LONGEST_QUOTE = 240


@frozen
class OffendingStep:
    """A sentence of a reply, and the points in it that the pupil does not know."""

    text: str
    points: tuple[PointUse, ...]


def feedback(text: str, checked: Checked, pupil: Pupil, language: str) -> str:
    """For a reply that does not fit. It reads alike with or without that reply before it."""
    steps = offending_steps(text, checked)[:_MOST_STEPS]
    if not steps:
        return render("no_working", language)
    return render("above", language, steps=steps, methods=suggestions(checked, pupil))


def findings_feedback(text: str, findings: Iterable[Finding], language: str) -> str:
    """Quotes the first few of each kind. Empty if there are none."""
    kinds: dict[str, dict[str, str]] = {}
    for each in findings:
        words = " ".join(text[each.start : each.end].split())[:_LONGEST_QUOTE]
        kinds.setdefault(each.kind, {})[words] = each.message
    listed = {kind: [*found.items()][:_MOST_FINDINGS] for kind, found in kinds.items()}
    return render("findings", language, kinds=listed)


def offending_steps(text: str, checked: Checked) -> list[OffendingStep]:
    """The first use of each point, the highest grade first. Without evidence, no text."""
    by_sentence: dict[str, list[PointUse]] = {}
    for point in sorted(checked.points, key=lambda point: -point.grade):
        if point.id in checked.above:
            sentence = _sentence(text, point.evidence[0]) if point.evidence else ""
            by_sentence.setdefault(sentence, []).append(point)
    return [OffendingStep(sentence, tuple(points)) for sentence, points in by_sentence.items()]


def suggestions(checked: Checked, pupil: Pupil) -> list[Point]:
    """Known ways round the points that are above, else what those points build on."""
    points = pupil.curriculum.points
    above = [points[id] for id in checked.above if id in points]
    # A formula of physics needs a simpler idea, and not another way to do its algebra.
    above = [point for point in above if point.id in pupil.curriculum.added] or above
    found = [each for point in above for each in _alternatives_to(point, pupil)] or [
        need
        for point in above
        for need, _ in prerequisite_chain(points, point.id)
        if need.id in pupil.known
    ]
    return list(dict.fromkeys(found))[:_MOST_SUGGESTIONS]


def ways_round(checked: Checked, pupil: Pupil) -> set[str]:
    """The skills that can stand in for those above the pupil."""
    points = pupil.curriculum.points
    lacked = (skill for id in checked.above if id in points for skill in points[id].skills)
    return {other for skill in lacked for other in _alternatives().get(skill, ())}


def _alternatives_to(point: Point, pupil: Pupil) -> Iterator[Point]:
    for skill in point.skills:
        for other in _alternatives().get(skill, ()):
            yield from [known for known in pupil.knows if other in known.skills][:1]


def _sentence(text: str, span: Span) -> str:
    earliest = max(0, span.start - _MOST_CONTEXT)
    near = text[earliest : span.end + _MOST_CONTEXT]
    ends = [earliest + end for _, end in sentence_spans(near)]
    start = max((at for at in ends if at <= span.start), default=earliest)
    end = min((at for at in ends if at >= span.end), default=span.end)
    return " ".join(text[start:end].split()).rstrip(".。!！?？")[:_LONGEST_QUOTE]


@cache
def _alternatives() -> Mapping[str, list[str]]:
    listed = tomllib.loads((files(__package__) / "alternatives.toml").read_text("utf-8"))
    return {skill: each["use"] for each in listed["alternatives"] for skill in each["instead_of"]}
