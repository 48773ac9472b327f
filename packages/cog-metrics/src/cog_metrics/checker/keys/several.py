"""A key that lists values without naming them: the roots of an equation, or blanks in order."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import dropwhile

from attrs import evolve, frozen

from cog_metrics.checker.keys.marking import Marking, Reading
from cog_metrics.checker.keys.single import Single, best
from cog_metrics.checker.reading.candidates import Candidate
from cog_metrics.checker.reading.cues import phrases
from cog_metrics.checker.reading.lists import link, run_around
from cog_metrics.checker.reading.mentions import Mention
from cog_metrics.checker.reading.salience import Wanted
from cog_metrics.checker.reading.statements import Statement
from cog_metrics.checker.values.comparison import pair_off
from cog_metrics.checker.values.expressions import operators, with_sign
from cog_metrics.checker.values.kinds import Group, Quantity, Relation
from cog_metrics.checker.values.units import Unit

_NEARBY = 600
_GROUPED = re.compile(r"[0-9]{1,3}(?:,[1-9][0-9]{2})+")
_IN_ORDER = phrases(
    "order|arrange|sort|ascending|descending|next|respectively|sequence|blanks?",
    "从[小大]到[大小]|排列|排序|依次|分别|规律",
)


@frozen
class Several:
    values: tuple[Single, ...]
    wanted: Wanted
    ordered: bool = False
    sign: str = ""
    """Of a key such as 1/4 < 1/3 < 1/2."""
    alternatives: bool = False
    """They are joined by "or", or are all one unknown's, so they have no order."""

    def read(self, statement: Statement, marking: Marking) -> Reading | None:
        listed = listed_values(statement, self.wanted, len(self.values), marking)
        if not listed:
            return None
        mentions = [
            each for one in paired([each.mention for each in listed]) for each in self._members(one)
        ]
        shown = ", ".join(candidate.mention.shown for candidate in listed)
        doubtful = len(mentions) == 1 and not statement.concludes and not listed[0].mention.name
        return Reading(shown, self._matches(mentions, marking), doubtful=doubtful)

    def _matches(self, mentions: Sequence[Mention], marking: Marking) -> bool:
        def accepts(key: Single, mention: Mention) -> bool:
            return key.accepts(mention, marking)

        same_count = len(mentions) == len(self.values)
        if not self.alternatives and (self.ordered or _IN_ORDER.search(marking.question)):
            return same_count and all(map(accepts, self.values, mentions))
        return (same_count or self.alternatives) and pair_off(self.values, mentions, accepts)

    def _members(self, mention: Mention) -> Iterator[Mention]:
        value = mention.forms[0]
        if isinstance(value, Group) and (
            value.brackets == "{}" or Group not in map(type, self.values[0].forms)
        ):
            opens_up = value.brackets == "{}" or not self.alternatives
            items = value.items if opens_up else (value,)
            yield from (each for item in items for each in signed(evolve(mention, forms=(item,))))
        elif isinstance(value, Relation) and value.signs[0] in "<>" and not self.alternatives:
            sides = value.sides[::-1] if self.sign and self.sign != value.signs[0] else value.sides
            yield from (evolve(mention, forms=(Quantity(side),)) for side in sides)
        elif _GROUPED.fullmatch(mention.shown) and mention.shown.count(",") + 1 == len(self.values):
            # 100,200 is a list where the key is one.
            numbers = (Quantity(Fraction(each)) for each in mention.shown.split(","))
            yield from (evolve(mention, forms=(each,)) for each in numbers)
        else:
            yield from signed(mention)


