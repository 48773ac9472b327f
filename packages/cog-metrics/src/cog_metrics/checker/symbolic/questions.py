"""What the worker can be asked. Only the worker imports this."""

import logging
import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

import math_verify
import sympy
from sympy.core.evalf import PrecisionExhausted
from sympy.parsing import sympy_parser

from cog_notation import Node, variables
from cog_notation.maths.evaluate import apply_signs

_CONSTANTS = {"π": sympy.pi, "e": sympy.E, "i": sympy.I}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "-": lambda x: -x,
    "+": lambda x: x,
    "%": lambda x: x / 100,
    "°": lambda x: x * sympy.pi / 180,
    "!": sympy.factorial,
    "|": sympy.Abs,
    "√": sympy.sqrt,
    "∛": lambda x: sympy.real_root(x, 3),
    "C": sympy.binomial,
    "ln": sympy.log,
    "lg": lambda x: sympy.log(x, 10),
    "log": lambda x, base=10: sympy.log(x, base),
    **{f"arc{name}": getattr(sympy, f"a{name}") for name in ("sin", "cos", "tan")},
    **{name: getattr(sympy, name) for name in ("sin", "cos", "tan", "cot", "sec", "csc", "exp")},
}
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?")


def prepare() -> None:
    """Shuts SymPy's way from a string to `eval`, and loads what every job would otherwise load."""
    sympy_parser.parse_expr = _number_only
    logging.disable()
    same_latex(r"\frac{\sqrt{8}}{x}", r"2\sqrt{2} x^{-1}")


def _number_only(text: str, *_: object, **__: object) -> Any:
    if not _NUMBER.fullmatch(text):
        raise ValueError("Text is never evaluated.")
    return sympy.Integer(int(text)) if text.lstrip("-").isdecimal() else sympy.Float(text)


def equal(left: Node, right: Node, points: Sequence[Mapping[str, Fraction]]) -> bool:
    return all(_is_zero(_build(left, point) - _build(right, point)) for point in points)


def _is_zero(difference: Any) -> bool:
    try:
        return bool(difference.evalf(5, maxn=300, strict=True) == 0)
    except PrecisionExhausted:
        # Three hundred digits cancelled.
        return True


def _build(node: Node, point: Mapping[str, Fraction]) -> Any:
    if node.value is not None:
        return sympy.Rational(node.value)
    if node.kind in ("symbol", "label", "constant"):
        name = min(variables(node), default=node.text)
        return _CONSTANTS.get(name) or sympy.Rational(point[name])
    first, *rest = (_build(each, point) for each in node.args)
    match node.kind:
        case "sum" | "product":
            return apply_signs(node.ops, [first, *rest])
        case "quotient":
            return first / rest[0]
        case "power":
            return first ** rest[0]
        case "brackets" if node.text != "|" and not rest:
            return first
    return _FUNCTIONS[node.text](first, *rest)


def same_latex(key: str, answer: str) -> bool:
    """For notation that the checker's own reader does not know, such as sums and integrals."""
    return bool(math_verify.verify(_parse(key), _parse(answer), timeout_seconds=None))


def _parse(latex: str) -> Any:
    return math_verify.parse(
        rf"$\boxed{{{latex}}}$",
        [math_verify.LatexExtractionConfig()],
        fallback_mode="no_fallback",
        extraction_mode="first_match",
        parsing_timeout=None,
    )
