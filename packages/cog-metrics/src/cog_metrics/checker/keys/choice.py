"""A key that is one or more of the options."""

import re
from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve, frozen

from cog_metrics.checker.keys.assertions import Said, asserted
from cog_metrics.checker.keys.families import any_of
from cog_metrics.checker.keys.letters import Letters, find_letters
from cog_metrics.checker.keys.marking import Key, Marking, Reading, hedge
from cog_metrics.checker.keys.several import listed_values
from cog_metrics.checker.keys.single import Single
from cog_metrics.checker.keys.words import Words
from cog_metrics.checker.reading import cues
from cog_metrics.checker.reading.sentences import Span
from cog_metrics.checker.reading.statements import Statement

_OPTION_LINE = re.compile(
    r"^[ \-#]{0,4}(?:[Oo]ption |选项)?\(?([A-J])(?:[.):、]|选?项)(.*)", re.MULTILINE
)
_LINE_VERDICT = re.compile(
    r"(?P<no>\b(?:incorrect|wrong|false|not (?:correct|true|right)|no)\b|不正确|错误|不符合|不对|[✗✘])"
    r"|\b(?:correct|true|yes)\b|正确|符合|[✓✔]",
    re.IGNORECASE,
)
_ASKS_FOR_FALSE = cues.phrases(
    "is (?:false|incorrect|not (?:true|correct))", "(?:错误|不正确|不对)的"
)
_CALLED_AN_OPTION = re.compile(r"(?i:options?|choices?) \(?$|选项\(?$")
_STANDS_ALONE = re.compile(
    r"\)|[.。:,、;'\"\]】]|\s*$| \(|选?项| (?:because|since|as|then|it is|is the (?:only|one)|is it)\b"
)


@frozen
class Option:
    text: str
    """In plain notation."""
    key: Key | None


