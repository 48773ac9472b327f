"""Where the question asks for a form, the right value in another form is not the answer."""

import math
import re
from fractions import Fraction

from cog_metrics.checker.keys.marking import Marking
from cog_metrics.checker.reading.cues import phrases
from cog_metrics.checker.values.expressions import Apply, Expression, variables
from cog_metrics.checker.values.kinds import Quantity, Ratio, Value

_SIMPLEST = phrases("simplest|lowest terms|simplify|simplified|reduced?", "最简|化简|约分")
_FACTORISE = phrases(
    "factor|factori[sz]e|factori[sz]ation|factored", "因式分解|分解因式|分解质因数"
)
_EXPAND = phrases("expand|multiply out", "展开|去括号")
_FRACTION = re.compile(r"(\d{1,30})/(\d{1,30})$")
_AS = "(?:as|to|into|in) (?:an? )?"
# Each notation's name, how a question asks for it, and what it looks like.
_NOTATIONS = {
    "a fraction": (phrases(f"{_AS}(?:common |improper )?fraction", "[成为用]假?分数"), r".*/.*"),
    "a decimal": (phrases(f"{_AS}decimal", "[成为用]小数"), r"-?[\d,]*\.\d+.*"),
    "scientific notation": (
        phrases(f"{_AS}(?:scientific notation|standard form)", "科学记数法"),
        r"-?[1-9](?:\.\d+)?(?:[×x]10\^|[eE]).*",
    ),
}


def form_fault(key: Value, answer: Value, marking: Marking) -> str | None:
    """Why an answer that equals the key still does not do what was asked."""
    if isinstance(key, Ratio) and isinstance(answer, Ratio):
        unreduced = key != answer and _SIMPLEST.search(marking.question)
        return "The ratio is not in its simplest form." if unreduced else None
    if not (isinstance(key, Quantity) and isinstance(answer, Quantity)):
        return None
    if key.written == answer.written or (key.amount == answer.amount and key.step and answer.step):
        return None
    question = marking.question
    if _is_copied(answer, question) and not _is_copied(key, question):
        return "The answer only repeats the question."
    if _is_reducible(answer) and not _is_reducible(key) and _SIMPLEST.search(question):
        return "The fraction is not in its lowest terms."
    if _FACTORISE.search(question) and _factors(answer.amount) < _factors(key.amount):
        return "The answer is not fully factorised."
    if _EXPAND.search(question) and "(" in answer.written and "(" not in key.written:
        return "The answer is not expanded."
    for name, (asked, shape) in _NOTATIONS.items():
        if (
            asked.search(question)
            and re.fullmatch(shape, key.written)
            and not re.fullmatch(shape, answer.written)
        ):
            return f"The question asks for {name}."
    return None


def _is_copied(quantity: Quantity, question: str) -> bool:
    pattern = rf"(?<![\d.^/(+×÷-]){re.escape(quantity.written)}(?![\d^/)+×÷-]|\.\d)"
    return bool(quantity.written and re.search(pattern, question.replace(" ", "")))


def _is_reducible(quantity: Quantity) -> bool:
    fraction = _FRACTION.search(quantity.written[-70:])
    if fraction is None:
        return False
    if isinstance(quantity.amount, Fraction):
        # A mixed number, whose whole part has run into its numerator.
        return quantity.amount.denominator != int(fraction[2])
    return math.gcd(int(fraction[1]), int(fraction[2])) > 1


def _factors(expression: Expression) -> int:
    if not isinstance(expression, Apply) or expression.operator == "+":
        return int(isinstance(expression, Fraction) or bool(variables(expression)))
    if expression.operator == "^" and isinstance(power := expression.operands[1], Fraction):
        return _factors(expression.operands[0]) * min(int(power), 50)
    factors = [each for each in expression.operands if variables(each) or not variables(expression)]
    return sum(map(_factors, factors))
