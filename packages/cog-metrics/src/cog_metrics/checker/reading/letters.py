"""Tells a symbol from a word or a unit."""

import re
from string import ascii_letters

from cog_metrics.checker.values.units import unit_named

_RUN = re.compile(r"[A-Za-z]{1,12}")
_NAMED = re.compile(
    r"[α-ωΔ∞]|(?:m?∠|△) ?[A-Z\d]{1,3}|[fghP]'?\((?:[a-zA-Z]|-?\d{1,3})\)|[A-Z]{2,4}(?![a-zA-Z])"
)
_SUBSCRIPT = re.compile(r"_(?:\d{1,3}|\([^()]{1,12}\)|[^\W\d_])")
_WORD_LIKE = re.compile(
    r"[aAI] (?!and\b|or\b|is\b)[A-Za-z]{2}|.'[a-z]|.\.[a-z]\.|.-[a-z]{3}|[AI] \$?\d|a [$£€]\d"
)
_OPERATION_AHEAD = re.compile(r"(?:\^\d)? ?[-+] ?(?:\d{1,9}(?![\d.]| ?[a-z]{2})|[a-z]\b)|\(")
_AFTER_A_NUMBER = re.compile(r"[\d)π] ?$")
_SIGNS = frozenset("+-×/^=()√π0123456789")
_OTHER_PRODUCTS = frozenset({"lwh", "mgh", "rh", "mv", "ma", "yx", "ba", "nm", "kb", "pi"})
_SHORT_WORDS = frozenset(
    "am an as at be by do go hi in is it my no or st act ago all any art boy buy cow dry egg fly "
    "got hot how lot not now".split()
)


def read_letters(text: str, position: int, variables: frozenset[str]) -> tuple[str, int] | None:
    """The symbol at this position and where it ends, if one is there."""
    named = _NAMED.match(text, position)
    if named and not _is_unit(text, position, named.end(), variables):
        return _with_subscript(text, position, named.end())
    rest = _RUN.match(text, position)
    if rest is None or named:
        return None
    before = text[max(0, position - 12) : position]
    start = position - (len(before) - len(before.rstrip(ascii_letters)))
    if text[start - 1 : start] in ("'", "°") or _is_unit(text, start, rest.end(), variables):
        return None
    if rest.end() - start == 1:
        is_symbol = _glued(text, start) or not _WORD_LIKE.match(text, start)
    else:
        is_symbol = _is_product(text, start, rest.end(), variables)
    return _with_subscript(text, position, position + 1) if is_symbol else None


def _with_subscript(text: str, start: int, end: int) -> tuple[str, int]:
    subscript = _SUBSCRIPT.match(text, end)
    end = subscript.end() if subscript else end
    return text[start:end].replace(" ", ""), end


def _glued(text: str, start: int) -> bool:
    return text[start - 1 : start] in _SIGNS - {"("}


def _is_unit(text: str, start: int, end: int, variables: frozenset[str]) -> bool:
    """The m of "25 m", but not of "2m + 3" or where the key has a variable m."""
    letters = text[start:end]
    if not _AFTER_A_NUMBER.search(text[max(0, start - 2) : start]) or not unit_named(letters):
        return False
    in_sum = text[start - 1] != " " and len(letters) == 1 and _OPERATION_AHEAD.match(text, end)
    return not (in_sum or variables.issuperset(letters))


def _is_product(text: str, start: int, end: int, variables: frozenset[str]) -> bool:
    """Factors are nearly always written in alphabetical order, and few words are."""
    letters = text[start:end]
    neighbours = {text[start - 1 : start], text[end : end + 1]}
    if letters in _SHORT_WORDS:
        spaced = {text[max(0, start - 2) : start].strip(), text[end : end + 2].strip()}
        return bool(neighbours & set("+^")) or (variables.issuperset(letters) and "+" in spaced)
    if len(letters) <= 4 and variables.issuperset(letters):
        return True
    if len(letters) == 2 and text.startswith("^", end) and not unit_named(letters):
        return True
    in_order = list(letters) == sorted(set(letters)) and letters.islower()
    beside_sign = neighbours & _SIGNS or re.match(" [-+=] ", text[end : end + 3])
    return len(letters) <= 3 and (in_order or letters in _OTHER_PRODUCTS) and bool(beside_sign)
