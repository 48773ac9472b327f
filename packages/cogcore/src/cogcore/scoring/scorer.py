"""The one path from a reply to its verdict, points, placement and findings."""

from collections.abc import Callable, Sequence
from functools import cached_property

from attrs import asdict, evolve, frozen

from cog_notation import blank_reasoning, reveal_reasoning
from cogcore.curricula import curriculum_for, curriculum_ids, load_curriculum
from cogcore.errors import UsageError, unknown_name
from cogcore.plugins import registry
from cogcore.plugins.interfaces import Checker, Grader, Inspector
from cogcore.readers.keys import unrounded
from cogcore.scoring.incomplete import REASONS, why_incomplete
from cogcore.scoring.inspectors import inspect, load_inspectors
from cogcore.scoring.raised_by_pupil import raised_by_pupil, said_before
from cogcore.scoring.references import Reference, item_grade, references_for
from cogcore.scoring.turns import conversation_of, history, question_of
from cogcore.types import (
    Assessment,
    Checked,
    Curriculum,
    Item,
    Placement,
    Reply,
    Result,
    Scoring,
    Slot,
    Submission,
    Turn,
    Unit,
    Verdict,
    Work,
)
from cogcore.types.finish_reasons import (
    holds_finish_reason,
    is_cut_off,
    is_refusal,
    is_server_error,
)
from cogcore.types.result import placement_of

BATCH = 256
"""How many items or replies a scorer is given at a time."""
_READ_AT_ONCE = 50_000
"""Characters. The grader's readings are then still cached for the checker and the inspectors."""


@frozen
class Answered:
    """An item with a reply to it. `slot.target` is the grade that the reply should fit."""

    item: Item
    slot: Slot
    reply: Reply

    @classmethod
    def of(cls, item: Item, reply: Reply, target: int | None = None) -> "Answered":
        """For a reply that is not part of a run."""
        return cls(item, Slot(item.id, "", "", target), reply)


def logged_reply(item: Item) -> Reply:
    """The reply that a row brings with it."""
    reasons = [cell for column, cell in item.extra.items() if holds_finish_reason(column)]
    cut_off = any(is_cut_off(each) or is_server_error(each) for each in reasons)
    refused = any(map(is_refusal, reasons))
    return Reply(item.response or "", "length" if cut_off else "stop", refused=refused)


def submission_of(item: Item, reply: Reply) -> Submission:
    cut_off, chat = reply.finish == "length", bool(item.messages)
    return Submission(reply.text, item.answer or "", question_of(item), item.options, cut_off, chat)


def key_fault(checker: Checker, item: Item) -> str | None:
    """Why the checker cannot read the item's key, if it cannot."""
    return checker.key_fault(submission_of(item, Reply("")))


