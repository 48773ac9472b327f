"""Reads a number written in digits."""

import re
from fractions import Fraction

from cog_metrics.checker import limits
from cog_metrics.checker.limits import UndecidableError

_NUMERAL = re.compile(
    r"""(?<![\^_/])(?P<whole>\d{1,30})[ ](?P<top>\d{1,30})/(?P<bottom>\d{1,30})(?![\d^]|\.\d)
      | (?P<before>\d{1,30}\.\d{0,30})(?P<recurring>bar\(\d{1,30}\)(?:\d{0,30}bar\(\d\))?)
      | (?P<digits>(?:
            (?<![\^_])[1-9]\d{0,2}(?P<comma>,|[ ])\d{3}(?:(?P=comma)\d{3}){0,30}(?!\d|,\d)
          | [1-9]\d?(?:,\d\d){1,5},\d{3}(?!\d)
          | \d+)(?:\.\d+)?
          | (?<![A-Za-z\d.)])\.\d+)
        (?:[eE](?P<exponent>[-+]?\d{1,3})(?!\d))?""",
    re.VERBOSE | re.ASCII,
)
_NOT_DIGITS = re.compile(r"[^\d.]")


def read_numeral(text: str, position: int) -> tuple[Fraction, int] | None:
    """Its value and where it ends: 1,350.5, 36 000, .35, 2 1/2, 5e-4 or 0.1bar(6)."""
    match = _NUMERAL.match(text, position)
    if match is None:
        return None
    if match["whole"]:
        if int(match["bottom"]) == 0:
            return Fraction(match["whole"]), match.end("whole")
        value = int(match["whole"]) + Fraction(int(match["top"]), int(match["bottom"]))
    elif match["recurring"]:
        value = _recurring(match["before"], _NOT_DIGITS.sub("", match["recurring"]))
    else:
        value = _decimal(_NOT_DIGITS.sub("", match["digits"]), int(match["exponent"] or 0))
    return value, match.end()


def _decimal(digits: str, exponent: int) -> Fraction:
    if len(digits) > limits.DIGITS:
        raise UndecidableError(f"A number has more than {limits.DIGITS:,} digits.")
    whole, _, decimals = digits.partition(".")
    shift = exponent - len(decimals)
    return Fraction(int(whole + decimals) * 10 ** max(shift, 0), 10 ** max(-shift, 0))


def _recurring(before: str, cycle: str) -> Fraction:
    places = len(before.partition(".")[2])
    return _decimal(before, 0) + Fraction(int(cycle), (10 ** len(cycle) - 1) * 10**places)
