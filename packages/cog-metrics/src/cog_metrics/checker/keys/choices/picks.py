"""Tells which of the letters in a statement are its choice."""

import re
from collections.abc import Collection, Sequence

from cog_metrics.checker.keys.choices.letters import Letters, find_letters
from cog_metrics.checker.reading import cues
from cog_metrics.checker.reading.passage import Passage
from cog_metrics.checker.reading.statements import Statement

_NEAR_THE_CUE = 40
_CALLED_AN_OPTION = re.compile(r"(?i:options?|choices?) \(?$|选项\(?$")
_STANDS_ALONE = re.compile(
    r"\)|[.。:,、;'\"\]】]|\s*$| \(|选?项"
    r"| (?:because|since|as|then|it is|is the (?:only|one)|is it)\b"
)
_TEXT_THEN_JOINT = re.compile(r"(?:[.):、]| ?\().{0,56}(?:\band|\bor|[,;、和或]) ?\(?")
_JOINT = re.compile(r".{0,56}(?:\band|[,;、和]) ?\(?")
_GOES_ON = re.compile(r"\)? (?!because|since|as\b|then|here)[a-z]{2}|(?:选?项)?[^\W\d项]{3}")


def picked(statement: Statement, options: Collection[str]) -> Letters | None:
    passage = statement.passage
    terse = statement.marked or len(statement.reply.text) < 12
    groups = find_letters(passage.text, options, terse=terse)
    live = [each for each in _boxed(passage, groups, options) if not each.denied]
    if not statement.marked:
        named = [each for each in live if each.affirmed or _is_named(passage.text, each)]
        return named[-1] if named else None
    stated = live and (passage.boxes or live[0].start < _NEAR_THE_CUE)
    return _gathered(live, passage.text) if stated else None


def is_remarked_on(letters: Letters, statement: Statement) -> bool:
    """To say "option A forgets to carry" is not to choose it."""
    return bool(_GOES_ON.match(statement.passage.text, letters.end))


def _boxed(passage: Passage, groups: list[Letters], options: Collection[str]) -> list[Letters]:
    if not passage.boxes:
        return groups
    start, end, _ = passage.boxes[-1]
    inside = find_letters(passage.text[start:end], options, terse=True)
    return [each for each in groups if each.start < end and each.end > start] or [
        each._replace(start=each.start + start, end=each.end + start) for each in inside
    ]


def _gathered(groups: Sequence[Letters], text: str) -> Letters:
    """Whereas "A (18) and C (42)" is one answer, the C of "B, because C is odd" is a reason."""
    first = groups[0]
    for each in groups[1:]:
        gap = text[first.end : each.start]
        joined = (_JOINT if each.affirmed else _TEXT_THEN_JOINT).fullmatch(gap)
        if not joined or gap[:-1].count("(") > gap[1:].count(")") or cues.SUBORDINATE.search(gap):
            break
        hedged = first.hedged or bool(cues.OR.search(gap[-6:]))
        first = Letters(first.letters | each.letters, first.start, each.end, hedged=hedged)
    return first


def _is_named(text: str, letters: Letters) -> bool:
    """In unmarked prose, a capital that a sentence goes on about is more likely a variable."""
    before = text[max(0, letters.start - 12) : letters.start]
    ends = text[letters.end - 1] == ")" or _STANDS_ALONE.match(text, letters.end)
    return bool(ends or _CALLED_AN_OPTION.search(before))
