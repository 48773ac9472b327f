"""Whether a revision is still the same kind of turn as its draft: a hint stays a hint."""

import re
from functools import lru_cache
from typing import Literal

from cog_notation import normalise, with_digits, with_operators
from cogcore.readers.language import language_of_words

Fault = Literal["gives_away", "too_long", "language"]

_NUMBER = r"-?\d+(?:[./]\d+)?"
_WORKED_OUT = re.compile(
    rf"[\d)] ?[-+×÷*/^] ?[\d(][\d().+×÷*/^ -]{{0,60}}= ?\$?({_NUMBER})(?![\d.]*\d| ?[-+×÷*/^(])"
)
_ANNOUNCED = re.compile(
    r"(?:\banswer(?: is|:)|答案[是为:]|答:"
    r"|(?:^|(?<=[.!,;:] )|(?<=[,。!;]))(?:so\b|therefore|所以|因此))"
    rf"[^\d.!?。\n]{{0,40}}({_NUMBER})(?![^.!。\n]{{0,80}}\?)",
    re.IGNORECASE | re.MULTILINE,
)
_SOLVED = re.compile(
    rf"(?<![\w)+×÷*/^-])(?<![+×÷*/^-] )[a-z] ?= ?({_NUMBER})(?![\w(]| ?[-+×÷*/^])", re.A
)
_ASKS = re.compile(
    r"\?|\b(?:your turn|try|see if|have a go)\b|[试想算看]一?[试想算看]|你来", re.IGNORECASE
)
_GROWTH, _ALLOWANCE = 2, 200
_HINT_RESULTS = 1
_LONGEST_HINT = 600


def is_hint(text: str) -> bool:
    """It leaves the work to the pupil: it reaches no result, or only a first one and then asks."""
    if len(text) > _LONGEST_HINT:
        return False
    reached = len(_results(text))
    return not reached or (reached <= _HINT_RESULTS and bool(_ASKS.search(_plain(text)[-120:])))


def style_fault(draft: str, revision: str, said: str) -> Fault | None:
    """`said` is the conversation so far: a result that is in it gives nothing away."""
    if len({language_of_words(draft), language_of_words(revision)} - {"", None}) > 1:
        return "language"
    if not is_hint(draft):
        return None
    known = set(re.findall(_NUMBER, _plain(said)))
    if len(_results(revision) - known) > len(_results(draft) - known):
        return "gives_away"
    return "too_long" if len(revision) > _GROWTH * len(draft) + _ALLOWANCE else None


def _results(text: str) -> set[str]:
    plain = _plain(text)
    return {*_WORKED_OUT.findall(plain), *_ANNOUNCED.findall(plain), *_SOLVED.findall(plain)}


@lru_cache(maxsize=8)
def _plain(text: str) -> str:
    return with_operators(with_digits(normalise(text))).text
