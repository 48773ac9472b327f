"""Tells the model what was wrong with a reply, and what to use instead."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

from cog_gen.explaining.prompting import render
from cog_gen.explaining.pupil import Pupil
from cog_kg.curriculum.lookup import prerequisite_chain
from cog_notation import sentence_spans
from cogcore.types import Checked, Finding, Point, PointUse, Span

_MOST_STEPS = 3
_MOST_FINDINGS = 12
_MOST_SUGGESTIONS = 3
_MOST_CONTEXT = 80
_LONGEST_QUOTE = 240


def feedback(text: str, checked: Checked, pupil: Pupil, language: str) -> str:
    """For a reply that does not fit. It reads alike with or without that reply before it."""
    steps = _offending_steps(text, checked)[:_MOST_STEPS]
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


def _offending_steps(text: str, checked: Checked) -> list[dict[str, object]]:
    """The sentence that first uses each unknown point, the highest grade first."""
    by_sentence: dict[str, list[PointUse]] = {}
    for point in sorted(checked.points_above, key=lambda point: -point.grade):
        sentence = _sentence(text, point.evidence[0]) if point.evidence else ""
        by_sentence.setdefault(sentence, []).append(point)
    return [{"text": sentence, "points": points} for sentence, points in by_sentence.items()]


def suggestions(checked: Checked, pupil: Pupil) -> list[Point]:
    """Known alternatives to the points that are above, else what those points build on."""
    curriculum, above = pupil.curriculum, pupil.lacks(checked)
    # A formula of physics needs a simpler idea, and not another way to do its algebra.
    above = [point for point in above if point.id in curriculum.added] or above
    skills = alternative_skills(above)
    teaching = ([point for point in pupil.knows if skill in point.skills] for skill in skills)
    found = [points[0] for points in teaching if points] or [
        need
        for point in above
        for need, _ in prerequisite_chain(curriculum.points, point.id)
        if need.id in pupil.known
    ]
    return list(dict.fromkeys(found))[:_MOST_SUGGESTIONS]


def alternative_skills(points: Iterable[Point]) -> list[str]:
    """The skills that can stand in for those of these points."""
    skills = (skill for point in points for skill in point.skills)
    return [other for skill in skills for other in _alternatives().get(skill, ())]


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
