"""Runs one pass of cleaning: reads the decisions so far, and writes the output files."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from attrs import evolve, frozen

from cog_gen.curating.cleaning.decisions import (
    CleaningDecision,
    QueueEntry,
    checksum,
    read_decisions,
)
from cog_gen.curating.cleaning.funnel import OUTCOMES, Funnel, ItemState
from cog_gen.curating.cleaning.review_files import ReviewFiles
from cog_gen.curating.cleaning.rules import lopsided_keys
from cogcore.readers.conversion import write_items
from cogcore.types import Item

_PLACES_SHOWN = 3


@frozen
class Cleaned:
    outcomes: Mapping[str, int]
    flags: Mapping[str, int]
    """How many items each kind of flag was raised on."""
    sheets: tuple[str, ...]
    """Those that hold the items that are waiting."""
    queue: str | None
    ledger: str
    warnings: tuple[str, ...]
    failures: tuple[str, ...]


def clean_items(items: Sequence[Item], out: Path, funnel: Funnel, given: Sequence[Path]) -> Cleaned:
    """Writes the kept and repaired items to `out`, and the rest beside it."""
    files = ReviewFiles(out)
    reviews = {path: read_decisions(path) for path in files.reviews()}
    known = _latest([row for rows in reviews.values() for row in rows])
    imported = _latest([row for path in given for row in read_decisions(path)])
    states = funnel.run(items, known | imported)
    if new := [each for each in imported.values() if not _same(each, known.get(each.entry))]:
        files.add_decisions(new)
    usable = [each.item for each in states if each.usable]
    waiting = [each for each in states if each.outcome == "waiting"]
    files.write_ledger(items, states)
    files.write_queue(waiting)
    write_items(out, usable)
    remaining = [each.item for each in states if each.outcome != "dropped"]
    warnings = *_unapplied(states, reviews, known | imported), *lopsided_keys(remaining)
    outcomes = Counter(each.outcome for each in states)
    return Cleaned(
        {outcome: outcomes[outcome] for outcome in OUTCOMES},
        dict(Counter(code for each in states for code in {one.code: 1 for one in each.flags})),
        tuple(map(str, _sheets_for(waiting, reviews, files))),
        str(files.queue) if waiting else None,
        str(files.ledger),
        warnings,
        tuple(each.reasons[-1] for each in states if each.outcome == "failed"),
    )


def _latest(rows: Sequence[CleaningDecision]) -> dict[QueueEntry, CleaningDecision]:
    return {row.entry: row for row in rows if row.action}


def _same(one: CleaningDecision, other: CleaningDecision | None) -> bool:
    def said(decision: CleaningDecision) -> object:
        content = decision.content and checksum(decision.content)
        return evolve(decision, place="", content=None), content

    return other is not None and said(one) == said(other)


def _sheets_for(
    waiting: Sequence[ItemState], reviews: Mapping[Path, list[CleaningDecision]], files: ReviewFiles
) -> list[Path]:
    """Adds a sheet for the items that are in none."""
    sheet_of = {row.entry: path for path, rows in reviews.items() for row in rows}
    sheets = sorted({sheet_of[each.entry] for each in waiting if each.entry in sheet_of})
    unsent = [each for each in waiting if each.entry not in sheet_of]
    return [*sheets, files.add_sheet(unsent)] if unsent else sheets


def _unapplied(
    states: Sequence[ItemState],
    reviews: Mapping[Path, list[CleaningDecision]],
    decided: Mapping[QueueEntry, CleaningDecision],
) -> Iterator[str]:
    settled = {one.entry for each in states for one in each.decisions}
    pending = {each.item.id for each in states if each.outcome == "failed"}
    stale = [
        each for entry, each in decided.items() if entry not in settled and entry.id not in pending
    ]
    if stale:
        yield f"Decisions on items that have changed or gone are not applied: {_places(stale)}."
    undecided = [row for rows in reviews.values() for row in rows if row.entry not in decided]
    if edited := [row for row in undecided if row.edited]:
        yield f"Edits count only once the decision column says repair: {_places(edited)}."
    unflagged = {
        (each.item.id, checksum(each.item)) for each in states if each.usable and not each.flags
    }
    if passed := [row for row in undecided if (row.entry.id, row.entry.checksum) in unflagged]:
        yield f"Kept with no decision, as this pass's models do not flag them: {_places(passed)}."


def _places(decisions: Sequence[CleaningDecision]) -> str:
    more = len(decisions) - _PLACES_SHOWN
    shown = "; ".join(each.place for each in decisions[:_PLACES_SHOWN])
    return f"{shown} and {more:,} more" if more > 0 else shown
