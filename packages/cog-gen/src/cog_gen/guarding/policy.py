"""Checks texts for one turn of a chat, and says what is wrong with them. Calls no model."""

from attrs import frozen

from cog_gen.explaining.feedback import feedback, findings_feedback
from cog_gen.explaining.pupil import Pupil
from cog_kg.prompting import render_from
from cogcore.scoring.scorer import Scorer
from cogcore.scoring.turns import history
from cogcore.types import Checked, Finding, Item, Message, Reply, Request, Sampling


@frozen
class Policy:
    """What may be said to this pupil, in reply to this conversation."""

    scorer: Scorer
    item: Item
    pupil: Pupil
    fail_on: frozenset[str]
    """The kinds of finding that stop a text."""

    def check(self, text: str) -> Checked:
        """`text` is a whole reply, or as much of one as has arrived."""
        return self.pupil.check(self.scorer, self.item, [Reply(text)])[0]

    def allows(self, checked: Checked) -> bool:
        return not checked.above and not self.forbidden(checked)

    def forbidden(self, checked: Checked) -> list[Finding]:
        return [each for each in checked.findings if each.kind in self.fail_on]

    def faults(self, text: str, checked: Checked) -> str:
        """Names them for the model. Empty if the text is allowed."""
        language = self.item.language
        above = feedback(text, checked, self.pupil, language) if checked.above else ""
        found = findings_feedback(text, self.forbidden(checked), language)
        return "\n".join(filter(None, [above, found]))

    def request(self, note: str, sampling: Sampling, sample: int = 0) -> Request:
        """The tutor's own conversation, system prompt and all, so that its voice is kept.

        The note goes in the last turn. Shown its draft as a turn, a model tends to repeat it.
        """
        system = (each for each in self.item.messages if each.role == "system")
        *earlier, last = history(self.item.messages) or (*system, Message("user", ""))
        noted = Message(last.role, f"{last.content}\n\n{note}")
        return Request((*earlier, noted), sampling, sample)

    def render(self, template: str, **context: object) -> str:
        context["grade"] = self.pupil.grade
        return render_from(__package__, template, self.item.language, context)
