"""Picks, among the values in one sentence, the one that it asserts.

The choice may depend on what kind of thing is wanted, but never on the key's value: a reply must
not be able to pass by mentioning the right number somewhere.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction

from attrs import evolve, frozen

from cog_metrics.checker.reading import cues
from cog_metrics.checker.reading.context import Context
from cog_metrics.checker.reading.mentions import Mention, find_mentions
from cog_metrics.checker.reading.passage import Mark, Passage
from cog_metrics.checker.reading.quantities import noun_stem
from cog_metrics.checker.reading.sentences import clause_spans
from cog_metrics.checker.reading.unions import join_regions
from cog_metrics.checker.reading.vocabulary import content_words
from cog_metrics.checker.values.expressions import Apply, variables
from cog_metrics.checker.values.kinds import Quantity
from cog_metrics.checker.values.units import Unit

_REACH = 80
_LABEL_BEFORE = cues.phrases(
    "step|part|case|method|question|problem|figure|table|example|equation|nearest|grade",
    "步骤|方法|解法|保留|精确到|方案|图|例",
    then=r" ?[#(]?$",
)
_LABEL_AFTER = re.compile(
    r" ?(?:sure|certain|confident|decimal|d\.?p\b|s\.?f\b|sig(?:nificant|\b)|-?digit|-step|位小数|位有效|位数|-?[dD]\b)"
)
_LIST_NUMBER = re.compile(r"[\s#>-]*\(?\d\d?(?:\)|[.、](?!\d))\s*\S")
_ORDINAL_BEFORE = re.compile(r"(?:第|星期|周|礼拜)$")
_ORDINAL_AFTER = re.compile(r"(?:st|nd|rd|th)\b|年级|月|[边角面]形|象限|次方|等分")
_VAGUE = re.compile(
    r"(?i)(?:one|一|两|(?:a )?half)(?![ -](?:hundred|thousand|million|and|point|half|third|quarter|[a-z]+th)|[十百千万亿点又分半])"
)
_ASSERTED = cues.phrases(
    """(?:is|are|was|were|be|equals?|gives?|gets?|got|makes?|leaves?|leaving|has|have|needs?|costs?|becomes
    |(?:comes?|rounds?|simplifies|reduces|equal|amounts?|up) to|an? [a-z]{3,12} of|left with|leav(?:es|ing) [a-z]{2,9} with|it's|that's)
    (?: (?:about|approximately|exactly|only|just|now|therefore|then|still|at|an?|the))?""",
    "(?:[是为得有剩需要共=≈:]|等于|得到|剩下)[了约]?",
    then=r":?\s*$",
)
_INCIDENTAL = cues.phrases(
    """of|for|in|after|at|per|from|by|over|among|into|than|on|with|across|within|below|above|under|including|during|every|each|the|all
    |these|those|his|her|their|its|to (?:reach|make|buy|fill)""",
    "每|这|比|从|把|将|用|前|除以|乘",
    then=r" ?$",
)
_GERUND = re.compile(r"\s*[A-Z][a-z]{2,12}ing ")
_COMPARED = re.compile(
    r" ?(?:more|fewer|less|[a-z]{2,9}er|times)(?: [a-z]+)? (?:than|as)\b| times the\b"
)
_OPERAND_BEFORE = re.compile(r"(?:[+×÷/^_√∫∑⌊⌈∪]|[^\s:] -|\b(?:plus|times|divided by)) ?$")
_OPERAND_AFTER = re.compile(r" ?(?:[+×÷^_⌋⌉]|- ?[§\d])")
_CALCULATION_AFTER = re.compile(
    r"(?:[ /][A-Za-z]{1,15}){0,5} (?:[-+×÷/x] \(?§|=)|/[a-z]{1,15} ?[+×÷=]"
)
_FILLER = cues.phrases(
    "about|approximately|exactly|just|simply|therefore|then|option|probably|at|that", "约|大约"
)


@frozen
class Wanted:
    """What kind of thing the key is."""

    kinds: frozenset[type] = frozenset()
    unit: Unit | None = None
    noun: str = ""
    name: str = ""
    variables: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()
    """The words around the key's value."""


@frozen
class Candidate:
    mention: Mention
    lead: str
    """Its clause up to it, with § for other mentions."""
    trail: str
    gap: str
    """All that stands between the previous mention and it."""
    score: float = 0.0
    box: Mark | None = None
    incidental: bool = False
    vague: bool = False
    """An ordinal, a lone letter, or the "one" of "this one"."""
    operand: bool = False


