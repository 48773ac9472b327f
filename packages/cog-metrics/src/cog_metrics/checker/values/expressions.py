"""Expression trees, and what can be learnt about them without algebra."""

import cmath
import math
import zlib
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple, TypeAlias


class Apply(NamedTuple):
    operator: str
    """+, × or ^; the unary -, 1/, %, °, ± or !; or a function's name."""
    operands: tuple["Expression", ...]


Expression: TypeAlias = Fraction | str | Apply
"""A string is a symbol."""

INFINITY = "∞"
CONSTANTS = {"π": complex(math.pi), "e": complex(math.e), "i": 1j, INFINITY: complex(math.inf)}
TRIALS = range(5)
"""Each trial gives every variable another value."""

_MAX_BITS = 20_000
_MAX_FACTORIAL = 1_000
_FUNCTIONS: dict[str, Callable[[complex], complex]] = {
    "-": lambda x: -x,
    "1/": lambda x: 1 / x,
    "%": lambda x: x / 100,
    "°": lambda x: x * math.pi / 180,
    "!": lambda x: math.gamma(x.real + 1),
    "abs": abs,
    "exp": cmath.exp,
    "ln": lambda x: math.log(x.real),
    "sin": cmath.sin,
    "cos": cmath.cos,
    "tan": cmath.tan,
    "cot": lambda x: 1 / cmath.tan(x),
    "sec": lambda x: 1 / cmath.cos(x),
    "csc": lambda x: 1 / cmath.sin(x),
    "arcsin": cmath.asin,
    "arccos": cmath.acos,
    "arctan": cmath.atan,
}


def apply(operator: str, *operands: Expression) -> Apply:
    return Apply(operator, operands)


def divide(top: Expression, bottom: Expression) -> Apply:
    return apply("×", top, apply("1/", bottom))


def subtract(left: Expression, right: Expression) -> Apply:
    return apply("+", left, apply("-", right))


def walk(expression: Expression) -> Iterator[Expression]:
    pending = [expression]
    while pending:
        yield (node := pending.pop())
        if isinstance(node, Apply):
            pending += node.operands


def symbols(expression: Expression) -> set[str]:
    return {node for node in walk(expression) if isinstance(node, str)}


def variables(expression: Expression) -> set[str]:
    return symbols(expression) - CONSTANTS.keys()


def operators(expression: Expression) -> set[str]:
    return {node.operator for node in walk(expression) if isinstance(node, Apply)}


def with_sign(expression: Expression, sign: str) -> Expression:
    """One of the two expressions that ± stands for."""
    if not isinstance(expression, Apply):
        return expression
    operator = sign if expression.operator == "±" else expression.operator
    return Apply(operator, tuple(with_sign(each, sign) for each in expression.operands))


def sample(name: str, trial: int) -> Fraction:
    """An arbitrary but fixed value: positive in three trials, then negative, then either."""
    noise = zlib.crc32(f"{trial}:{name}".encode()) * 2654435761 % 1_000_003
    size = Fraction(1, 10) + Fraction(noise, 1_000_003) * (1, 3, 40, 20, 3)[trial]
    return -size if trial == 3 or (trial == 4 and noise % 2) else size


class Exact:
    """Evaluates in fractions. What has no such value, such as √2 or π, stands as a variable.

    So equal results prove equality, while unequal ones disprove it only if `decisive`.
    """

    def __init__(self, trial: int = 0) -> None:
        self._trial = trial
        self.decisive = True

    def __call__(self, expression: Expression) -> Fraction:
        if isinstance(expression, Fraction):
            return expression
        if isinstance(expression, str):
            self.decisive &= expression not in CONSTANTS
            return sample(expression, self._trial)
        operands = [self(each) for each in expression.operands]
        value = _arithmetic(expression.operator, operands)
        if value is None:
            self.decisive = False
            parts = [f"{each.numerator:x}/{each.denominator:x}" for each in operands]
            return sample(f"{expression.operator}{parts}", self._trial)
        return value


def _bits(value: Fraction) -> int:
    return value.numerator.bit_length() + value.denominator.bit_length()


def _arithmetic(operator: str, operands: list[Fraction]) -> Fraction | None:
    first = operands[0]
    if sum(map(_bits, operands)) > _MAX_BITS:
        return None
    match operator:
        case "+":
            return sum(operands[1:], first)
        case "×":
            return math.prod(operands[1:], start=first)
        case "-":
            return -first
        case "1/":
            return 1 / first
        case "%":
            return first / 100
        case "abs":
            return abs(first)
        case "^" if operands[1].denominator == 1 and _bits(first) * abs(operands[1]) < _MAX_BITS:
            return first ** operands[1].numerator
        case "!" if first.denominator == 1 and 0 <= first <= _MAX_FACTORIAL:
            return Fraction(math.factorial(first.numerator))
    return None


def rational(expression: Expression) -> Fraction | None:
    """The exact value, if arithmetic alone gives one."""
    if isinstance(expression, Fraction):
        return expression
    if symbols(expression):
        return None
    exact = Exact()
    try:
        value = exact(expression)
    except ZeroDivisionError:
        return None
    return value if exact.decisive else None


def estimate(expression: Expression, trial: int = 0) -> complex:
    """In floating point. Raises ArithmeticError or ValueError where there is no such value."""
    if isinstance(expression, Fraction):
        return complex(expression)
    if isinstance(expression, str):
        return CONSTANTS.get(expression) or complex(sample(expression, trial))
    operands = [estimate(each, trial) for each in expression.operands]
    match expression.operator:
        case "+":
            return sum(operands)
        case "×":
            return math.prod(operands)
        case "^":
            return _power(operands[0], operands[1], bool(variables(expression)))
        case "±":
            raise ValueError("two values")
    return _FUNCTIONS[expression.operator](operands[0])


def _power(base: complex, exponent: complex, real: bool) -> complex:
    if base.imag == 0 and base.real < 0 and not exponent.real.is_integer():
        if exponent == 1 / 3:
            return -complex((-base.real) ** (1 / 3))
        if real:
            raise ValueError("outside the domain")
    return complex(base.real, base.imag or 0.0) ** exponent


def real_value(expression: Expression) -> float | None:
    """The size of a constant, for ordering and rounding."""
    try:
        value = None if variables(expression) else estimate(expression)
    except (ArithmeticError, ValueError):
        return None
    return None if value is None or value.imag or math.isnan(value.real) else value.real
