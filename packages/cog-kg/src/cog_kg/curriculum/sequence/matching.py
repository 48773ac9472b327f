"""Which of a curriculum's points a standard's code or a name means."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from cog_kg.curriculum.beyond import taught
from cog_kg.curriculum.topics.index import TopicIndex
from cog_notation.yaml_data import load_yaml
from cogcore.readers.columns import plain_name
from cogcore.types import Curriculum, Point

_CODE = re.compile(
    r"""(?<![a-z\d.])(?:ccss\.)?(?:math\.)?(?:content\.)?
    (?P<stage>[k1-8](?=[.-])|(?:hs[.-]?)?[nafgs](?=[.-][a-z]))[.-](?P<domain>[a-z]{1,3})
    (?:[.-](?P<cluster>[a-e])(?![a-z]))?(?:[.-]?(?P<number>\d\d?)(?:\.?(?P<part>[a-e]))?)?
    (?![.-]?[a-z\d])""",
    re.VERBOSE,
)
_SHORTHAND = re.compile(
    r"(?P<stem>\b[a-z\d.-]{1,40}[a-z]\.?)(?P<numbers>\d\d?(?: ?[-–,&] ?\d\d?)+)(?![.-]?[a-z\d])"
)
NO_POINT = "none"
"""What an editor writes in a row that teaches nothing for the grader to find."""
_SEPARATOR = re.compile(r"[;\n|]")
_WEAKER_SEPARATOR = re.compile(r"[,、]")


class Code(NamedTuple):
    """Of Common Core. 3.NF.A.2.a, 3.NF.A.2a and 3.NF.2a are one code."""

    stage: str
    domain: str
    cluster: str | None
    number: str | None
    part: str | None

    def overlaps(self, other: "Code") -> bool:
        """A domain or a cluster takes in all that is under it."""
        return all(a == b or None in (a, b) for a, b in zip(self, other, strict=True))


_ByDomain = defaultdict[tuple[str, str], list[tuple[Code, Point]]]


class Match(NamedTuple):
    points: list[Point]
    unknown: list[str]
    touched: Sequence[Point] = ()
    """Points that cite another standard. In a later grade than theirs, this one only revises."""
    topics: Sequence[tuple[str, Sequence[Point]]] = ()
    """Everyday names, each with its points over all grades."""
    suggested: Sequence[Sequence[Point]] = ()
    """The topics that an unknown name holds among other words."""
    is_loose: bool = False

    @property
    def found(self) -> bool:
        return bool(self.points or self.touched or self.topics)

    def taught_in(self, grade: int) -> list[Point]:
        return [*self.points, *(point for point in self.touched if point.grade >= grade)]


class Matcher:
    def __init__(self, curriculum: Curriculum) -> None:
        self.curriculum = curriculum
        self._by_name: defaultdict[str, list[Point]] = defaultdict(list)
        self._coded: _ByDomain = defaultdict(list)
        self._further: _ByDomain = defaultdict(list)
        for point in taught(curriculum):
            for name in {plain_name(point.name), plain_name(point.standard)} - {""}:
                self._by_name[name].append(point)
            if codes := _codes(point.standard):
                for code, _ in codes:
                    self._coded[code[:2]].append((code, point))
                for code in _further_codes().get(point.id, ()):
                    self._further[code[:2]].append((code, point))
        self._by_id = {point.id: point for point in taught(curriculum)}

    def match(self, mentions: Sequence[str], maybe: str | None = None) -> Match:
        """By id, name or standard, and what is left by the everyday names of topics."""
        exact = self.exact(mentions)
        by_topic = {name: self._topics.match(name) for name in exact.unknown}
        unsure = {name: each.topics for name, each in by_topic.items() if not each.is_sure}
        doubted = [[point] for point in self._cell(maybe or NO_POINT).points]
        return exact._replace(
            unknown=list(unsure),
            topics=[(k, t) for k, each in by_topic.items() if each.is_sure for t in each.topics],
            suggested=[topic for topics in unsure.values() for topic in topics] + doubted,
            is_loose=maybe is not None or any(each.is_loose for each in by_topic.values()),
        )

    @cached_property
    def _topics(self) -> TopicIndex:
        return TopicIndex(self.curriculum)

    def exact(self, mentions: Sequence[str]) -> Match:
        """The first cell that names any point decides, so a publisher's own titles do no harm."""
        matches = [self._cell(mention) for mention in mentions]
        unknown = [name for each in matches for name in each.unknown]
        return next(
            (each for each in matches if each.found or not each.unknown), Match([], unknown)
        )

    def nearest(self, name: str) -> Point | None:
        if codes := _codes(name):
            wider = codes[0][0]._replace(part=None)
            return next(iter(_under(wider, self._coded)), None)
        close = get_close_matches(plain_name(name), self._by_name, n=1, cutoff=0.7)
        return self._by_name[close[0]][0] if close else None

    def _cell(self, text: str) -> Match:
        """A name may have commas in it, so a cell is split only as far as it must be."""
        text = unicodedata.normalize("NFKC", text).strip()
        if plain_name(text) in (NO_POINT, "无"):
            return Match([], [])
        if points := self._named(text):
            return Match(points, [])
        if len(parts := _SEPARATOR.split(text)) > 1:
            return _joined([self._cell(part) for part in parts if part.strip()])
        if codes := _codes(text):
            return _joined([self._coded_as(*each) for each in codes])
        parts = [part.strip() for part in _WEAKER_SEPARATOR.split(text) if part.strip()]
        if len(parts) > 1 and any(map(self._named, parts)):
            return _joined([self._cell(part) for part in parts])
        return Match([], [text])

    def _named(self, text: str) -> list[Point]:
        if text in self._by_id:
            return [self._by_id[text]]
        return [] if _CODE.fullmatch(text.casefold()) else self._by_name.get(plain_name(text), [])

    def _coded_as(self, wanted: Code, written: str) -> Match:
        points, touched = _under(wanted, self._coded), _under(wanted, self._further)
        return Match(points, [] if points or touched else [written], touched)


def _under(wanted: Code, coded: _ByDomain) -> list[Point]:
    return [point for code, point in coded.get(wanted[:2], ()) if code.overlaps(wanted)]


@cache
def _further_codes() -> Mapping[str, list[Code]]:
    listed = load_yaml(Path(__file__).with_name("further_standards.yaml"))
    return {id: [code for code, _ in _codes(" ".join(each))] for id, each in listed.items()}


def _codes(text: str) -> list[tuple[Code, str]]:
    return [
        (Code(each["stage"][-1], *each.groups()[1:]), each[0].upper())
        for each in _CODE.finditer(_SHORTHAND.sub(_spelt_out, text.casefold()))
    ]


def _spelt_out(shorthand: re.Match[str]) -> str:
    """3.OA.A.1-3 and 3.OA.A.1, 2, 3 are three codes."""
    runs = re.findall(r"(\d+)(?: ?[-–] ?(\d+))?", shorthand["numbers"])
    numbers = (n for first, last in runs for n in range(int(first), int(last or first) + 1))
    return " ".join(f"{shorthand['stem']}{number}" for number in dict.fromkeys(numbers))


def _joined(matches: Sequence[Match]) -> Match:
    points = dict.fromkeys(point for each in matches for point in each.points)
    touched = [point for each in matches for point in each.touched]
    return Match(list(points), [name for each in matches for name in each.unknown], touched)