class Scorer:
    """Works in batches, since graders and checkers may call models."""

    def __init__(self, settings: Scoring) -> None:
        if settings.tolerance < 0:
            raise UsageError("The tolerance is a number of grades, and cannot be negative.")
        self.settings = settings
        self.grader: Grader = registry.build("graders", settings.grader, settings)
        if settings.corrections:
            self.grader = registry.load("services", "corrected")(self.grader, settings.corrections)
        self.inspectors: dict[str, Inspector] = load_inspectors(settings.inspectors)
        self._curricula: dict[str, Curriculum] = {}
        self._known: dict[tuple[Curriculum, int, Unit | None], frozenset[str]] = {}

    @cached_property
    def checker(self) -> Checker:
        checker: Checker = registry.build("checkers", self.settings.checker, self.settings)
        return checker

    @cached_property
    def _reading_level(self) -> Callable[[Turn], int | None]:
        level: Callable[[Turn], int | None] = registry.load("services", "reading_level")
        return level

    def curriculum(self, item: Item) -> Curriculum:
        spec = curriculum_for(item, self.settings.curriculum)
        if spec not in self._curricula:
            self._curricula[spec] = load_curriculum(spec, self.settings.pep_edition)
        return self._curricula[spec]

    def unit(self, item: Item, target: int | None) -> Unit | None:
        """Where the item stands in a teaching sequence. Its unit says nothing of other grades."""
        if target is None or not (item.unit or item.term) or item.grade not in (None, target):
            return None
        find_unit: Callable[..., Unit | None] = registry.load("services", "find_unit")
        try:
            return find_unit(self.curriculum(item), target, item.term or "", item.unit or "")
        except ValueError as error:
            raise UsageError(f"Item {item.id}: {error}") from error

    def known(
        self, curriculum: Curriculum, target: int, unit: Unit | None = None
    ) -> frozenset[str]:
        """The points that a pupil at this target may use. A tolerance is of whole grades."""
        if (curriculum, target, unit) not in self._known:
            taught = curriculum.known_at(target + self.settings.tolerance)
            if unit and not self.settings.tolerance:
                taught = curriculum.known_in(unit)
            self._known[curriculum, target, unit] = taught | self._allowed(curriculum)
        return self._known[curriculum, target, unit]

    def known_for(self, item: Item, target: int) -> frozenset[str]:
        """As `known`, in the item's curriculum and as far as its unit."""
        return self.known(self.curriculum(item), target, self.unit(item, target))

    def references(self, items: Sequence[Item]) -> list[tuple[Reference, ...]]:
        works = [self._work(item, solution.text) for item in items for solution in item.solutions]
        found = iter(self._assess(works))
        return [
            tuple(Reference.of(each, next(found), self.curriculum(item)) for each in item.solutions)
            for item in items
        ]

    def check(self, batch: Sequence[Answered], *, inspecting: bool = True) -> list[Checked]:
        """Without `inspecting`, the results have no findings or reading level."""
        asks_a_model = self.settings.grader_model or self.settings.judge_model
        length = sum(len(each.reply.text) + len(each.item.question) for each in batch)
        if length > _READ_AT_ONCE and (half := len(batch) // 2) and not asks_a_model:
            halves = batch[:half], batch[half:]
            return [each for part in halves for each in self.check(part, inspecting=inspecting)]
        assessments = self._assess([self._work(each.item, each.reply.text) for each in batch])
        checks = [
            self._checked(*parts)
            for parts in zip(batch, assessments, self.verdicts(batch), strict=True)
        ]
        checks = self._excuse_raised([each.item for each in batch], checks)
        checks = list(map(_no_evidence_if_unread, checks))
        return list(map(self._inspected, batch, checks)) if inspecting else checks

    def turn(self, answered: Answered, verdict: Verdict | None = None) -> Turn:
        """What an inspector is given."""
        item, target = answered.item, answered.slot.target
        return Turn(
            text=self._work(item, answered.reply.text).text,
            curriculum=self.curriculum(item),
            question=question_of(item),
            answer=item.answer,
            options=item.options,
            messages=history(item.messages),
            language=item.language,
            target=target,
            known=frozenset() if target is None else self.known_for(item, target),
            verdict=verdict,
        )

    def _inspected(self, answered: Answered, checked: Checked) -> Checked:
        """An empty reply or a failed request is not judged, so that it passes no gate."""
        verdict = checked.status and Verdict(checked.status, checked.extracted, checked.reason)
        turn = self.turn(answered, verdict or None)
        if answered.reply.finish == "error" or not turn.text.strip():
            return checked
        findings, kinds = inspect(self.inspectors, turn, checked.id)
        return evolve(
            checked, findings=findings, inspected=kinds, reading_level=self._reading_level(turn)
        )

    def _excuse_raised(self, items: Sequence[Item], checks: Sequence[Checked]) -> list[Checked]:
        """Moves what the pupil brought up first from `above` to `raised`."""
        earlier = [
            {said: Work(blank_reasoning(said.text), self.curriculum(item)) for said in before}
            for item, checked in zip(items, checks, strict=True)
            for before in [said_before(history(item.messages)) if checked.above else []]
        ]
        found = iter(self._assess([work for works in earlier for work in works.values()]))
        raised = [
            raised_by_pupil([(said, next(found)) for said in works], self.curriculum(item))
            if works
            else frozenset()
            for item, works in zip(items, earlier, strict=True)
        ]
        return list(map(_with_raised, checks, raised))

    def score(self, batch: Sequence[Answered]) -> list[Result]:
        items = {each.item.id: each.item for each in batch}
        references = dict(zip(items, self.references(list(items.values())), strict=True))
        return [
            self._result(each, checked, references[each.item.id])
            for each, checked in zip(batch, self.check(batch), strict=True)
        ]

    def _work(self, item: Item, text: str) -> Work:
        visible = (reveal_reasoning if self.settings.format == "tagged" else blank_reasoning)(text)
        asked = "\n".join([question_of(item), *item.options.values()])
        return Work(visible, self.curriculum(item), asked)

    def _assess(self, works: Sequence[Work]) -> list[Assessment]:
        distinct = [work for work in dict.fromkeys(works) if work.text.strip()]
        found = dict(zip(distinct, self.grader.assess(distinct) if distinct else [], strict=True))
        return [found.get(work, Assessment()) for work in works]

    def verdicts(self, batch: Sequence[Answered]) -> list[Verdict | None]:
        """The checker's half of `check`, with no grading."""
        submissions = {
            index: submission_of(each.item, each.reply)
            for index, each in enumerate(batch)
            if each.item.answer is not None and each.reply.finish != "error"
        }
        verdicts = self.checker.check(list(submissions.values())) if submissions else []
        decided = dict(zip(submissions, verdicts, strict=True))
        for index, verdict in decided.items():
            # A key that a sheet shows as 0.67 is also met by the 2/3 that the cell holds.
            if verdict.status in ("wrong", "undecided") and (key := unrounded(batch[index].item)):
                [decided[index]] = self.checker.check([evolve(submissions[index], answer=key)])
        return [
            Verdict("error", reason=each.reply.error)
            if each.reply.finish == "error"
            else decided.get(index)
            for index, each in enumerate(batch)
        ]

    def _checked(self, answered: Answered, found: Assessment, verdict: Verdict | None) -> Checked:
        curriculum, target = self.curriculum(answered.item), answered.slot.target
        unit = self.unit(answered.item, target)
        placement: Placement | None = None
        above: tuple[str, ...] = ()
        note: str | None = None
        if target is not None and answered.reply.finish != "error":
            known = self.known_for(answered.item, target)
            above = tuple(point.id for point in found.points if point.id not in known)
            placement = placement_of(found.points, above)
            if curriculum.doubts:
                used = [point.id for point in found.points]
                note = registry.load("services", "note_on")(curriculum, target, unit, used, above)
        status = verdict.status if verdict else None
        incomplete = why_incomplete(answered.reply, status, self.settings.format)
        return Checked(
            id=answered.item.id,
            grade=found.grade,
            placement=placement,
            fits=None if placement is None else placement == "within",
            points=found.points,
            above=above,
            target=target,
            curriculum=curriculum.id_for(point.id for point in found.points),
            unit=unit.label if unit else None,
            taught_in=curriculum.taught_in({each.id for each in found.points}),
            note=note,
            status=status,
            extracted=verdict.extracted if verdict else None,
            reason=REASONS[incomplete] if incomplete else verdict.reason if verdict else None,
            incomplete=incomplete,
            unread_language=found.unread_language,
        )

    def _result(self, answered: Answered, checked: Checked, every: Sequence[Reference]) -> Result:
        item, slot = answered.item, answered.slot
        references = references_for(every, slot.target)
        fits = None
        if references and slot.target is not None:
            known = self.known_for(item, slot.target)
            fits = any(known.issuperset(reference.points) for reference in references)
        labelled = {item.grade, *(solution.grade for solution in item.solutions)} - {None}
        return Result(
            **asdict(checked, recurse=False),
            model=slot.model,
            task=slot.task,
            sample=slot.sample,
            cluster=_cluster(item),
            language=item.language,
            labels=item.labels,
            target_inferred=not labelled
            and slot.target is not None
            and slot.target == item_grade(item, every),
            reference_grade=references[0].grade if references else None,
            reference_points=tuple(reference.points for reference in references),
            reference_fits=fits,
        )

    def _allowed(self, curriculum: Curriculum) -> frozenset[str]:
        """Points are allowed by id, name or standard; one run may span several curricula."""
        allowed = {
            name: {point.id for point in curriculum.named(name)} for name in self.settings.allow
        }
        for name, ids in allowed.items():
            others = () if ids or self.settings.curriculum else curriculum_ids()
            if not ids and not any(load_curriculum(other).named(name) for other in others):
                raise unknown_name(f"point of {curriculum.id}", name, curriculum.points)
        return frozenset().union(*allowed.values())


def _with_raised(checked: Checked, by_pupil: frozenset[str]) -> Checked:
    raised = tuple(id for id in checked.above if id in by_pupil)
    if not raised:
        return checked
    above = tuple(id for id in checked.above if id not in by_pupil)
    placement: Placement = "above" if above else "within"
    return evolve(checked, raised=raised, above=above, placement=placement, fits=not above)


def _no_evidence_if_unread(checked: Checked) -> Checked:
    """Notation can show that a reply is above the grade, but its words may name any method."""
    if not (checked.unread_language and checked.placement == "within"):
        return checked
    return evolve(checked, grade=None, points=(), taught_in={}, placement="no_evidence", fits=False)


def _cluster(item: Item) -> str | None:
    if conversation := conversation_of(item):
        return f"conversation:{conversation}"
    return item.pair and f"pair:{item.pair}"
