"""Finds every value that a text mentions. A chain such as x = 12 + 7 = 19 is one mention."""

import re
from collections.abc import Iterator, Sequence

from attrs import frozen

from cog_metrics.checker.reading import clocks
from cog_metrics.checker.reading.context import Context
from cog_metrics.checker.reading.terms import Term, read_term
from cog_metrics.checker.values.agreement import restates
from cog_metrics.checker.values.expressions import Expression, variables
from cog_metrics.checker.values.kinds import Quantity, Relation, Value
from cog_metrics.checker.values.regions import as_region

_START = re.compile(
    rf"""{clocks.START.replace(" ", "[ ]")}
      | \d | (?<![A-Za-z\d.)])\.\d | [(\[{{⟨|√∛±∞∅ℝ∠△α-ωΔ$£€¥₹]
      | (?<![A-Za-z\d)%°-])[-+](?=[^\s\u3400-\u9fff]) | (?:(?<==[ ])|(?<=is[ ])|(?<=[=是为]))-
      | (?<![A-Za-z])(?:[A-Za-z]{{1,4}}(?![A-Za-z])|arc|sin|cos|tan|log)""",
    re.VERBOSE,
)
_COST_OF_A_MENTION = 4
_WORD = re.compile(r"[A-Za-z]+|.", re.DOTALL)
_SIGN = re.compile(r"\s{0,2}([=≈<>≤≥≠])\s{0,2}")


@frozen
class Mention:
    start: int
    end: int
    shown: str
    """What it comes to, as written."""
    forms: tuple[Value, ...]
    """Its last value, then the other ways in which the text gives the same one."""
    name: str = ""
    noun: str = ""
    worked: bool = False
    """It is the result of a calculation, or is given to a name."""

    @property
    def quantity(self) -> Quantity | None:
        return next((form for form in self.forms if isinstance(form, Quantity)), None)


def find_mentions(text: str, context: Context) -> Iterator[Mention]:
    position = 0
    while start := _START.search(text, position):
        if first := read_term(text, start.start(), context):
            mention = _mention(text, *_chain(text, first, context))
            position = mention.end
            context.budget.step(_COST_OF_A_MENTION)
            yield mention
        else:
            word = _WORD.match(text, start.start())
            position = word.end() if word else len(text)


def _chain(text: str, first: Term, context: Context) -> tuple[list[Term], list[str]]:
    sides, signs = [first], []
    while sign := _SIGN.match(text, sides[-1].end + len(sides[-1].noun)):
        side = read_term(text, sign.end(), context)
        if side is None:
            break
        sides.append(side)
        signs.append(sign[1])
    return sides, signs


def _mention(text: str, sides: list[Term], signs: list[str]) -> Mention:
    start, last = sides[0].start, sides[-1]
    end = last.end + len(last.noun)
    amounts = [side.forms[0].amount for side in sides if isinstance(side.forms[0], Quantity)]
    name = next((each for each in amounts if signs and _is_name(each)), "")
    if set(signs) - {"=", "≈"} and len(amounts) == len(sides):
        relation = Relation(tuple(amounts), tuple(signs))
        value = as_region(relation) or relation
        return Mention(start, end, text[start : last.end], (value,), str(name), worked=True)
    if (
        len(amounts) == len(sides)
        and name
        and amounts[-1] == name
        and not any(map(variables, amounts[:-1]))
    ):
        sides, amounts = sides[::-1], amounts[::-1]
    named = len(sides) > 1 and bool(amounts) and _is_name(amounts[0])
    values = sides[named:]
    forms: tuple[Value, ...] = (*values[-1].forms, *_restatements(values))
    shown = text[values[-1].start : values[-1].end]
    if len(amounts) == len(sides) > 1 and any(map(variables, amounts[named:])):
        forms += (Relation((amounts[0], amounts[-1]), ("=",)),)
        shown = text[start : last.end]
    return Mention(
        start, end, shown, forms, str(amounts[0]) if named else "", last.noun, bool(signs)
    )


def _is_name(amount: Expression) -> bool:
    return isinstance(amount, str) and bool(variables(amount))


def _restatements(sides: Sequence[Term]) -> Iterator[Value]:
    """In 16π ≈ 50.27 both stand; in 50 ÷ 7 = 7.15 only the slip at the end does."""
    last = sides[-1].forms[0]
    for side in reversed(sides[-4:-1]):
        if not restates(side.forms[0], last):
            return
        yield from side.forms
