"""A key that is a word, a name or a phrase."""

import re
from collections.abc import Iterator

from attrs import frozen

from cog_metrics.checker.keys.assertions import Said, asserted, is_denied
from cog_metrics.checker.keys.families import Member, any_of, occurrences
from cog_metrics.checker.keys.marking import Marking, Reading, hedge
from cog_metrics.checker.reading.statements import Statement
from cog_metrics.checker.reading.vocabulary import FUNCTION_WORDS, content_words

_MOST_OCCURRENCES = 60
_LONGEST_TERM = 8
_LETTERED = re.compile(r"\b([A-Za-z]{3,12}) [A-Z1-9]\b|(方案|第)[一二三四五1-9]")
_NAME = re.compile(r"\b[A-Z][a-z]{1,15}\b|小[\u3400-\u9fff]")
_NAMED_SUBJECT = re.compile(
    r"([A-Z][a-z]{1,15}) (?:is|has|ran|won|had|was|did|got|[a-z]{2,12}(?:ed|s))\b|(小[^\W\d])[^和与、]"
)
_NOT_NAMES = FUNCTION_WORDS | {
    "step",
    "answer",
    "first",
    "now",
    "compare",
    "comparing",
    "clearly",
    "小于",
    "小数",
    "小时",
    "小的",
}
_ARTICLE = re.compile(r"(?i)^(?:it is |it's |they are )?(?:an? |the )?")
_ITEMS = re.compile(r", and |, | and |[、;]|(?<=..)和(?=..)")


@frozen
class Term:
    """One thing that a reply must assert."""

    text: str
    member: Member | None = None
    negated: bool = False

    def find(self, text: str) -> list[Said]:
        """Its own occurrences, whose meaning is True, and its rivals'."""
        if self.member:
            kin = [each for each in occurrences(text) if each.member.family == self.member.family]
            return [Said(member == self.member or member, start, end) for member, start, end in kin]
        own = [Said(True, *match.span()) for match in any_of([self.text]).finditer(text)]
        rivals = [
            each
            for each in self._rivals(text)
            if not any(a <= each.start < b for _, a, b in own[:_MOST_OCCURRENCES])
        ]
        return sorted(own + rivals, key=lambda each: each.start)

    def _rivals(self, text: str) -> Iterator[Said]:
        if lettered := _LETTERED.fullmatch(self.text):
            pattern = (
                rf"(?i:{lettered[1]}) [A-Z1-9]\b"
                if lettered[1]
                else f"{lettered[2]}[一二三四五1-9]"
            )
            yield from (Said(each[0], *each.span()) for each in re.finditer(pattern, text))
        elif _NAME.fullmatch(self.text):
            names = (each for each in _NAME.finditer(text) if each[0].lower() not in _NOT_NAMES)
            yield from (Said(each[0], *each.span()) for each in names if _is_name(each))


def _is_name(word: re.Match[str]) -> bool:
    """At the start of a sentence any word has a capital, so a verb must follow."""
    return (
        bool(word.string[: word.start()].strip())
        or not word[0].isascii()
        or bool(
            _NAMED_SUBJECT.match(word.string, word.start())
            or re.match(r"[.,]| or |$", word.string[word.end() :])
        )
    )


@frozen
class Words:
    terms: tuple[Term, ...]
    free_text: bool = False
    """A phrase long enough that other words could mean the same."""

    def read(self, statement: Statement, marking: Marking) -> Reading | None:
        readings = [self._read_term(term, statement) for term in self.terms]
        found = [each for each in readings if each]
        if not found:
            return self._without_term(statement)
        wrong = next((each for each in found if not each.right), None)
        shown = ", ".join(dict.fromkeys(each.extracted for each in found))
        return wrong or Reading(shown, right=len(found) == len(readings))

    def _read_term(self, term: Term, statement: Statement) -> Reading | None:
        text = statement.passage.text
        others = [
            said
            for each in self.terms
            if each != term
            for said in each.find(text)
            if said.meaning is True
        ]
        taken = {said.start for said in others}
        found = [
            each for each in term.find(text) if each.meaning is True or each.start not in taken
        ]
        claim = asserted(statement, found[-_MOST_OCCURRENCES:])
        if claim is None:
            return None
        shown = text[claim.said.start : claim.said.end]
        if claim.rivals:
            return hedge(
                " or ".join(
                    text[a:b]
                    for _, a, b in sorted((claim.said, *claim.rivals), key=lambda s: s.start)
                )
            )
        if claim.negated and claim.said.meaning is not True:
            return None
        right = claim.said.meaning is True and claim.negated == term.negated
        return Reading(f"not {shown}" if claim.negated else shown, right)

    def _without_term(self, statement: Statement) -> Reading | None:
        passage = statement.passage
        shown = (passage.cut(*passage.boxes[-1][:2]) if passage.boxes else passage).text.strip(
            " \n.。"
        )
        if self.free_text:
            return Reading(
                shown,
                None,
                "The key is a phrase that the reply does not repeat.",
                not statement.marked,
            )
        final = statement.marked or re.search(r"[=≈]", shown) and statement.concludes
        return Reading(shown, right=False, doubtful=not final)


def read_words(key: str) -> Words:
    text = key.strip(" \n.。\"'")
    text = _ARTICLE.sub("", text) or text
    size = len(content_words(text)) if text.isascii() else len(content_words(text)) // 2 + 1
    members = occurrences(text)
    covered = sum(len(content_words(text[start:end])) for _, start, end in members)
    if subject := _NAMED_SUBJECT.match(text):
        name = subject[1] or subject[2]
        if not members and name.lower() not in _NOT_NAMES and size <= _LONGEST_TERM:
            return Words((Term(name),))
    if members and (len(content_words(text)) - covered <= (3 if text.isascii() else 5)):
        return Words(_member_terms(text))
    items = [each.strip() for each in _ITEMS.split(text)]
    if all(0 < len(each.split()) <= 2 and (each.isascii() or len(each) <= 4) for each in items):
        return Words(tuple(Term(each) for each in items))
    return Words((Term(text),), free_text=size > 3)


def _member_terms(text: str) -> tuple[Term, ...]:
    """ "Obtuse" is all that "an obtuse triangle" needs to say."""
    found = occurrences(text)
    specific = [each for each in found if each.member.name != "triangle"] or found
    compared = [each for each in specific if not text[: each.start].endswith(("比", "than "))]
    return tuple(
        Term(text[start:end], member, is_denied(text[:start], ""))
        for member, start, end in compared or specific
    )
