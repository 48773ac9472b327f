"""A key that is one or more of the options."""

import re
from collections.abc import Mapping

from attrs import frozen

from cog_metrics.checker.keys.choices import surveys
from cog_metrics.checker.keys.choices.letters import Letters
from cog_metrics.checker.keys.choices.picks import picked
from cog_metrics.checker.keys.choices.texts import Option, by_text, chose, copied
from cog_metrics.checker.keys.marking import Marking, Reading, hedge
from cog_metrics.checker.reading.statements import Statement

_TEXT_BESIDE = re.compile(r"[.):、 (]{1,4}([^\n。]{1,60}?)\)?(?:\.? ?$|[\n。])")


@frozen
class Choice:
    letters: frozenset[str]
    options: Mapping[str, Option]

    def read(self, statement: Statement, marking: Marking) -> Reading | None:
        if not statement.marked and surveys.is_in_listing(statement):
            surveyed = surveys.chosen(statement.reply.text, self.options, marking.question)
            return chose(surveyed, self.letters) if surveyed else None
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
        if statement.marked or concludes or (pick and not pick.affirmed):
            return frozenset()
        return surveys.chosen(statement.reply.text, self.options, marking.question)

    def _by_letter(self, pick: Letters, statement: Statement) -> Reading:
        """A letter followed by another option's text is two answers."""
        start = statement.span.start + pick.end
        beside = _TEXT_BESIDE.match(statement.reply.text[start : start + 80])
        named = {name for name, each in self.options.items() if beside and each.text == beside[1]}
        if pick.hedged or (named and not named & pick.letters):
            return hedge(" or ".join(sorted(pick.letters | named)))
        return chose(pick.letters, self.letters)
