"""A key whose values have names: "x = 5, y = 2", "mean 7, median 6", 鸡14只，兔9只."""

import re
from collections.abc import Sequence
from itertools import pairwise

from attrs import evolve, frozen

from cog_metrics.checker.keys.marking import Marking, Reading
from cog_metrics.checker.keys.several import listed_values
from cog_metrics.checker.keys.single import Single
from cog_metrics.checker.reading.candidates import Candidate
from cog_metrics.checker.reading.lists import are_rivals, run_around
from cog_metrics.checker.reading.mentions import Mention
from cog_metrics.checker.reading.salience import Wanted
from cog_metrics.checker.reading.statements import Statement
from cog_metrics.checker.reading.vocabulary import content_words
from cog_metrics.checker.values.kinds import Group

_NEARBY = 1_200
_EDGE = re.compile("[§和、]")
_RESPECTIVELY = re.compile("respectively|分别|依次")
_SYNONYMS = {
    "long": "length",
    "wide": "width",
    "high": "height",
    "tall": "height",
    "average": "mean",
    "max": "maximum",
    "largest": "maximum",
    "min": "minimum",
    "smallest": "minimum",
    "gradient": "slope",
    "hcf": "factor",
    "gcf": "factor",
    "gcd": "factor",
    "divisor": "factor",
    "lcm": "multiple",
    "child": "children",
}


@frozen
class Part:
    label: frozenset[str]
    """The words or name that set it apart from the other parts."""
    value: Single


@frozen
class Labelled:
    parts: tuple[Part, ...]
    wanted: Wanted

    def read(self, statement: Statement, marking: Marking) -> Reading | None:
        own = [
            each for each in marking.candidates(statement.passage, self.wanted) if not each.vague
        ]
        if not own:
            return None
        listed = listed_values(statement, self.wanted, len(self.parts), marking)
        found = self._respectively(statement, listed) or self._by_label(own)
        if None in found:
            found = self._by_place(found, listed, own) or self._from_nearby(
                found, statement, marking
            )
        shown = ", ".join(each.shown for each in found if each) or own[-1].mention.shown
        if None in found:
            return Reading(
                shown, False, "A part of the answer is missing.", not statement.concludes
            )
        pairs = zip(self.parts, found, strict=True)
        return Reading(
            shown, all(each and part.value.accepts(each, marking) for part, each in pairs)
        )

    def _by_label(self, candidates: Sequence[Candidate]) -> list[Mention | None]:
        """Each part gets the last value that is most clearly its own."""
        chosen: dict[int, tuple[float, Mention]] = {}
        for index, candidate in enumerate(candidates):
            owner = self._owner(candidate)
            if owner is None or candidate.operand:
                continue
            rank = 10 * bool(candidate.box) + min(candidate.score, 0) // 2
            if owner not in chosen or rank >= chosen[owner][0]:
                chosen[owner] = rank, _unless_hedged(candidates, index)
        return [chosen[index][1] if index in chosen else None for index in range(len(self.parts))]

    def _owner(self, candidate: Candidate) -> int | None:
        mention = candidate.mention
        lead, trail = _EDGE.split(candidate.lead)[-1], _EDGE.split(candidate.trail)[0]
        heading = (
            candidate.gap.rpartition("\n")[2] if not lead.strip() and ":" in candidate.gap else ""
        )
        subject = re.split("比|than", candidate.lead)[0]
        # An English noun says what is counted, while a Chinese measure word hardly does.
        noun = mention.noun if mention.noun.isascii() else ""
        texts = (noun, lead + heading, trail, subject, mention.noun)
        name = {mention.name, *label_words(mention.name)} if mention.name[1:] else {mention.name}
        places = (name, *map(label_words, texts))
        initials = {
            word for part in self.parts for word in part.label if word[0] == mention.name.lower()
        }
        for words in (*places, initials):
            shares = [len(part.label & words) / len(part.label) for part in self.parts]
            if max(shares) > 0 and shares.count(max(shares)) == 1:
                return shares.index(max(shares))
        return None

    def _respectively(
        self, statement: Statement, listed: Sequence[Candidate]
    ) -> list[Mention | None]:
        text = statement.passage.text
        if len(listed) != len(self.parts) or not _RESPECTIVELY.search(text):
            return []
        words = [label_words(word) | {word} for word in re.findall(r"[A-Za-z]+|.", text[:400])]
        places = [
            next((at for at, each in enumerate(words) if each & part.label), -1)
            for part in self.parts
        ]
        return [] if -1 in places else [listed[sorted(places).index(at)].mention for at in places]

    def _by_place(
        self, found: Sequence[Mention | None], listed: Sequence[Candidate], own: Sequence[Candidate]
    ) -> list[Mention | None]:
        """Values without a known label fill the parts that are left, in order."""
        if len(listed) == 1 and isinstance(point := listed[0].mention.forms[0], Group):
            items: list[Mention | None] = [
                evolve(listed[0].mention, forms=(item,), name="") for item in point.items
            ]
            return items if len(items) == len(found) else []
        pools = (listed, own, [each for each in own if each.score >= 0])
        pool = next((each for each in pools if len(each) == len(found)), ())
        spare = [each.mention for each in pool if self._owner(each) is None]
        if len(pool) != len(found) or len(spare) != found.count(None):
            return []
        return [each or _take(spare, part) for part, each in zip(self.parts, found, strict=True)]

    def _from_nearby(
        self, found: Sequence[Mention | None], statement: Statement, marking: Marking
    ) -> list[Mention | None]:
        start, end = statement.span
        around = statement.reply.cut(
            max(0, start - _NEARBY), end + (_NEARBY if statement.marked else 0)
        )
        nearby = self._by_label(
            [each for each in marking.candidates(around, self.wanted) if not each.vague]
        )
        return [own or other for own, other in zip(found, nearby, strict=True)]


def label_words(text: str) -> frozenset[str]:
    return frozenset(_SYNONYMS.get(word, word) for word in content_words(text))


def _take(spare: list[Mention], part: Part) -> Mention:
    """An area in cm² is not the perimeter, wherever it stands."""
    unit = part.value.wanted.unit
    fitting = (
        m
        for m in spare
        if unit and m.quantity and m.quantity.unit and m.quantity.unit.factors_to(unit)
    )
    taken = next(fitting, spare[0])
    spare.remove(taken)
    return taken


def _unless_hedged(candidates: Sequence[Candidate], index: int) -> Mention:
    """A value with an alternative keeps no form, and so equals nothing."""
    mention, run = candidates[index].mention, run_around(candidates, index)
    pairs = (pair for pair in pairwise(run) if candidates[index] in pair)
    hedged = any(
        re.search(r"\bor\b|或", right.gap) and are_rivals(left, right) for left, right in pairs
    )
    return evolve(mention, forms=(Group("{}", ()),)) if hedged else mention
