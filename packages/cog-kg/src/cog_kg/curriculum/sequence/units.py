"""Finds a teaching sequence's units by the names that people give them."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache

from cog_notation import read_number
from cogcore.readers.cells import shown
from cogcore.types import Curriculum, Unit

_ENGLISH = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_NUMBERED = re.compile(
    rf"""(?:(?:unit|chapter|module|topic|lesson|week|term|semester|quarter|ch|[umtsq]|单元|第)
    [ .#-]*)?
    (?P<number>\d{{1,4}}(?:\.\d{{1,4}})*(?![a-z\d]|-[a-z])|(?:{_ENGLISH})(?=$|:)
    |[一二三四五六七八九十]{{1,3}}(?=$|单元|章|学期|[ 、.:]))
    (?:单元|章|学期)?[ 、.:–—-]*(?P<title>.*)""",
    re.VERBOSE,
)
_HALVES = re.compile(r"(?P<first>上|autumn|fall)|下|spring")
_UNITS_NAMED = 15


def numbered(name: str) -> tuple[tuple[int, ...], str]:
    """The number and the title in such as 'Unit 2: Area' or 第二单元. Either may be empty."""
    text = _folded(name)
    match = _NUMBERED.fullmatch(text)
    if match and match["number"][0].isdecimal():
        return tuple(map(int, match["number"].removesuffix(".0").split("."))), match["title"]
    if match and (number := read_number(match["number"])):
        return (int(number),), match["title"]
    return (), text


def term_number(term: str) -> tuple[int, ...]:
    """上册 and autumn are 1, and 下册 and spring are 2."""
    half = _HALVES.search(_folded(term))
    return numbered(term)[0] or (((1,) if half["first"] else (2,)) if half else ())


@lru_cache(maxsize=4096)
def find_unit(curriculum: Curriculum, grade: int, term: str, name: str) -> Unit | None:
    """A term alone stands for its last unit. None where the sequence does not divide the grade.

    Raises ValueError for a unit that the grade does not have.
    """
    units = [unit for unit in curriculum.units if unit.grade == grade]
    by_term = bool(term) and any(unit.term for unit in units)
    if not units or not (name or by_term):
        return None
    found = _matching(units, term, lambda unit: unit.term, _term_keys) if by_term else units
    found = _matching(found, name, lambda unit: unit.name, _unit_keys) if name else found[-1:]
    if len(found) == 1:
        return found[0]
    asked = " in ".join(f"{k} {shown(v)}" for k, v in (("unit", name), ("term", term)) if v)
    if found:
        raise ValueError(f"grade {grade} of {curriculum.id} has {asked} twice. Give the term too.")
    listed = "; ".join(f"{unit.term} {unit.name}".strip() for unit in units[:_UNITS_NAMED])
    more = "; …" * (len(units) > _UNITS_NAMED)
    raise ValueError(f"grade {grade} of {curriculum.id} has no {asked}. It has: {listed}{more}.")


def place_name(unit: Unit) -> str:
    """Such as 'grade 3, Spring, unit 9', or '3年级 下册 第2单元'."""
    chinese = any("一" <= char <= "鿿" for char in unit.term + unit.name)
    forms = ("{}年级", "第{}学期", "第{}单元") if chinese else ("grade {}", "term {}", "unit {}")
    parts = zip(forms, (str(unit.grade), unit.term, unit.name), strict=True)
    named = (
        form.format(part) if part.isdecimal() or (part[0].isdecimal() and not chinese) else part
        for form, part in parts
        if part
    )
    return (" " if chinese else ", ").join(named)


def _matching(
    units: Sequence[Unit],
    written: str,
    name_of: Callable[[Unit], str],
    keys: Callable[[str], Sequence[object]],
) -> list[Unit]:
    """By the most exact key that any has."""
    for position, key in enumerate(keys(written)):
        if key and (found := [each for each in units if keys(name_of(each))[position] == key]):
            return found
    return []


def _unit_keys(name: str) -> Sequence[object]:
    return _folded(name), *numbered(name)


def _term_keys(term: str) -> Sequence[object]:
    return _folded(term), term_number(term)


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name[:200]).casefold().split())