def is_calculation(quantity: Quantity) -> bool:
    """Arithmetic on plain numbers that is still to be done."""
    if not isinstance(quantity.amount, Apply) or re.search(r"[^\d.,+\-×÷/()$x%]", quantity.written):
        return False
    return not variables(quantity.amount) and bool(re.search(r"[\d)%][-+×÷x]", quantity.written))


class Sentence:
    """The mentions in a passage, each with its surroundings."""

    def __init__(self, passage: Passage, context: Context) -> None:
        self._source = passage
        self._worded = passage.worded
        text = self._worded.text
        self._mentions = join_regions(text, list(find_mentions(text, context)), context)
        self._masked = _masked(text, self._mentions)
        self._clauses = clause_spans(self._masked)

    @property
    def has_choice(self) -> bool:
        return len(self._mentions) > 1

    def candidates(
        self, wanted: Wanted, givens: frozenset[Fraction], *, stated: bool
    ) -> list[Candidate]:
        """In order, without labels and what the sentence denies."""
        turns = [each.start() for each in cues.SO.finditer(self._masked)]
        last_start = self._mentions[-1].start if self._mentions else 0
        turn = max((each for each in turns if each <= last_start), default=0)
        found: list[Candidate] = []
        for candidate in self._surrounded(wanted, stated):
            mention = candidate.mention
            score = _fit(candidate, wanted) + _standing(candidate) - 5 * (mention.start < turn)
            score += 3 * bool(_overlapping(self._worded.bold, mention))
            score -= 6 * self._in_brackets(mention) + 4 * self._is_subordinate(candidate)
            score -= 3 * (
                not mention.worked
                and mention.quantity is not None
                and mention.quantity.amount in givens
            )
            if (
                stated
                and not found
                and not _FILLER.sub("", self._masked[: mention.start][:_REACH]).strip(' :("')
            ):
                score += 0 if candidate.operand else 8
            if found and candidate.gap.strip() in ("or", "或"):
                score = max(score, found[-1].score)
            found.append(evolve(candidate, score=score))
        return found

    def _surrounded(self, wanted: Wanted, stated: bool) -> Iterator[Candidate]:
        reached = 0
        for mention in self._mentions:
            index = bisect_right(self._clauses, mention.start, key=lambda clause: clause.start)
            start, end = self._clauses[max(index - 1, 0)]
            lead = self._masked[max(start, mention.start - _REACH) : mention.start]
            trail = self._masked[mention.end : min(end, mention.end + _REACH)]
            gap, reached = self._masked[reached : mention.start], mention.end
            box = _overlapping(self._worded.boxes, mention)
            if not self._is_dismissed(
                mention, lead, marked=bool(box) or (stated and not mention.start)
            ):
                operand = _is_operand(mention, lead, trail)
                incidental = _INCIDENTAL.search(lead[-14:]) and not _ASSERTED.search(lead[-40:])
                vague = not box and self._is_vague(mention, lead, trail, wanted)
                yield Candidate(
                    mention, lead, trail, gap, 0, box, bool(incidental), vague, bool(operand)
                )

    def _is_dismissed(self, mention: Mention, lead: str, *, marked: bool) -> bool:
        text = self._worded.text
        after = text[mention.end : mention.end + 50].lstrip(" ,(")
        if cues.NOT_BEFORE.search(lead[-40:]) or cues.NOT_AFTER.match(after):
            return True
        if marked or mention.worked:
            return False
        numbering = (
            mention.start < 8 and (item := _LIST_NUMBER.match(text)) and mention.end < item.end()
        )
        label = _LABEL_BEFORE.search(lead[-14:])
        return bool(numbering or label or _LABEL_AFTER.match(text, mention.end - len(mention.noun)))

    def _is_vague(self, mention: Mention, lead: str, trail: str, wanted: Wanted) -> bool:
        quantity = mention.quantity
        if quantity is None or mention.worked:
            return False
        if isinstance(quantity.amount, str) and variables(quantity.amount):
            return not (quantity.amount in wanted.variables and _ASSERTED.search(lead[-40:]))
        after = self._worded.text[mention.end - len(mention.noun) :][:4]
        if _ORDINAL_BEFORE.search(lead[-2:]) or _ORDINAL_AFTER.match(after):
            return True
        spelling = self._source.spelling(mention.start, mention.end)
        if after.startswith("-") and spelling.isalpha():
            return True
        if not _VAGUE.match(spelling) or quantity.unit:
            return False
        counts = mention.noun and noun_stem(mention.noun) == wanted.noun
        return not counts and not (
            _ASSERTED.search(lead[-40:])
            and not trail.strip(" .。")
            and (not mention.noun or not spelling.isascii())
        )

    def _is_subordinate(self, candidate: Candidate) -> bool:
        """ "After 4 weeks she has 144" opens like such a clause, but is the whole sentence."""
        opens = candidate.mention.start == len(candidate.lead)
        runs_to_the_end = "§" not in self._masked[candidate.mention.end + len(candidate.trail) :]
        return bool(cues.SUBORDINATE.match(candidate.lead.lstrip())) and not (
            opens and runs_to_the_end
        )

    def _in_brackets(self, mention: Mention) -> bool:
        before = self._masked[max(0, mention.start - 2 * _REACH) : mention.start]
        quantity = mention.quantity
        whole = (
            not mention.worked and quantity and re.fullmatch(r"[(\[][^()]*[)\]]", quantity.written)
        )
        return "§" in before and (before.rfind("(") > before.rfind(")") or bool(whole))