def paired(mentions: Sequence[Mention]) -> Sequence[Mention]:
    """The solutions "x = 2, y = 3 or x = 3, y = 2" as points."""
    names = "".join(each.name[:1] or "?" for each in mentions)
    if len(names) < 4 or names != "xy" * (len(names) // 2):
        return mentions
    return [
        evolve(x, forms=(Group("()", (x.forms[0], y.forms[0])),), name="")
        for x, y in zip(mentions[::2], mentions[1::2], strict=True)
    ]


def signed(mention: Mention) -> list[Mention]:
    """±6 is two values."""
    quantity = mention.quantity
    if quantity is None or "±" not in operators(quantity.amount):
        return [mention]
    amounts = (with_sign(quantity.amount, sign) for sign in "+-")
    return [evolve(mention, forms=(Quantity(amount, quantity.unit),)) for amount in amounts]


def listed_values(
    statement: Statement, wanted: Wanted, count: int, marking: Marking
) -> Sequence[Candidate]:
    """The values that a statement gives together, even where its list runs over several lines."""
    stated = statement.marked and not statement.passage.boxes
    own = marking.candidates(statement.passage, wanted, stated=stated)
    index = best(own, statement)
    if index is None or own[index].vague:
        return ()
    if statement.passage.boxes:
        return _boxed(statement, own, wanted, count, marking)
    listed = _alike(own, index)
    if len(listed) >= count or "±" in own[index].mention.shown:
        return listed
    if len(sure := [each for each in own if not each.vague]) == count and _stand_apart(sure):
        return sure
    start, end = max(0, statement.span.start - _NEARBY), statement.span.end
    earlier = marking.candidates(statement.reply.cut(start, end), wanted)
    later = marking.candidates(statement.reply.cut(statement.span.start, end + _NEARBY), wanted)
    if stated and len(later) > index:
        return max(listed, run_around(later, index), key=len)
    at = len(earlier) - len(own) + index
    wider = _on_lines(earlier, at) if 0 <= at < len(earlier) else ()
    return wider if len(wider) > len(listed) and not statement.concludes else listed


def _boxed(
    statement: Statement, own: Sequence[Candidate], wanted: Wanted, count: int, marking: Marking
) -> Sequence[Candidate]:
    boxed = [each for each in own if each.box]
    if len(boxed) < count == len(statement.reply.boxes):
        return [each for each in marking.candidates(statement.reply, wanted) if each.box]
    last = boxed[-1].box
    in_last = [each for each in boxed if each.box == last]
    return in_last if len(in_last) >= count else boxed


def _alike(candidates: Sequence[Candidate], index: int) -> Sequence[Candidate]:
    """A run, or else all that the sentence goes on to give to the same unknown."""
    chosen, run = candidates[index], run_around(candidates, index)
    name = next(filter(None, map(_unknown, run)), "")
    if not name or _is_equation(chosen) or len(paired([each.mention for each in run])) < len(run):
        return run
    # What comes before the unknown is named, as in "set each factor to 0, x = 2", is no root.
    named = dropwhile(lambda each: not _unknown(each), run)
    roots = [each for each in named if _unknown(each) == name or not each.mention.worked]
    if len(roots) > 1:
        return roots
    return [each for each in candidates if _unknown(each) == name and each.score > chosen.score - 6]


def _is_equation(candidate: Candidate) -> bool:
    return isinstance(candidate.mention.forms[-1], Relation)


def _on_lines(candidates: Sequence[Candidate], index: int) -> Sequence[Candidate]:
    """Each root may have a line or a case of its own."""
    name = _unknown(candidates[index])
    if name:
        return [each for each in candidates[: index + 1] if _unknown(each) == name]
    first = index
    while (
        first
        and link(*candidates[first - 1 : first + 1])
        and not candidates[first - 1].mention.worked
    ):
        first -= 1
    return candidates[first : index + 1]


def _stand_apart(values: Sequence[Candidate]) -> bool:
    """Neither "120 km in 2 hours" nor "the first is 6 and the second is 8" is a list."""
    stated = all(
        each.asserted and not (each.superseded or each.subordinate or each.mention.worked)
        for each in values
    )
    return stated or len({_unit(each) for each in values} - {None}) == len(values)


def _unit(candidate: Candidate) -> Unit | None:
    quantity = candidate.mention.quantity
    return quantity.unit if quantity else None


def _unknown(candidate: Candidate) -> str:
    return candidate.mention.name.partition("_")[0]
