"""Joins "x < -1 or x > 6" into one region, and reads inequalities that are put in words."""

import re
from collections.abc import Sequence

from attrs import evolve

from cog_metrics.checker.reading import cues
from cog_metrics.checker.reading.context import Context
from cog_metrics.checker.reading.mentions import Mention
from cog_metrics.checker.values.kinds import Group, Region
from cog_metrics.checker.values.regions import as_region, bounded_by, intersection, union

_UNION = re.compile(r",? ?(?:∪|U|or|或者?) ?(?:[a-z] ?∈ ?)?")
_BOTH = re.compile(r",? ?(?:and|but|∩|且|并且|和|,|、| ) ?")
_BOUNDS = {
    "≥": cues.phrases(
        "(?:greater|more|larger) than or equal to|at least|not? less than",
        "大于或?等于|不[小少低]于|至少",
        then=" ?$",
    ),
    "≤": cues.phrases(
        "(?:less|smaller) than or equal to|at most|not? (?:more|greater) than",
        "小于或?等于|不[大多高]于|不超过|[至最]多",
        then=" ?$",
    ),
    "≠": cues.phrases("except|not equal to", "不等于", then=" ?$"),
    ">": cues.phrases("(?:greater|more|larger|bigger) than", "大于|超过", then=" ?$"),
    "<": cues.phrases("(?:less|smaller|fewer) than", "小于", then=" ?$"),
}
_LONE_SIGN = re.compile(r"(?:^ ?|\bis |[是为])([<≤≥≠]|(?<=.)>) ?$")
_STATED_BOUND = re.compile(
    r"(?:^|\b(?:is|be) |[是为])(?:(?:greater|more|less|fewer) than |[大小]于)$"
)


def join_regions(text: str, mentions: Sequence[Mention], context: Context) -> list[Mention]:
    joined: list[Mention] = []
    for mention in mentions:
        mention = _with_bound(text, mention, joined[-1].end if joined else 0, context)
        both = _join(text, joined[-1], mention, context) if joined else None
        if both:
            joined[-1] = both
        else:
            joined.append(mention)
    return joined


def _with_bound(text: str, mention: Mention, reached: int, context: Context) -> Mention:
    """For a key that is a number, "at least 12" may be it, but "more than 12" is not."""
    lead = text[max(reached, mention.start - 30) : mention.start]
    if mention.quantity and not mention.worked and (lone := _LONE_SIGN.search(lead)):
        region = bounded_by(lone[1], mention.quantity.amount)
        return (
            evolve(mention, shown=f"{lone[1]} {mention.shown}", forms=(region,))
            if region
            else mention
        )
    if mention.quantity is None or not (Region in context.expects or _STATED_BOUND.search(lead)):
        return mention
    for sign, pattern in _BOUNDS.items():
        if (words := pattern.search(lead)) and (
            region := bounded_by(sign, mention.quantity.amount)
        ):
            start = mention.start - len(words[0])
            return evolve(mention, start=start, shown=words[0] + mention.shown, forms=(region,))
    return mention


def _join(text: str, left: Mention, right: Mention, context: Context) -> Mention | None:
    gap = text[left.end : right.start]
    either = _UNION.fullmatch(gap)
    if not (either or _BOTH.fullmatch(gap)) or (
        left.name and right.name and left.name != right.name
    ):
        return None
    sure = "∪" in gap or (Region in context.expects and Group not in context.expects)
    first, second = _region(left, sure), _region(right, sure)
    if first is None or second is None:
        return None
    common = intersection(first, second)
    # Intervals are often listed with "and"; inequalities joined by it must both hold.
    listed = (
        not common.intervals and not (left.worked and "and" in gap) and not set(gap) & set("且∩")
    )
    region = union([first, second]) if either or listed else common
    shown = f"{left.shown}{gap}{right.shown}"
    return evolve(left, end=right.end, shown=shown, forms=(region,), noun="")


def _region(mention: Mention, sure: bool) -> Region | None:
    """Two pairs in round brackets are more likely points."""
    value = mention.forms[0]
    if (
        isinstance(value, Group)
        and value.brackets == "()"
        and not sure
        and "∞" not in mention.shown
    ):
        return None
    return as_region(value) if isinstance(value, Group | Region) else None
