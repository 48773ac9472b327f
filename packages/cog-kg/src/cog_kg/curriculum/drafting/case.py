"""Reads a 1EdTech CASE package, the JSON in which US states publish their standards."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from textwrap import shorten
from typing import Any

from cog_kg.curriculum.drafting.draft import one_line
from cog_kg.curriculum.sequence.matching import Matcher
from cogcore.curricula import load_curriculum
from cogcore.errors import UsageError
from cogcore.readers import parse_grade
from cogcore.terminal import counted, first_few, warn
from cogcore.text import read_text
from cogcore.types import Point

_Item = Mapping[str, Any]
_GRADE_IN_CODE = re.compile(r"(?:^|[A-Za-z]\.)(K|\d\d?)(?=[.-][A-Za-z\d])")
_LONGEST_NAME = 90


def holds_case(path: Path) -> bool:
    return path.suffix.lower() == ".json" and bool(
        re.search('"CF(Document|Items)"', read_text(path))
    )


def read_case(path: Path, default_grade: int | None = None) -> list[Point]:
    """A point is an item with no children, or one whose type is "Standard"."""
    items, parents, earlier = _package(path)
    common_core, headings = Matcher(load_curriculum("ccss")), set(parents.values())
    points, ungraded, ranged = [], [], []
    for id, item in items.items():
        if id in headings and _text(item, "CFItemType").lower() != "standard":
            continue
        line = [items[each] for each in _ancestry(id, parents)]
        known = common_core.exact([_text(item, "humanCodingScheme")]).points
        if not (grades := _grades(line, known) or [*filter(None, [default_grade])]):
            ungraded.append(_label(item))
            continue
        ranged += [_label(item)] * (len(set(grades)) > 1)
        needs = tuple(_label(items[each]) for each in earlier[id])
        points.append(_point(line, min(grades), known, needs))
    if not points:
        advice = "Give --grade." if ungraded else "Download the whole CFPackage."
        raise UsageError(f"{path} has no standard with a grade from K to 12. {advice}")
    warn(*_warnings(ungraded, ranged))
    return points


def _package(path: Path) -> tuple[dict[str, _Item], dict[str, str], Mapping[str, list[str]]]:
    """The items by identifier, with each one's parent and the items that precede it."""
    parents, earlier = {}, defaultdict(list)
    try:
        package = json.loads(read_text(path))
        package = package.get("CFPackage", package)
        items = {
            each["identifier"]: each for each in package.get("CFItems") or () if _statement(each)
        }
        for link in package.get("CFAssociations") or ():
            origin, end = (_end(link[side]) for side in ("originNodeURI", "destinationNodeURI"))
            if origin in items and end in items and link["associationType"] == "isChildOf":
                parents[origin] = end
            elif origin in items and link["associationType"] == "precedes":
                earlier[end].append(origin)
    except json.JSONDecodeError as error:
        raise UsageError(f"{path}, line {error.lineno}: not valid JSON: {error.msg}.") from None
    except KeyError as error:
        raise UsageError(f"{path}: an item or association has no {error}.") from None
    except (AttributeError, TypeError, RecursionError):
        raise UsageError(f"{path} is not laid out as a CASE package (CFPackage).") from None
    return items, parents, earlier


def _end(node: Any) -> str:
    """Some servers give a bare address, which ends in the identifier."""
    return node.rpartition("/")[2] if isinstance(node, str) else str(node.get("identifier"))


def _ancestry(id: str, parents: Mapping[str, str]) -> list[str]:
    line = [id]
    while line[-1] in parents and parents[line[-1]] not in line:
        line.append(parents[line[-1]])
    return line


def _grades(line: Sequence[_Item], known: Sequence[Point]) -> list[int]:
    """One grade if anything gives one. High school's items usually give 9 to 12."""
    levels = next(filter(None, (_parsed(_levels(each)) for each in line)), [])
    code = _GRADE_IN_CODE.findall(_text(line[0], "humanCodingScheme"))[:1]
    courses = [_statement(each) for each in reversed(line[1:])]
    guesses = [*_parsed([*code, *courses]), *(each.grade for each in known)]
    return [grade for grade in guesses if grade in levels or not levels][:1] or levels


def _levels(item: _Item) -> list[str]:
    given = item.get("educationLevel") or []
    return re.findall(r"\w+", " ".join(map(str, given if isinstance(given, list) else [given])))


def _parsed(texts: Sequence[str]) -> list[int]:
    grades = []
    for text in texts:
        with suppress(ValueError):
            grades.append(parse_grade(text))
    return grades


def _point(
    line: Sequence[_Item], grade: int, known: Sequence[Point], needs: tuple[str, ...]
) -> Point:
    headings = [_name(each) for each in reversed(line[1:]) if not _names_a_grade(each)]
    category, subfield = [*headings, *headings[-1:], "", ""][:2]
    return Point(
        id="",
        name=_name(line[0]),
        grade=grade,
        category=category,
        subfield=subfield,
        description=_statement(line[0]),
        standard=_text(line[0], "humanCodingScheme"),
        prerequisites=needs,
        skills=tuple(skill for each in known if each.grade == grade for skill in each.skills),
    )


def _names_a_grade(item: _Item) -> bool:
    """ "Geometry" is a course, and also a strand of every grade."""
    return bool(_parsed([_statement(item)])) and _statement(item).lower() != "geometry"


def _warnings(ungraded: Sequence[str], ranged: Sequence[str]) -> Iterator[str]:
    if ungraded:
        count = counted(len(ungraded), "standard")
        yield f"Left out {count} with no grade, unless you give --grade: {first_few(ungraded, 5)}."
    if ranged:
        count = counted(len(ranged), "standard")
        yield f"Put {count} in the lowest of several grades: {first_few(ranged, 5)}."


def _text(item: _Item, key: str) -> str:
    return one_line(re.sub(r"</?[a-z][a-z\d]*\s*/?>|\*\*", " ", str(item.get(key) or "")))


def _statement(item: _Item) -> str:
    return _text(item, "fullStatement") or _text(item, "abbreviatedStatement")


def _name(item: _Item) -> str:
    name = _text(item, "abbreviatedStatement") or _statement(item)
    return shorten(name, _LONGEST_NAME, placeholder="…").lstrip("…") or name[:_LONGEST_NAME]


def _label(item: _Item) -> str:
    return _text(item, "humanCodingScheme") or _name(item)
