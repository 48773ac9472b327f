"""Word answers, their synonyms and their rivals, from families.txt."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class Member(NamedTuple):
    family: str
    name: str


class Occurrence(NamedTuple):
    member: Member
    start: int
    end: int


def any_of(spellings: Iterable[str]) -> re.Pattern[str]:
    """Whole words, the longest first. An English one may be plural."""
    ordered = sorted(spellings, key=len, reverse=True)
    words = "|".join(re.escape(each).replace(r"\ ", r"\s?") for each in ordered)
    return re.compile(
        rf"(?:(?<![a-z\d])|(?![a-z]))({words})(?:(?<![a-z])|(?:e?s)?(?![a-z]))", re.IGNORECASE
    )


@cache
def _members() -> dict[str, Member]:
    lines = files(__package__).joinpath("families.txt").read_text("utf-8").splitlines()
    families = [
        [each.split(", ") for each in line.split(" | ")] for line in lines if line[0] != "#"
    ]
    return {
        spelling.lower(): Member(family[0][0], spellings[0])
        for family in families
        for spellings in family
        for spelling in spellings
    }


@cache
def _pattern() -> re.Pattern[str]:
    return any_of(_members())


def occurrences(text: str) -> list[Occurrence]:
    found = ((match, _members().get(match[1].lower())) for match in _pattern().finditer(text))
    return [Occurrence(member, *match.span()) for match, member in found if member]
