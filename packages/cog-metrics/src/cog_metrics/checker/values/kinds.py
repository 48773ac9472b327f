"""The kinds of value."""

from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from attrs import frozen

from cog_metrics.checker.values.expressions import Expression
from cog_metrics.checker.values.units import Unit


@frozen
class Quantity:
    """A number or expression, with its unit if it has one."""

    amount: Expression
    unit: Unit | None = None
    written: str = ""
    """The amount as it was written, without spaces."""
    scale: int = 1
    """The million of "3.2 million", which `amount` includes."""
    step: Fraction | None = None
    """The value of the last digit, if the amount was written in digits alone."""
    endless: bool = False
    """As in 0.333…"""
    approximate: bool = False


@frozen
class Clock:
    seconds: int
    """Since midnight. If `half` is unknown, the time is taken to be from 1:00 to 12:59."""
    half: Literal["said", "24-hour", "unknown"]


@frozen
class Ratio:
    terms: tuple[Expression, ...]


@frozen
class Remainder:
    quotient: Expression
    remainder: Expression


@frozen
class Group:
    """A point, an interval, a set or a matrix: only the other answer can tell which."""

    brackets: str
    items: tuple["Value", ...]


@frozen
class Relation:
    sides: tuple[Expression, ...]
    signs: tuple[str, ...]


class Interval(NamedTuple):
    low: Expression
    high: Expression
    has_low: bool
    has_high: bool


@frozen
class Region:
    """A set of real numbers."""

    intervals: tuple[Interval, ...]


Value: TypeAlias = Quantity | Clock | Ratio | Remainder | Group | Relation | Region
