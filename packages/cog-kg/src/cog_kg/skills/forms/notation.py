"""Finds the notation of each topic, and counting or chanting that is written out."""

import re
from collections.abc import Iterator
from itertools import pairwise

from cog_kg.skills.forms.notation_patterns import MENTIONED, SHOWN
from cog_kg.skills.sighting import Sighting, Strength
from cog_notation import read_number

_PATTERNS = [
    (skill, needle, re.compile(pattern, re.ASCII), strength)
    for strength, table in ((Strength.FORM, SHOWN), (Strength.MENTION, MENTIONED))
    for skill, needle, pattern in table
]
_NUMERALS = "一二三四五六七八九"
_CHANT = re.compile(f"([{_NUMERALS}])([{_NUMERALS}])得?([{_NUMERALS}]?十?[{_NUMERALS}]?)")
_RUN = re.compile(r"(?<![\d.])\d{1,6}(?:(?:, ?|、|→ ?| → )\d{1,6}(?![\d.]\d)){3,40}", re.ASCII)


def find_notation(text: str) -> Iterator[Sighting]:
    for skill, needle, pattern, strength in _PATTERNS:
        if needle in text:
            yield from (Sighting(skill, *each.span(), strength) for each in pattern.finditer(text))
    yield from _counting(text)
    yield from _chanting(text)


def _counting(text: str) -> Iterator[Sighting]:
    """Numbers that go up or down in equal steps."""
    for run in _RUN.finditer(text):
        steps = [int(b) - int(a) for a, b in pairwise(re.findall(r"\d+", run[0]))]
        if steps[0] and len(set(steps[:3])) == 1:
            yield Sighting("counting" if abs(steps[0]) in (1, 10) else "skip-counting", *run.span())


def _chanting(text: str) -> Iterator[Sighting]:
    """The Chinese times tables, such as 七八五十六."""
    for chant in _CHANT.finditer(text):
        a, b = (_NUMERALS.index(factor) + 1 for factor in chant.group(1, 2))
        if read_number(chant[3]) == a * b:
            yield Sighting("times-tables", *chant.span())