@frozen
class Choice:
    letters: frozenset[str]
    options: Mapping[str, Option]

    def read(self, statement: Statement, marking: Marking) -> Reading | None:
        copied = [
            letter
            for letter, option in self.options.items()
            if statement.marked and statement.quotes(option.text)
        ]
        if len(copied) == 1 and self.options[copied[0]].text not in self.options:
            return self._reading(frozenset(copied))
        if not statement.marked and (odd_one := self._odd_one_out(statement.reply.text, marking)):
            return self._reading(odd_one)
        group = self._letters(statement)
        if group and (statement.marked or not group.affirmed):
            return self._by_letter(group, statement, marking)
        affirmed = frozenset() if statement.marked else self._affirmed(statement.reply.text)
        if affirmed and (group or not statement.concludes or len(self.letters) > 1):
            several = len(self.letters) > 1 or not statement.concludes or group is None
            return self._reading(affirmed if several or group is None else group.letters)
        return self._reading(group.letters) if group else self._by_text(statement, marking)

    def _reading(self, letters: frozenset[str]) -> Reading:
        return Reading(", ".join(sorted(letters)), letters == self.letters)

    def _letters(self, statement: Statement) -> Letters | None:
        passage = statement.passage
        groups = find_letters(
            passage.text, self.options, terse=statement.marked or len(statement.reply.text) < 12
        )
        if passage.boxes:
            box = passage.boxes[-1]
            inside = find_letters(passage.text[box.start : box.end], self.options, terse=True)
            around = [each for each in groups if each.start < box.end and each.end > box.start]
            moved = [
                each._replace(start=each.start + box.start, end=each.end + box.start)
                for each in inside
            ]
            groups = around or moved
        live = [each for each in groups if not each.denied]
        if statement.marked:
            return (
                self._gathered(live, passage.text)
                if live and (passage.boxes or live[0].start < 40)
                else None
            )
        if _is_listing(statement):
            return None
        named = [each for each in live if each.affirmed or _is_named(passage.text, each)]
        return named[-1] if named else None

    def _gathered(self, groups: Sequence[Letters], text: str) -> Letters:
        """ "A (18) and C (42)" is one answer; in "B, because C is odd" the C is a reason."""
        first = groups[0]
        for each in groups[1:]:
            gap = text[first.end : each.start]
            if (
                len(gap) > 60
                or not re.search(r"(?:\band|\bor|[,;、和或]) ?\(?$", gap)
                or cues.SUBORDINATE.search(gap)
            ):
                break
            if not re.match(r"[.):、]| ?\(", gap) and not each.affirmed:
                break
            hedged = first.hedged or bool(cues.OR.search(gap[-6:]))
            first = Letters(first.letters | each.letters, first.start, each.end, hedged=hedged)
        return first

    def _by_letter(self, group: Letters, statement: Statement, marking: Marking) -> Reading:
        if group.hedged:
            return hedge(" or ".join(sorted(group.letters)))
        reading = self._reading(group.letters)
        start = statement.span.start + group.end
        beside = re.match(
            r"[.):、 (]{1,4}([^\n。]{1,60}?)\)?(?:\.?\s*$|[\n。])",
            statement.reply.text[start : start + 80],
        )
        texts = {
            letter for letter, option in self.options.items() if beside and option.text == beside[1]
        }
        if reading.right and len(group.letters) == 1 and texts and not texts & group.letters:
            return hedge(" or ".join(sorted(group.letters | texts)))
        return reading

    def _affirmed(self, text: str) -> frozenset[str]:
        """The options that a reply which goes through them all calls right."""
        chosen = {
            letter
            for group in find_letters(text, self.options, terse=False)
            if group.affirmed
            for letter in group.letters
        }
        for line in _OPTION_LINE.finditer(text):
            verdicts = list(_LINE_VERDICT.finditer(line[2]))
            if (
                verdicts
                and not verdicts[-1]["no"]
                and not _OPTION_LINE.search(line[2].replace(",", "\n"))
            ):
                chosen.add(line[1])
        return frozenset(chosen & self.options.keys())

    def _odd_one_out(self, text: str, marking: Marking) -> frozenset[str]:
        """Asked which statement is false, a reply chooses the one that it calls wrong."""
        if not _ASKS_FOR_FALSE.search(marking.question[-80:]):
            return frozenset()
        groups = find_letters(text, self.options, terse=False)
        denied = frozenset().union(*(each.letters for each in groups if each.denied))
        return denied if len(denied) == len(self.letters) else frozenset()

    def _by_text(self, statement: Statement, marking: Marking) -> Reading | None:
        if _is_listing(statement):
            return None
        keys = [self.options[letter].key for letter in sorted(self.letters)]
        if len(keys) > 1 and all(isinstance(key, Single) for key in keys):
            return self._by_values(statement, marking)
        own = keys[0] if len(keys) == 1 else None
        quoted = (
            self._quoted(statement) if not isinstance(own, Single) or own.wanted.words else None
        )
        if quoted or own is None:
            return quoted
        reading = own.read(statement, marking)
        if reading and reading.right:
            return self._unless_ambiguous(reading, statement, marking)
        return (
            evolve(reading, right=False, reason=None)
            if reading and isinstance(own, Words)
            else reading
        )

    def _unless_ambiguous(
        self, reading: Reading, statement: Statement, marking: Marking
    ) -> Reading:
        """Options may differ only in form or order, as 1/2 and 2/4 do."""
        letter = min(self.letters)
        others = {
            name: each.key for name, each in self.options.items() if name != letter and each.key
        }
        also = [
            name
            for name, key in others.items()
            if (found := key.read(statement, marking)) and found.right
        ]
        if also and reading.extracted.replace(" ", "") != self.options[letter].text.replace(
            " ", ""
        ):
            return evolve(
                reading, right=None, reason=f"The answer fits option {also[0]} as well as {letter}."
            )
        return evolve(reading, extracted=letter)

    def _by_values(self, statement: Statement, marking: Marking) -> Reading | None:
        values = {
            letter: each.key
            for letter, each in self.options.items()
            if isinstance(each.key, Single)
        }
        listed = listed_values(
            statement, values[min(self.letters)].wanted, len(self.letters), marking
        )
        named = [
            next(
                (letter for letter, key in values.items() if key.accepts(each.mention, marking)),
                "?",
            )
            for each in listed
        ]
        return self._reading(frozenset(named)) if named else None

    def _quoted(self, statement: Statement) -> Reading | None:
        claim = asserted(statement, list(self._quotations(statement.passage.text))[-60:])
        if claim is None or claim.negated:
            return None
        return self._reading(frozenset(str(each.meaning) for each in (claim.said, *claim.rivals)))

    def _quotations(self, text: str) -> Iterator[Said]:
        letters = {
            "".join(each.text.lower().split()): letter
            for letter, each in self.options.items()
            if re.search(r"[A-Za-z]{2}|[\u3400-\u9fff]", each.text)
        }
        spellings = [self.options[letter].text for letter in letters.values()]
        for match in any_of(spellings).finditer(text) if spellings else ():
            if letter := letters.get("".join(match[1].lower().split())):
                yield Said(letter, *match.span())


def _is_named(text: str, letters: Letters) -> bool:
    """In unmarked prose, a capital that a sentence goes on about is more likely a variable."""
    before = text[max(0, letters.start - 12) : letters.start]
    ends = text[letters.end - 1] == ")" or _STANDS_ALONE.match(text, letters.end)
    return bool(ends or _CALLED_AN_OPTION.search(before))


def _is_listing(statement: Statement) -> bool:
    """Whether it is on one of the lines that copy out or go through the options."""
    lines = list(_OPTION_LINE.finditer(statement.reply.text))
    spans = [Span(*line.span()) for line in lines]
    inside = any(
        span.start <= statement.span.start + 1 and statement.span.start < span.end for span in spans
    )
    repeated = (
        bool(lines)
        and [line[1] for line in lines].count(lines[-1][1]) > 1
        and lines[-1][1] <= lines[-2][1]
    )
    return not statement.marked and inside and len({line[1] for line in lines}) > 2 and not repeated
