"""Reads an amount with whatever scales it, measures it or is counted by it."""

import re
from fractions import Fraction
from typing import NamedTuple

from attrs import evolve

from cog_metrics.checker.reading.context import Context
from cog_metrics.checker.reading.formulas import Formula
from cog_metrics.checker.reading.unit_words import read_unit, unit_before
from cog_metrics.checker.values.expressions import Apply, Expression, apply, rational
from cog_metrics.checker.values.kinds import Group, Quantity
from cog_metrics.checker.values.units import unit_named

_SCALES = {
    "dozen": 12, "hundred": 10**2, "thousand": 10**3, "million": 10**6, "billion": 10**9,
    "trillion": 10**12, "百": 10**2, "千": 10**3, "万": 10**4, "十万": 10**5, "百万": 10**6,
    "千万": 10**7, "亿": 10**8, "万亿": 10**12,
}  # fmt: skip
_SCALE = re.compile(
    r" (dozen|hundred|thousand|(?:m|b|tr)illion)\b|(万亿|[十百千]?万|亿|百(?![分位])"
    r"|千(?![米克瓦焦帕卡牛欧伏赫位]))"
)
_CURRENCY = re.compile(r"[-+(]?([$£€¥₹])")
_DECIMAL = re.compile(r"[-+]?[$£€¥₹]?-?[\d,]*(?:\.(\d+))?%?")
_ENDLESS = re.compile(r"…(?! ?…? ?\d)…?")
_APPROXIMATELY = re.compile(r"(?:≈|约[是为有]?|约等于|about|approx\w{0,7}\.?|roughly|around) ?$")
_NEXT_PART = re.compile(r"(?:,? and |, | |零|又)?(?=\d)")
_NOUN = re.compile(
    r" (?:(?:more|extra|fewer|whole|different|total|full|new) )?([A-Za-z]{3,20})\b"
    r"|\(?([个只本人名棵朵条张支辆页次件箱袋盒瓶台头匹颗根把道题组排行层种场位枚段份倍双套间杯桶筐包票字步圈级])\)?"
)
_NOT_NOUNS = frozenset(
    "and are but for from has have into not the then was were when which while with because since "
    "after before each per out over than that this too will would can could does did instead "
    "rather maybe perhaps possibly".split()
)


class Amount(NamedTuple):
    quantity: Quantity
    end: int
    noun: str = ""


def read_quantity(text: str, start: int, context: Context) -> Amount | None:
    first = _one_part(text, start, context)
    if first is None:
        return None
    quantity, end = first
    while longer := _with_next_part(text, quantity, end, context):
        quantity, end = longer
    noun = None if quantity.unit or isinstance(quantity.amount, str) else _NOUN.match(text, end)
    if noun and noun[1] not in _NOT_NOUNS:
        return Amount(quantity, end, noun[0])
    return Amount(quantity, end)


def noun_stem(noun: str) -> str:
    return noun.strip(" ()").rpartition(" ")[2].lower().removesuffix("s")


def _one_part(text: str, start: int, context: Context) -> tuple[Quantity, int] | None:
    formula = Formula(text, start, context, binomials=Group not in context.expects)
    amount = formula.read()
    if amount is None:
        return None
    quantity, end = _as_written(amount, text, start, formula.position)
    if scale := _SCALE.match(text, end):
        quantity, end = _scaled(quantity, _SCALES[scale[1] or scale[2]]), scale.end()
    currency = _CURRENCY.match(text, start)
    unit, end = read_unit(
        text, end, quantity.unit or (currency and unit_named(currency[1])) or None
    )
    return (evolve(quantity, unit=unit_before(text, start, unit)) if unit else quantity), end


def _as_written(amount: Expression, text: str, start: int, end: int) -> tuple[Quantity, int]:
    written, unit = text[start:end].replace(" ", ""), None
    if isinstance(amount, Apply) and amount.operator == "%":
        amount, unit = amount.operands[0], unit_named("%")
    decimal = _DECIMAL.fullmatch(written)
    step = Fraction(1, 10 ** len(decimal[1] or "")) if decimal else None
    endless = _ENDLESS.match(text, end) if decimal and decimal[1] else None
    approximate = bool(_APPROXIMATELY.search(text[max(0, start - 16) : start]))
    quantity = Quantity(amount, unit, written, 1, step, bool(endless), approximate)
    return quantity, endless.end() if endless else end


def _scaled(quantity: Quantity, scale: int) -> Quantity:
    value = rational(quantity.amount)
    amount = apply("×", quantity.amount, Fraction(scale)) if value is None else value * scale
    return evolve(
        quantity, amount=amount, scale=scale, step=quantity.step and quantity.step * scale
    )


def _plus(quantity: Quantity, more: Fraction) -> Quantity:
    value = rational(quantity.amount)
    if value is None:
        return quantity
    return evolve(
        quantity, amount=value - more if value < 0 else value + more, step=None, written=""
    )


def _with_next_part(
    text: str, quantity: Quantity, end: int, context: Context
) -> tuple[Quantity, int] | None:
    """1 h 30 min, 3米5厘米 and 1亿2000万 are one quantity each."""
    gap = _NEXT_PART.match(text, end) if quantity.unit or quantity.scale > 1 else None
    following = _one_part(text, gap.end(), context) if gap else None
    value = rational(following[0].amount) if following else None
    if gap is None or following is None or value is None or rational(quantity.amount) is None:
        return None
    part, end = following
    if quantity.unit is None:
        fits = gap[0] in ("", "零") and value < quantity.scale
        return (evolve(_plus(quantity, value), unit=part.unit), end) if fits else None
    factors = part.unit.factors_to(quantity.unit) if part.unit else set()
    smaller = [factor for factor in factors if factor < 1 and value * factor < 1]
    return (_plus(quantity, value * max(smaller)), end) if smaller else None