def _masked(text: str, mentions: Sequence[Mention]) -> str:
    """A lone letter stays, since it may be what a value belongs to."""
    parts, position = [], 0
    for mention in mentions:
        if mention.end - mention.start == 1 and text[mention.start].isalpha():
            continue
        parts += text[position : mention.start], "§" * (mention.end - mention.start)
        position = mention.end
    return "".join(parts) + text[position:]


def _overlapping(marks: Sequence[Mark], mention: Mention) -> Mark | None:
    index = bisect_right(marks, mention.end - len(mention.noun) - 1, key=lambda mark: mark.start)
    return marks[index - 1] if index and marks[index - 1].end > mention.start else None


def _is_operand(mention: Mention, lead: str, trail: str) -> bool:
    """Words in a calculation break it up, as in "4 rows × 3 = 12" and "4 red + 3 more = 7"."""
    if trail.startswith(" of §") and not mention.noun:
        return True
    if _OPERAND_AFTER.match(trail) or (not mention.worked and _CALCULATION_AFTER.match(trail)):
        return True
    return not mention.worked and bool(_OPERAND_BEFORE.search(lead[-14:]))


def _standing(candidate: Candidate) -> float:
    """How much its place in the sentence makes it look like the point of the sentence."""
    lead, mention = candidate.lead, candidate.mention
    asserted = mention.worked or _ASSERTED.search(lead[-40:])
    return (
        (1 if asserted else -2 if candidate.incidental else 0)
        - 3 * bool(not asserted and _GERUND.match(lead))
        - 3 * bool(_COMPARED.match(mention.noun + candidate.trail))
        - 4 * (candidate.operand or bool(mention.quantity and is_calculation(mention.quantity)))
        - 9 * candidate.vague
    )


def _fit(candidate: Candidate, wanted: Wanted) -> float:
    """How much it looks like the kind of thing that is wanted."""
    mention, quantity = candidate.mention, candidate.mention.quantity
    score = 0.0
    if wanted.kinds and not wanted.kinds & {type(form) for form in mention.forms}:
        score -= 6 if quantity else 1
    if wanted.name and mention.name:
        score += 3 if mention.name == wanted.name else -1
    if wanted.words:
        around = content_words(f"{candidate.lead} {mention.noun} {candidate.trail}")
        score += min(len(wanted.words & around), 3) / 1.5
    if quantity and wanted.kinds:
        score -= 3 * (bool(variables(quantity.amount)) != bool(wanted.variables))
        score += _unit_fit(quantity.unit, noun_stem(mention.noun), wanted)
    return score


def _unit_fit(unit: Unit | None, noun: str, wanted: Wanted) -> float:
    if unit and wanted.unit:
        return 2 if unit.factors_to(wanted.unit) else -2
    if noun and noun == wanted.noun:
        return 2
    if (unit or noun) and (wanted.unit or wanted.noun):
        return -1.5
    return -0.5 if unit and unit.has("share") else 0
