"""The value of a parsed expression: exact where it is rational, and otherwise approximate."""

import cmath
import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, cast

from cog_notation.maths.tree import Node

_Number = Fraction | complex
_Values = Mapping[str, Fraction | float | complex]

_MAX_BITS = 20_000
_CONSTANTS = {"π": complex(math.pi), "e": complex(math.e), "i": 1j}
_INFIX: Mapping[str, Callable[[Any, Any], Any]] = {
    "+": operator.add, "-": operator.sub, "×": operator.mul, "": operator.mul,
    "÷": operator.truediv,
}  # fmt: skip
_AFFIXES: Mapping[str, Callable[[Any], Any]] = {
    "-": operator.neg, "+": operator.pos, "|": abs, "%": lambda x: x / 100,
    "√": lambda x: _power(x, Fraction(1, 2)), "∛": lambda x: _power(x, Fraction(1, 3)),
    "°": lambda x: complex(x) * math.pi / 180, "!": lambda x: Fraction(math.factorial(_count(x))),
}  # fmt: skip
_FUNCTIONS: Mapping[str, Callable[..., Any]] = {
    "sin": cmath.sin, "cos": cmath.cos, "tan": cmath.tan, "exp": cmath.exp, "ln": cmath.log,
    "cot": lambda x: 1 / cmath.tan(x), "sec": lambda x: 1 / cmath.cos(x),
    "csc": lambda x: 1 / cmath.sin(x), "arcsin": cmath.asin, "arccos": cmath.acos,
    "arctan": cmath.atan, "lg": cmath.log10, "log": lambda x, base=10: cmath.log(x, base),
    "vec": operator.pos, "hat": operator.pos,
    "max": max, "min": min, "C": lambda n, k: Fraction(math.comb(_count(n), _count(k))),
    "gcd": lambda *each: Fraction(math.gcd(*map(_whole, each))),
    "lcm": lambda *each: Fraction(math.lcm(*map(_whole, each))),
}  # fmt: skip


def evaluate(node: Node, variables: _Values | None = None) -> Fraction | None:
    """None if the value is irrational, unknown or too large. Units are ignored."""
    value = _value_or_none(node, variables or {})
    return value if isinstance(value, Fraction) else None


def approximate(node: Node, variables: _Values | None = None) -> complex | None:
    """Degrees become radians, and `e` and `i` are constants unless they are given values."""
    value = _value_or_none(node, variables or {})
    try:
        return complex(value) if value is not None and cmath.isfinite(value) else None
    except OverflowError:
        return None


def variables(node: Node) -> set[str]:
    """Such as "x", "a_1" and "AB"."""
    found, waiting = set(), [node]
    while waiting:
        if (each := waiting.pop()).kind in ("symbol", "label"):
            found.add(_name(each))
        elif each.value is None:
            waiting += each.args
    return found


def _name(node: Node) -> str:
    if not node.args:
        return node.text
    parts = (each.text + "".join(each.ops) for arg in node.args for each in arg.walk())
    return f"{node.text}_{''.join(parts)}"


def _value_or_none(node: Node, values: _Values) -> _Number | None:
    try:
        return cast(_Number, _value(node, values))
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return None


def _value(node: Node, values: _Values) -> Any:
    """Raises one of Python's own errors for whatever has no value."""
    if node.value is not None:
        return node.value
    if node.kind in ("symbol", "label", "constant"):
        value = values[name] if (name := _name(node)) in values else _CONSTANTS[name]
        return Fraction(value) if isinstance(value, int) else value
    args = [_value(arg, values) for arg in node.args]
    match node.kind, args:
        case "sum" | "product", _:
            return apply_signs(node.ops, args)
        case "quotient", [top, bottom]:
            return _bounded(top / bottom)
        case "power", [base, exponent]:
            return _power(base, exponent)
        case "brackets", [only] if node.text + "".join(node.ops) in ("()", "[]", "{}"):
            return only
        case "prefix" | "suffix" | "brackets", [only]:
            return _AFFIXES[node.text](only)
        case "call", _:
            return _FUNCTIONS[node.text](*args)
    raise ValueError(node.kind)


def apply_signs(ops: tuple[str, ...], args: list[Any]) -> Any:
    """A sum or product. Factors written together are multiplied first, so 6x ÷ 2x is 3."""
    terms, signs = [args[0]], []
    for op, arg in zip(ops, args[1:], strict=True):
        if op:
            terms.append(arg)
            signs.append(op)
        else:
            terms[-1] = _bounded(terms[-1] * arg)
    total = terms[0]
    for sign, term in zip(signs, terms[1:], strict=True):
        total = _bounded(_INFIX[sign](total, term))
    return total


def _power(base: Any, exponent: Any) -> Any:
    if not (type(base) is type(exponent) is Fraction):
        return complex(base) ** complex(exponent)
    degree = exponent.denominator
    if degree == 1 and _bits(base) * abs(exponent.numerator) <= _MAX_BITS:
        return base**exponent.numerator
    if base < 0 and degree % 2:
        return (-1 if exponent.numerator % 2 else 1) * _power(-base, exponent)
    if base not in (0, 1) and _bits(base) * abs(exponent) > _MAX_BITS:
        raise OverflowError
    if base >= 0 and degree <= 100:
        root = Fraction(_root(base.numerator, degree), _root(base.denominator, degree))
        if root**degree == base:
            return root**exponent.numerator
    return complex(base) ** float(exponent)


def _root(whole: int, degree: int) -> int:
    return math.isqrt(whole) if degree == 2 else round(math.pow(whole, 1 / degree))


def _bits(value: Fraction) -> int:
    top, bottom = value.as_integer_ratio()
    return (abs(top) | bottom).bit_length()


def _bounded(value: Any) -> Any:
    if type(value) is Fraction and _bits(value) > _MAX_BITS:
        raise OverflowError
    return value


def _whole(value: Any) -> int:
    if value != int(value):
        raise ValueError(value)
    return int(value)


def _count(value: Any) -> int:
    if value > 1000:
        raise OverflowError
    return _whole(value)
