"""Reads what can stand on one side of an equals sign."""

import re
from fractions import Fraction
from typing import NamedTuple

from cog_metrics.checker.reading.clocks import read_clock
from cog_metrics.checker.reading.context import Context
from cog_metrics.checker.reading.quantities import Amount, read_quantity
from cog_metrics.checker.values.expressions import Expression, apply, rational
from cog_metrics.checker.values.kinds import Clock, Group, Quantity, Ratio, Region, Remainder, Value
from cog_metrics.checker.values.regions import EVERYTHING

_CLOCK_LIKE = re.compile(r"\d\d?(?:[:点时]|[. ]?\d{0,2} ?[a-zAP分]| \d\d)|1/4 |(?<=at )\d|[^\d\W]")
_REMAINDER = re.compile(
    r"(?<!除以)(\d(?:,?\d){0,17})(?: ?\(?(?!的)[\u3400-\u9fff]{1,2}\)?)?,? ?"
    r"(?:[Rr]\.?|(?i:rem\.?|(?:with )?(?:a )?remainder(?: of|:)?)|余数?[是为]?|…(?: ?…)*|×{3,6}"
    r"|\.{1,2}(?<=…\.))"
    r" ?(\d{1,18})(?![\d/]|\.\d)"
)
_COLON = re.compile(r":| : ")
_RATIO_WORD = re.compile(r" ?: ?| to |比")
_OUT_OF = re.compile(r" (?:out of|in) (\d{1,9})\b")
_OPENING = re.compile(r"([(\[{⟨]) ?")
_CLOSING = re.compile(r" ?([)\]}⟩])")
_COMMA = re.compile(r" ?[,、] ?")
_TIGHT_PAIR = re.compile(r"[(\[{]-?[\d.]{1,9}(?:,-?[\d.]{1,9}){1,3}[)\]}]")
_SPECIAL_SET = re.compile(r"∅|\{ ?\}|ℝ|R(?![\w=]| =)")


class Term(NamedTuple):
    forms: tuple[Value, ...]
    """More than one where the writing is ambiguous: 4:25 is a time and a ratio."""
    start: int
    end: int
    noun: str = ""


def read_term(text: str, start: int, context: Context) -> Term | None:
    if fixed := _remainder(text, start) or _special_set(text, start, context):
        return fixed
    term = _group(text, start, context, depth=0) or _amounts(text, start, context)
    expected = Clock in context.expects
    clock = read_clock(text, start, expected=expected) if _CLOCK_LIKE.match(text, start) else None
    if clock is None or (term and term.end > clock[1]):
        return term
    also = term.forms if term and term.end == clock[1] else ()
    return Term((clock[0], *also), start, clock[1])


def _remainder(text: str, start: int) -> Term | None:
    match = _REMAINDER.match(text, start)
    if match is None:
        return None
    return Term(
        (Remainder(Fraction(match[1].replace(",", "")), Fraction(match[2])),), start, match.end()
    )


def _special_set(text: str, start: int, context: Context) -> Term | None:
    match = _SPECIAL_SET.match(text, start)
    if match is None or (match[0] == "R" and Region not in context.expects):
        return None
    return Term((EVERYTHING if match[0] in "Rℝ" else Region(()),), start, match.end())


def _group(text: str, start: int, context: Context, depth: int) -> Term | None:
    opening = _OPENING.match(text, start)
    if opening is None:
        return None
    if Group in context.expects and (tight := _TIGHT_PAIR.match(text, start)) and "," in tight[0]:
        # (2,150) is a point, not a number in brackets.
        spaced = _group(tight[0].replace(",", ", "), 0, context, depth)
        return spaced and spaced._replace(start=start, end=tight.end())
    items, end = _items(text, opening.end(), context, depth)
    closing = _CLOSING.match(text, end)
    if closing is None or not items:
        return None
    brackets = opening[1] + closing[1]
    single = brackets == "{}" and Group in context.expects
    nested = Group in context.expects and text.startswith("[[", start - depth)
    return (
        Term((Group(brackets, items),), start, closing.end())
        if items[1:] or single or nested
        else None
    )


def _items(text: str, start: int, context: Context, depth: int) -> tuple[tuple[Value, ...], int]:
    items: list[Value] = []
    end = start
    while True:
        inner = _group(text, start, context, depth + 1) if depth < 1 else None
        item = inner or _amounts(text, start, context)
        if item is None:
            return tuple(items), end
        items.append(item.forms[0])
        end = item.end
        if not (comma := _COMMA.match(text, end)):
            return tuple(items), end
        start = comma.end()


def _amounts(text: str, start: int, context: Context) -> Term | None:
    """A quantity, or several that make a ratio."""
    first = read_quantity(text, start, context)
    if first is None:
        return None
    parts = [first]
    separator = _RATIO_WORD if Ratio in context.expects else _COLON
    while (sign := separator.match(text, parts[-1].end)) and (
        part := read_quantity(text, sign.end(), context)
    ):
        parts.append(part)
    if len(parts) > 1 and (Ratio in context.expects or rational(first.quantity.amount) is not None):
        return Term(
            (Ratio(tuple(_in_first_unit(each, first) for each in parts)),), start, parts[-1].end
        )
    out_of = _OUT_OF.match(text, first.end) if Fraction in context.expects else None
    if out_of and first.quantity.step == 1 and int(out_of[1]):
        share = apply("×", first.quantity.amount, Fraction(1, int(out_of[1])))
        return Term((Quantity(share),), start, out_of.end())
    return Term((first.quantity,), start, first.end, first.noun)


def _in_first_unit(part: Amount, first: Amount) -> Expression:
    mine, theirs = part.quantity.unit, first.quantity.unit
    factor = max(mine.factors_to(theirs), default=1) if mine and theirs else 1
    return (
        part.quantity.amount if factor == 1 else apply("×", part.quantity.amount, Fraction(factor))
    )
