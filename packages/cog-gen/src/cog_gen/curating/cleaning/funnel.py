"""Takes each item as far through the funnel as the decisions so far allow."""

from collections.abc import Mapping, Sequence
from typing import Literal, get_args

from attrs import evolve, frozen

from cog_gen.curating.cleaning.answering import ModelAnswer, answers_to
from cog_gen.curating.cleaning.decisions import CleaningDecision, QueueEntry
from cog_gen.curating.cleaning.rules import content_flags, duplicate_flags, key_flag, solution_flags
from cog_gen.curating.flags import ItemFlag
from cog_gen.curating.items import has_stray_key, with_fields
from cogcore.engine import Client
from cogcore.scoring.scorer import Scorer
from cogcore.types import Item

Outcome = Literal["kept", "repaired", "dropped", "waiting", "failed"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)


@frozen
class ItemState:
    """An item's outcome so far, with the reasons for it."""

    item: Item
    outcome: Outcome = "kept"
    reasons: tuple[str, ...] = ()
    flags: tuple[ItemFlag, ...] = ()
    """Those of the last step that raised any."""
    queue: str = ""
    """The one in which it needs a decision."""
    attempt: ModelAnswer | None = None
    decisions: tuple[CleaningDecision, ...] = ()

    @property
    def usable(self) -> bool:
        return self.outcome in ("kept", "repaired")

    @property
    def entry(self) -> QueueEntry:
        return QueueEntry.of(self.item, self.queue)

    def noting(self, reason: str, outcome: Outcome | None = None) -> "ItemState":
        return evolve(self, reasons=(*self.reasons, reason), outcome=outcome or self.outcome)


@frozen(kw_only=True)
class Funnel:
    """A step whose model is None is left out."""

    strong: Client | None
    light: Client | None
    unreviewed: Literal["wait", "keep", "drop"]
    scorer: Scorer

    def run(
        self, items: Sequence[Item], decided: Mapping[QueueEntry, CleaningDecision]
    ) -> list[ItemState]:
        states = self._after_rules(items)
        for queue, client in ("first", self.strong), ("final", self.light):
            asked = self._asked(states, client, queue)
            states = [self._reviewed(each, queue, decided) for each in asked]
        return [each if each.reasons else each.noting("No rule flagged it.") for each in states]

    def _after_rules(self, items: Sequence[Item]) -> list[ItemState]:
        duplicates, copies = duplicate_flags(items)

        def after_rules(item: Item) -> ItemState:
            if item.id in copies:
                return ItemState(item, "dropped", (f"An exact copy of {copies[item.id]}.",))
            key = key_flag(item, self.scorer.checker)
            solutions = solution_flags(evolve(item, answer=None) if key else item, self.scorer)
            found = key, *content_flags(item), *solutions, duplicates.get(item.id)
            flags = tuple(filter(None, found))
            return ItemState(item, flags=flags, queue="first" if flags else "")

        return list(map(after_rules, items))

    def _asked(self, states: list[ItemState], client: Client | None, queue: str) -> list[ItemState]:
        if client is None:
            return states
        usable = (each.item for each in states if each.usable)
        items = [item for item in usable if not key_flag(item, self.scorer.checker)]
        made = answers_to(items, client, self.scorer)
        return [
            _after(each, made[each.item.id], queue) if each.item.id in made else each
            for each in states
        ]

    def _reviewed(
        self, state: ItemState, queue: str, decided: Mapping[QueueEntry, CleaningDecision]
    ) -> ItemState:
        """A person's decision stands even where this pass, with other models, raises no flag."""
        if not state.usable:
            return state
        decision = decided.get(QueueEntry.of(state.item, queue))
        if decision and (decision.action != "keep" or not has_stray_key(state.item)):
            return _decided(state, decision)
        return self._undecided(state) if state.queue else state

    def _undecided(self, state: ItemState) -> ItemState:
        flagged = f"Flagged ({', '.join(dict.fromkeys(each.code for each in state.flags))})"
        if self.unreviewed == "drop":
            return state.noting(f"{flagged}, and dropped unreviewed.", "dropped")
        if self.unreviewed == "keep" and not has_stray_key(state.item):
            return evolve(state.noting(f"{flagged}, and kept unreviewed."), queue="")
        return state.noting(f"{flagged}, and in the {state.queue} queue.", "waiting")


def _after(state: ItemState, attempt: ModelAnswer, queue: str) -> ItemState:
    if attempt.verdict.status == "error":
        return state.noting(f"{attempt.model} failed: {attempt.verdict.reason}", "failed")
    miss = attempt.miss(state.item)
    if miss is None:
        right = state.noting(f"{attempt.model} answered it correctly.")
        return evolve(right, attempt=attempt) if state.queue else right
    flags = (*state.flags, miss) if state.queue else (miss,)
    return evolve(state, flags=flags, queue=queue, attempt=attempt)


def _decided(state: ItemState, decision: CleaningDecision) -> ItemState:
    outcomes: dict[str | None, Outcome] = {"repair": "repaired", "drop": "dropped"}
    outcome = outcomes.get(decision.action)
    why = decision.reason or " ".join(each.message for each in state.flags if state.queue)
    who = decision.reviewer or "a person"
    said = f"{(outcome or 'kept').capitalize()} by {who} in the {decision.entry.queue} queue."
    return evolve(
        state.noting(f"{said} {why}".strip(), outcome),
        queue="",
        item=with_fields(decision.applied(state.item, state.flags), translation_flags=None),
        decisions=(*state.decisions, decision),
    )
