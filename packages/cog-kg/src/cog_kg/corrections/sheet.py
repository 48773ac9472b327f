"""Reads what an editor typed in the correction column of a marked sheet."""

import re
from collections.abc import Sequence

from cog_kg.corrections.matching import CorrectionIndex, normalised
from cog_kg.corrections.quoting import correction_row, false_alarm
from cog_kg.faults import quoted
from cogcore.readers.faults import Faults
from cogcore.scoring.check import Checks
from cogcore.types import Checked, Correction, Curriculum, Item, Point
from cogcore.types.rows import Row

_FALSE_ALARM = re.compile(
    r"(?:(?:false alarm|false|not|no)\b|误报|不是|否)[\s:：]*(?P<point>.*?)[.。]?", re.IGNORECASE
)
_MISSED = re.compile(r"(?P<point>[^:：]+)[:：]\s*[\"“]?(?P<words>.+?)[\"”]?")
_WHERE_TAUGHT = re.compile(r"\s*\([^()]*\)$")
_FORMS = "Write 'no', 'not POINT', or 'POINT: the words that use it'."

_Texts = Sequence[tuple[str, Checked]]
"""A row's solution, and its question if that was graded."""


def corrections_in(checks: Checks) -> list[Row]:
    """Raises with every cell that cannot be used."""
    faults, rows = Faults(checks.source.name), list[Row]()
    for position, (item, texts) in enumerate(_by_row(checks)):
        typed, curriculum = item.extra.get("cog correction"), checks.scorer.curriculum(item)
        lines = [] if typed is None else str(typed).splitlines()
        try:
            for line in filter(None, map(str.strip, lines)):
                rows += _rows(line, texts, curriculum)
        except ValueError as error:
            faults.add(position, f"{checks.source.name}, item {item.id}", error)
    faults.raise_any()
    return rows


def _by_row(checks: Checks) -> Sequence[tuple[Item, _Texts]]:
    rows: list[tuple[Item, list[tuple[str, Checked]]]] = []
    for item, checked in checks:
        if not (rows and item.id == f"{rows[-1][0].id}#question"):
            rows.append((item, []))
        rows[-1][1].append((item.response or "", checked))
    return rows


def _rows(line: str, texts: _Texts, curriculum: Curriculum) -> list[Row]:
    if alarm := _FALSE_ALARM.fullmatch(line):
        return _false_alarms(alarm["point"], texts, curriculum)
    if not (missed := _MISSED.fullmatch(line)):
        raise ValueError(f"the correction {quoted(line)} is not understood. {_FORMS}")
    words, points = missed["words"], _points(missed["point"], curriculum)
    index = CorrectionIndex([Correction(words, "", True)] if normalised(words) else [])
    if not any(index.find(text) for text, _ in texts):
        raise ValueError(f"its text does not hold {quoted(words)}. Copy the words from it.")
    return [correction_row(words, point.id, True, curriculum.id) for point in points]


def _false_alarms(name: str, texts: _Texts, curriculum: Curriculum) -> list[Row]:
    named = [point.id for point in _points(name, curriculum)] if name else []
    rows = [
        row
        for text, checked in texts
        for use in checked.points
        if use.id in (named or checked.above)
        for row in false_alarm(text, use.evidence, use.id, curriculum.id)
    ]
    if not rows:
        what = f"{quoted(name)} is not found" if name else "nothing is flagged"
        raise ValueError(f"{what} in it. Give the flags that `cog check` had, or clear the cell.")
    return rows


def _points(name: str, curriculum: Curriculum) -> list[Point]:
    """The name may be copied from the sheet, where it ends in such as '(grade 7)'."""
    if points := curriculum.named(name) or curriculum.named(_WHERE_TAUGHT.sub("", name.strip())):
        return points
    raise ValueError(f"{curriculum.id} has no point {quoted(name.strip())}. {_FORMS}")
