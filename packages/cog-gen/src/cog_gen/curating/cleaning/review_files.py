"""The review sheets, queue and ledger that are written beside the cleaned file."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from attrs import evolve, frozen

from cog_gen.curating.cleaning.decisions import SOLUTIONS_REVIEWED, CleaningDecision, checksum
from cog_gen.curating.cleaning.funnel import ItemState
from cog_gen.curating.flags import flags_text
from cogcore.export import write_rows
from cogcore.files import refuse_overwrite
from cogcore.readers.conversion import sheet_row
from cogcore.types import Item
from cogcore.types.rows import Row, to_row

FORMAT_VERSION = 1


@frozen
class ReviewFiles:
    """A review file holds people's work, so it is written once and never again."""

    out: Path

    @property
    def ledger(self) -> Path:
        return self._beside("ledger.jsonl")

    @property
    def queue(self) -> Path:
        return self._beside("queue.jsonl")

    def refuse_as_input(self, source: str, decisions: Sequence[Path]) -> None:
        for rewritten in self.ledger, self.queue:
            refuse_overwrite(rewritten, source, *decisions)

    def reviews(self) -> list[Path]:
        """Oldest first. A sheet may have been saved again as CSV."""
        return [path for _, path in self._numbered()]

    def add_sheet(self, waiting: Sequence[ItemState]) -> Path:
        rows = [sheet_row(_queued(each)) for each in waiting]
        options = sorted({name for row in rows for name in row if name.startswith("option ")})
        columns = (
            *("id", "decision", "reason", "flags", "question", *options, "answer"),
            *("extracted", "response", "model", "reviewer", "queue", "checksum"),
        )
        return self._add("xlsx", ({name: row.get(name) for name in columns} for row in rows))

    def add_decisions(self, decisions: Iterable[CleaningDecision]) -> Path:
        """Keeps decisions that came from elsewhere, so that they need be given only once."""
        return self._add("jsonl", map(_decision_row, decisions))

    def write_queue(self, waiting: Sequence[ItemState]) -> None:
        if waiting:
            write_rows(self.queue, (to_row(_queued(each)) for each in waiting))
        else:
            self.queue.unlink(missing_ok=True)

    def write_ledger(self, items: Sequence[Item], states: Sequence[ItemState]) -> None:
        write_rows(self.ledger, map(_ledger_row, items, states))

    def _add(self, suffix: str, rows: Iterable[Row]) -> Path:
        number = max((number for number, _ in self._numbered()), default=0) + 1
        path = self._beside(f"review-{number}.{suffix}")
        write_rows(path, rows)
        return path

    def _numbered(self) -> list[tuple[int, Path]]:
        name = re.compile(rf"{re.escape(self.out.stem)}\.review-(\d+)\.(?:xlsx|csv|jsonl)")
        paths = self.out.parent.glob("*.review-*")
        return sorted(
            (int(found[1]), path) for path in paths if (found := name.fullmatch(path.name))
        )

    def _beside(self, ending: str) -> Path:
        return self.out.with_name(f"{self.out.stem}.{ending}")


def _shown(item: Item) -> Item:
    return Item(item.id, item.question, item.answer, item.options, language=item.language)


def _queued(state: ItemState) -> Item:
    item, attempt = _shown(state.item), state.attempt
    fields: Row = {"flags": flags_text(state.flags)}
    if attempt:
        fields |= {"model": attempt.model, "extracted": attempt.verdict.extracted}
    fields |= {"queue": state.queue, "checksum": checksum(item)}
    for twin in filter(None, (each.twin for each in state.flags)):
        fields["duplicate_of"] = to_row(_shown(twin))
    response = attempt.response if attempt else None
    return evolve(item, response=response, solutions=state.item.solutions, extra=fields)


def _decision_row(decision: CleaningDecision) -> Row:
    content = to_row(_shown(decision.content)) if decision.content else {}
    content.pop("language", None)
    if decision.solutions is not None:
        content |= {"solutions": [*map(to_row, decision.solutions)], SOLUTIONS_REVIEWED: True}
    if decision.flags:
        content["flags"] = flags_text(decision.flags)
    said = {"decision": decision.action, "reason": decision.reason, "reviewer": decision.reviewer}
    return content | decision.entry._asdict() | said


def _ledger_row(item: Item, state: ItemState) -> Row:
    return {
        "format_version": FORMAT_VERSION,
        "id": item.id,
        "outcome": state.outcome,
        "reason": " ".join(state.reasons),
        "flags": flags_text(state.flags),
        "original": to_row(item),
    }
