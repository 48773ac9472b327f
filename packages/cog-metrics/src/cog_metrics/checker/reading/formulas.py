"""Reads one expression exactly.

`cog_notation.parse` looks for the form of the working, so it may drop a logarithm's base, close a
bracket or pass over a year. A verdict can afford none of that.
"""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from cog_metrics.checker import limits
from cog_metrics.checker.limits import UndecidableError
from cog_metrics.checker.reading.context import Context
from cog_metrics.checker.reading.letters import read_letters
from cog_metrics.checker.reading.numerals import read_numeral
from cog_metrics.checker.values.expressions import Apply, Expression, apply, divide, variables
from cog_metrics.checker.values.units import unit_named

_T = TypeVar("_T")
_SUM = re.compile(r" ?([-+±]) ?")
_PRODUCT = re.compile(r" ?([×÷]) ?|(?<=[\d)])( [xX] |[xX](?=\d))(?=[\d$(])")
_SLASH = re.compile(r" ?/ ?")
_PERCENT = re.compile(r" ?%")
_PREFIX = re.compile(r"([-+±√∛]) ?")
_POWER = re.compile(r"\^ ?")
_FACTORIAL = re.compile("!")
_DEGREES = re.compile("°")
_CURRENCY = re.compile(r"[$£€¥₹] ?")
_OPENING = re.compile(r"([(\[{|]) ?")
_CLOSING = {a: re.compile(f" ?{re.escape(b)}") for a, b in ("()", "[]", "{}", "||")}
_FUNCTION = re.compile(r"((?:arc)?(?:sin|cos|tan)|cot|sec|csc|exp|l[ng]|log)(?![a-z]{2}) ?")
_BASE = re.compile("_")
_BINOMIAL = re.compile(r"C\((\d{1,4}), (\d{1,4})\)")
_FACTOR_AHEAD = re.compile(
    r"(?=[A-Za-zα-ωΔ√∛(\[])|(?<=\))(?=\d)| (?=[a-zα-ω√∛]|[A-Z](?![A-Za-z]))|(?<=\)) (?=\()"
    r"| (?=\([^()]{0,30}[a-z])"
)
_BRACKETED_UNIT = re.compile(r" ?\(([A-Za-z]{1,4})(?:/[a-z]{1,3})?(?:\^[23])?\)")
_ROOTS = {"√": Fraction(1, 2), "∛": Fraction(1, 3)}


class Formula:
    """A recursive-descent reader. A rule that fails gives None, and `_try` steps back."""

    def __init__(self, text: str, position: int, context: Context, *, binomials: bool) -> None:
        self.position = position
        self._text = text
        self._context = context
        self._binomials = binomials
        self._depth = 0

    def read(self) -> Expression | None:
        return self._try(self._sum)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self._text, self.position):
            self.position = match.end()
        return match

    def _try(self, rule: Callable[[], _T | None]) -> _T | None:
        self._depth += 1
        if self._depth > 2 * limits.NESTING:
            raise UndecidableError(f"The maths is nested more than {limits.NESTING} deep.")
        start, result = self.position, rule()
        self._depth -= 1
        if result is None:
            self.position = start
        return result

    def _chain(
        self,
        operator: str,
        first: Expression | None,
        following: Callable[[], Expression | None],
    ) -> Expression | None:
        if first is None:
            return None
        operands = [first]
        while (operand := self._try(following)) is not None:
            operands.append(operand)
        return Apply(operator, tuple(operands)) if len(operands) > 1 else first

    def _sum(self) -> Expression | None:
        return self._chain("+", self._product(), self._next_term)

    def _next_term(self) -> Expression | None:
        sign = self._take(_SUM)
        return _wrap(sign[1], self._product()) if sign else None

    def _product(self) -> Expression | None:
        return self._chain("×", self._quotient(), self._next_factor)

    def _next_factor(self) -> Expression | None:
        if sign := self._take(_PRODUCT):
            return _wrap("1/" if sign[1] == "÷" else "+", self._quotient())
        unit = _BRACKETED_UNIT.match(self._text, self.position)
        if unit and unit_named(unit[1]) and unit[1] not in self._context.variables:
            return None
        gap = self._take(_FACTOR_AHEAD)
        factor = self._quotient() if gap else None
        # In "12 (3 × 4)" the brackets hold a remark.
        remark = (
            gap and gap[0] and self._text[gap.end()] == "(" and self._text[gap.start() - 1] != ")"
        )
        return None if factor is None or (remark and not variables(factor)) else factor

    def _quotient(self) -> Expression | None:
        """A slash binds tighter than ÷, so that 6 ÷ 1/4 divides by a quarter."""
        quotient = self._chain("×", self._signed(), self._next_divisor)
        return _wrap("%", quotient) if quotient is not None and self._take(_PERCENT) else quotient

    def _next_divisor(self) -> Expression | None:
        return _wrap("1/", self._signed()) if self._take(_SLASH) else None

    def _signed(self) -> Expression | None:
        self._context.budget.step()
        self._take(_CURRENCY)
        if not (sign := self._take(_PREFIX)):
            return self._power()
        operand = self._try(self._signed)
        if operand is not None and sign[1] in _ROOTS:
            return apply("^", operand, _ROOTS[sign[1]])
        return _wrap(sign[1], operand)

    def _power(self) -> Expression | None:
        base = self._atom()
        if base is not None and self._take(_FACTORIAL):
            base = apply("!", base)
        exponent = None if base is None else self._try(self._exponent)
        return base if base is None or exponent is None else apply("^", base, exponent)

    def _exponent(self) -> Expression | None:
        return self._signed() if self._take(_POWER) else None

    def _atom(self) -> Expression | None:
        if numeral := read_numeral(self._text, self.position):
            value, self.position = numeral
            return value
        if opening := self._take(_OPENING):
            inside = self._try(self._sum)
            closed = inside is not None and self._take(_CLOSING[opening[1]])
            return _wrap("abs" if opening[1] == "|" else "+", inside) if closed else None
        if function := self._take(_FUNCTION):
            return self._try(lambda: self._call(function[1]))
        if self._binomials and (binomial := self._take(_BINOMIAL)):
            n, k = Fraction(binomial[1]), Fraction(binomial[2])
            return divide(apply("!", n), apply("×", apply("!", k), apply("!", n - k)))
        if letter := read_letters(self._text, self.position, self._context.variables):
            symbol, self.position = letter
            return symbol
        return None

    def _call(self, name: str) -> Expression | None:
        base = self._script(_BASE) or Fraction(10)
        power = self._script(_POWER)
        argument = self._atom() if self._text.startswith("(", self.position) else self._argument()
        if argument is None:
            return None
        value = apply(name, argument)
        if name in ("log", "lg"):
            value = divide(apply("ln", argument), apply("ln", base))
        return value if power is None else apply("^", value, power)

    def _script(self, mark: re.Pattern[str]) -> Expression | None:
        script = self._atom() if self._take(mark) else None
        self.position += self._text.startswith(" ", self.position)
        return script

    def _argument(self) -> Expression | None:
        argument = self._chain("×", self._quotient(), self._glued_letter)
        return _wrap("°", argument) if self._take(_DEGREES) else argument

    def _glued_letter(self) -> Expression | None:
        """The x of sin 2x."""
        letter = self._text[self.position : self.position + 1].isalpha()
        return self._power() if letter and not _FUNCTION.match(self._text, self.position) else None


def _wrap(operator: str, operand: Expression | None) -> Expression | None:
    if operator == "-" and isinstance(operand, Fraction):
        return -operand
    return operand if operand is None or operator == "+" else apply(operator, operand)
