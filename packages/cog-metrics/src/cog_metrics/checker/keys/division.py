"""A key that is a quotient and a remainder."""

import re
from collections.abc import Sequence

from attrs import frozen

from cog_metrics.checker.keys.marking import Marking, Reading
from cog_metrics.checker.keys.single import Single
from cog_metrics.checker.reading.candidates import Candidate
from cog_metrics.checker.reading.cues import phrases
from cog_metrics.checker.reading.salience import Wanted, is_calculation
from cog_metrics.checker.reading.statements import Statement
from cog_metrics.checker.values.kinds import Remainder

_NEARBY = 200
_QUOTIENT = phrases("quotient|q", "商", then=r"(?: (?:is|of|would be)|[是为得])?[ :=]{0,3}$")
_REMAINDER = phrases(
    "remainder|r|leaving|leaves|left over",
    "余数?|余下|剩[下余]?|多出?",
    then=r"(?: (?:is|of|would be)|[是为得有])?[ :=]{0,3}$",
)
_LEFT_OVER = re.compile(r"(?: [a-z]{2,12}){0,3}? (?:left|remain|over|extra|spare|to spare)")
WANTED = Wanted(frozenset({Remainder}))


@frozen
class Division:
    value: Single

    def read(self, statement: Statement, marking: Marking) -> Reading | None:
        own = marking.candidates(statement.passage, WANTED)
        if not own or any(isinstance(each.mention.forms[0], Remainder) for each in own):
            return self.value.read(statement, marking)
        worded = in_words(own)
        if worded is None and any(_is_remainder(each) or _is_quotient(each) for each in own):
            start, end = statement.span
            around = statement.reply.cut(max(0, start - _NEARBY), end + _NEARBY * statement.marked)
            worded = in_words(marking.candidates(around, WANTED))
        if worded is None:
            return self.value.read(statement, marking)
        shown = statement.passage.text.strip(" \n.。")
        return Reading(shown, marking.comparison.same(self.value.forms[0], worded))


def in_words(candidates: Sequence[Candidate]) -> Remainder | None:
    """As in "The quotient is 9 and the remainder is 4", or "14 with 2 left over"."""
    plain = [each for each in candidates if each.mention.quantity and not each.vague]
    rests = [index for index, each in enumerate(plain) if _is_remainder(each)]
    if not rests:
        return None
    named = [each for each in plain if _is_quotient(each)]
    before = [each for each in plain[: rests[-1]] or plain if not _is_remainder(each)][-3:]
    whole = named[-1] if named else max(reversed(before), key=_is_asserted, default=None)
    quotient, rest = whole and whole.mention.quantity, plain[rests[-1]].mention.quantity
    return Remainder(quotient.amount, rest.amount) if quotient and rest else None


def _is_asserted(candidate: Candidate) -> bool:
    if candidate.operand or is_calculation(candidate.mention.quantity):
        return False
    return not candidate.incidental or candidate.mention.noun == " times"


def _is_quotient(candidate: Candidate) -> bool:
    return candidate.mention.name == "q" or bool(_QUOTIENT.search(candidate.gap[-24:]))


def _is_remainder(candidate: Candidate) -> bool:
    mention = candidate.mention
    after = _LEFT_OVER.match(mention.noun + candidate.trail)
    return mention.name == "r" or bool(after or _REMAINDER.search(candidate.gap[-24:]))
