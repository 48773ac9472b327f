"""What the worker can be asked. Only the worker imports this."""

import logging
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

import math_verify
import sympy
from sympy.core.evalf import PrecisionExhausted
from sympy.parsing import sympy_parser

from cog_metrics.checker.values.expressions import Expression, sample

_CONSTANTS = {"π": sympy.pi, "e": sympy.E, "i": sympy.I}
_OPERATORS: dict[str, Callable[..., Any]] = {
    "+": sympy.Add,
    "×": sympy.Mul,
    "^": lambda base, power: sympy.real_root(base, 3) if power * 3 == 1 else base**power,
    "-": lambda x: -x,
    "1/": lambda x: 1 / x,
    "%": lambda x: x / 100,
    "°": lambda x: x * sympy.pi / 180,
    "!": sympy.factorial,
    "abs": sympy.Abs,
    "arcsin": sympy.asin,
    "arccos": sympy.acos,
    "arctan": sympy.atan,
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


def equal(left: Expression, right: Expression, trials: Sequence[int]) -> bool:
    return all(_is_zero(_build(left, trial) - _build(right, trial)) for trial in trials)


def _is_zero(difference: Any) -> bool:
    if difference.is_Rational:
        return bool(difference == 0)
    try:
        return bool(difference.evalf(5, maxn=300, strict=True) == 0)
    except PrecisionExhausted:
        # Three hundred digits cancelled.
        return True


def _build(expression: Expression, trial: int) -> Any:
    if isinstance(expression, Fraction):
        return sympy.Rational(expression.numerator, expression.denominator)
    if isinstance(expression, str):
        return _CONSTANTS.get(expression) or _build(sample(expression, trial), trial)
    function = _OPERATORS.get(expression.operator) or getattr(sympy, expression.operator)
    return function(*(_build(each, trial) for each in expression.operands))


def same_latex(key: str, answer: str) -> bool:
    """For notation that the checker's own reader does not know, such as sums and integrals."""
    return bool(math_verify.verify(_parse(key), _parse(answer), timeout_seconds=None))


def _parse(latex: str) -> Any:
    parsed = math_verify.parse(
        rf"$\boxed{{{latex}}}$",
        [math_verify.LatexExtractionConfig()],
        fallback_mode="no_fallback",
        extraction_mode="first_match",
        parsing_timeout=None,
    )
    if not parsed:
        raise ValueError("not LaTeX")
    return parsed
