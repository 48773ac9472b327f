"""A key that is one or more of the options."""

import re
from collections.abc import Mapping

from attrs import evolve, frozen

from cog_metrics.checker.keys.choices import surveys
from cog_metrics.checker.keys.choices.letters import Letters
from cog_metrics.checker.keys.choices.picks import is_remarked_on, picked
from cog_metrics.checker.keys.choices.texts import Option, by_text, chose, copied
from cog_metrics.checker.keys.marking import Marking, Reading, hedge
from cog_metrics.checker.reading.sentences import Span
from cog_metrics.checker.reading.statements import Statement

_TEXT_BESIDE = re.compile(r"[.):、 (]{1,4}([^\n。]{1,60}?)\)?(?:\.? ?$|[\n。])")
_LETTER_BEFORE = re.compile(r"(?:^|\n)[ #>-]{0,4}([A-J]\. ?)\Z")
_TWO_LINES = re.compile(r"(?:[^\n]{1,40}:\s+)?([A-J])[.)] [^\n]{1,20}\n+([A-J])[.)] [^\n]{1,20}\s*")


@frozen
class Choice:
    letters: frozenset[str]
    options: Mapping[str, Option]

    def read(self, statement: Statement, marking: Marking) -> Reading | None:
        if not statement.marked and surveys.is_in_listing(statement):
            surveyed = surveys.chosen(statement.reply.text, self.options, marking.question)
            return chose(surveyed, self.letters) if surveyed else None
        if both := _TWO_LINES.fullmatch(statement.reply.text):
            remarks = surveys.chosen(statement.reply.text, self.options, marking.question)
            return chose(remarks or set(both.groups()), self.letters)
        statement = _with_its_letter(statement)
        if letter := copied(statement, self.options):
            return chose({letter}, self.letters)
        pick = picked(statement, self.options)
        if surveyed := self._surveyed(statement, pick, marking):
            return chose(surveyed, self.letters)
        if pick:
            return self._by_letter(pick, statement)
        return by_text(self.letters, self.options, statement, marking)

    def _surveyed(
        self, statement: Statement, pick: Letters | None, marking: Marking
    ) -> frozenset[str]:
        """The remarks on each option count, unless the reply goes on to conclude."""
        concludes = statement.concludes and len(self.letters) == 1
        chooses = pick and not pick.affirmed and not is_remarked_on(pick, statement)
        if statement.marked or concludes or chooses:
            return frozenset()
        return surveys.chosen(statement.reply.text, self.options, marking.question)

    def _by_letter(self, pick: Letters, statement: Statement) -> Reading:
        """A letter followed by another option's text contradicts itself."""
        start = statement.span.start + pick.end
        beside = _TEXT_BESIDE.match(statement.reply.text[start : start + 80])
        named = {name for name, each in self.options.items() if beside and each.text == beside[1]}
        if pick.hedged:
            return hedge(" or ".join(sorted(pick.letters)))
        reading = chose(pick.letters, self.letters)
        if named and not named & pick.letters:
            return evolve(reading, right=False, reason=f"The text after it is option {min(named)}.")
        return reading


def _with_its_letter(statement: Statement) -> Statement:
    """The full stop of "A. 0.2" ends no sentence."""
    start, end = statement.span
    label = _LETTER_BEFORE.search(statement.reply.text, max(0, start - 8), start)
    if label is None or statement.passage.boxes:
        return statement
    return Statement(statement.reply, Span(label.start(1), end), marked=True)
