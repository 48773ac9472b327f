"""One draft, its faults, and the revisions offered for it. Calls no model itself."""

from attrs import asdict, frozen

from cog_gen.guarding.policy import Policy
from cog_gen.guarding.style import changes_answer, is_hint, style_fault
from cogcore.scoring.describe import finding_in_words
from cogcore.scoring.turns import history, question_of
from cogcore.types import Checked, Reply, Request, Sampling

_FAILURES = {
    "above": "The revision was still above the pupil.",
    "finding": "The revision had a finding.",
    "wrong": "The revision reached another answer.",
    "unfinished": "The revision was empty or cut off.",
    "no_working": "The revision dropped the working.",
    "gives_away": "The revision did work that the draft left to the pupil.",
    "too_long": "The revision was much longer than the hint.",
    "language": "The revision was in another language.",
}


@frozen(kw_only=True)
class Guarded(Checked):
    """`response`, with the fields of `cog check --json` for it."""

    response: str
    """A revision that passed, else the draft as it was given."""
    ok: bool
    """Nothing in `response` is above the pupil or forbidden. Unlike `fits`, true with no maths."""
    feedback: str = ""
    """What to tell the model about the draft. Empty if the draft was fine."""
    revised: bool = False
    attempts: int = 0
    """How many revisions were asked for."""
    failure: str | None = None
    """Why no revision is given, though one was asked for."""


class Review:
    def __init__(self, policy: Policy, draft: str) -> None:
        self._policy, self._draft = policy, draft
        self._text, self._checked = draft, policy.check(draft)
        self._feedback = self._about_last_try = ""
        self._attempts = 0
        self.failure: str | None = None
        if not self.ok:
            faults = policy.faults(draft, self._checked)
            self._feedback = policy.render("feedback", faults=faults, hint=self._wants_hint)

    @property
    def ok(self) -> bool:
        return self._policy.allows(self._checked)

    @property
    def _wants_hint(self) -> bool:
        return "gives_answer" in self._policy.fail_on or is_hint(self._draft)

    def result(self) -> Guarded:
        return Guarded(
            **asdict(self._checked, recurse=False),
            response=self._text,
            ok=self.ok,
            feedback=self._feedback,
            revised=self._text != self._draft,
            attempts=self._attempts,
            failure=self.failure,
        )

    def next_request(self, sampling: Sampling) -> Request:
        notes = {"draft": self._draft, "feedback": self._feedback, "last": self._about_last_try}
        note = self._policy.render("revise", **notes)
        request = self._policy.request(note, sampling, sample=self._attempts)
        self._attempts += 1
        return request

    def consider(self, reply: Reply) -> None:
        """Takes the revision only if it passes every check."""
        policy, text = self._policy, reply.text.strip()
        checked = policy.check(text)
        if fault := self._fault(reply, checked):
            named = [finding_in_words(each, text) for each in policy.forbidden(checked)[:1]]
            self.failure = " ".join([_FAILURES[fault], *named])
            faults = policy.faults(text, checked)
            self._about_last_try = faults or policy.render("again", fault=fault)
        else:
            self._text, self._checked, self.failure = text, checked, None

    def _fault(self, reply: Reply, checked: Checked) -> str | None:
        if not self._policy.allows(checked):
            return "above" if checked.above else "finding"
        if reply.finish != "stop" or not reply.text.strip():
            return "unfinished"
        if self._is_wrong(reply.text, checked):
            return "wrong"
        if not (checked.points or self._wants_hint or not self._checked.points):
            return "no_working"
        # A system prompt may hold the answer, which the pupil has not seen.
        seen = (each for each in history(self._policy.item.messages) if each.role != "system")
        return style_fault(self._draft, reply.text, "\n".join(each.content for each in seen))

    def _is_wrong(self, revision: str, checked: Checked) -> bool:
        """Without a key, a draft's answer stands unless it came from a false step."""
        if self._policy.item.answer is not None:
            return checked.status == "wrong"
        question = question_of(self._policy.item)
        is_sound = not self._checked.has("false_step")
        return is_sound and changes_answer(self._draft, revision, question)
