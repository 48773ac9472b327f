"""Reads a unit as people write it: cm^2, square feet, 千米/时, miles an hour."""

import re

from cog_metrics.checker.values.units import Unit, unit_named

_POWERS = {
    "square": 2,
    "sq": 2,
    "squared": 2,
    "平方": 2,
    "cubic": 3,
    "cu": 3,
    "cubed": 3,
    "立方": 3,
}
_POWER_BEFORE = re.compile(r"(square|sq|cubic|cu)\.? ?|(平方|立方)")
_POWER_AFTER = re.compile(
    r"\^\(?(-?[1-4])\)?(?!\d)|((?<=m)[23]|(?<= s)-[12]|(?<=mol)-1)(?![\d\w]|\.\d)"
    r"| (squared|cubed)\b"
)
_LETTERS = re.compile(r"([°A-Za-zμΩ]{1,16})([- ][A-Za-z]{1,12}\b)?")
_OTHER = re.compile(r"[\u3400-\u9fff]{1,4}|[%‰¢$£€¥₹]")
# Words that only begin like a unit.
_NO_UNIT = re.compile(
    r"in (?!\d{1,2} ?in\b)[\w$(]|A [a-z]{2}|[A-Za-z]'|p\.? ?m\b|seconds? (?:place|graders?)"
    r"|分[成别给为之数子母配]|周长|年级|角[形度]|成[立为本]|里面|时[,候间刻]|安排|升[高到]|折[叠扣]"
)
_GAP = re.compile(r" ?(\()?|-")
_RATE = re.compile(r" ?/ ?|( per | an? | each | every |每)")
_TIMES = re.compile(r" ?× ?| (?=[a-z]{1,3}(?:\^\(?)?-\d)")
_RATE_BEFORE = re.compile(r"每(小时|分钟?|秒钟?|时|天)[^\d,;。]{0,6}$")


def read_unit(text: str, position: int, known: Unit | None) -> tuple[Unit | None, int]:
    """The unit after an amount, and where it ends. `known` is one that stood before it."""
    gap = _GAP.match(text, position + text.startswith("-", position))
    assert gap
    first = _simple(text, gap.end())
    if known and not (first and first[0] == known):
        return _compound(text, known, position)
    if first is None:
        return None, position
    unit, end = _compound(text, *first)
    if not gap[1]:
        return unit, end
    return (unit, end + 1) if text.startswith(")", end) else (known, position)


def unit_before(text: str, start: int, unit: Unit) -> Unit:
    """Chinese puts a rate's time first: 每小时行45千米."""
    rate = _RATE_BEFORE.search(text[max(0, start - 10) : start])
    time = unit_named(rate[1]) if rate and not unit.has("T") else None
    return unit.per(time, incidental=True) if time else unit


def _compound(text: str, unit: Unit, end: int) -> tuple[Unit, int]:
    for _ in range(3):
        if (rate := _RATE.match(text, end)) and (below := _simple(text, rate.end())):
            unit, end = unit.per(below[0], incidental=bool(rate[1]) or unit.is_money), below[1]
        elif (times := _TIMES.match(text, end)) and (beside := _simple(text, times.end())):
            unit, end = unit * beside[0], beside[1]
        else:
            break
    return unit, end


def _simple(text: str, position: int) -> tuple[Unit, int] | None:
    before = _POWER_BEFORE.match(text, position)
    named = _named(text, before.end() if before else position)
    if named is None:
        return None
    unit, end = named
    if before:
        return unit ** _POWERS[before[1] or before[2]], end
    if after := _POWER_AFTER.match(text, end):
        return unit ** (_POWERS[after[3]] if after[3] else int(after[1] or after[2])), after.end()
    return unit, end


def _named(text: str, position: int) -> tuple[Unit, int] | None:
    if _NO_UNIT.match(text, position):
        return None
    if letters := _LETTERS.match(text, position):
        spellings = [letters[0], letters[1]]
    elif other := _OTHER.match(text, position):
        spellings = [other[0][:length] for length in range(len(other[0]), 0, -1)]
    else:
        return None
    for spelling in spellings:
        if unit := unit_named(spelling):
            return unit, position + len(spelling)
    return None
