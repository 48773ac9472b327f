"""`cog review export`."""

from collections import Counter
from typing import Annotated

from cog_kg.corrections.file import add_corrections
from cog_review.corrections import corrections_in
from cog_review.export import corrected_items, log_rows
from cog_review.store.cards import State, states
from cog_review.store.database import opened, setting, transaction
from cogcore.cli.options import DatasetOut
from cogcore.errors import UsageError
from cogcore.export import write_rows
from cogcore.files import refuse_overwrite
from cogcore.readers.conversion import write_items
from cogcore.settings import Flag
from cogcore.terminal import note

_SETTLED = "Leave out the items and solutions that people have not settled. For `cog audit`."
_CORRECTIONS = "Add where reviewers overruled the grader to the corrections file --out."


def export(
    db: str,
    *,
    out: DatasetOut,
    settled_only: Annotated[bool, Flag(_SETTLED)] = False,
    log: Annotated[bool, Flag("Write every decision and undo, in place of the items.")] = False,
    corrections: Annotated[bool, Flag(_CORRECTIONS)] = False,
) -> None:
    """Write the corrected dataset, with who decided what. The server may be running."""
    if log and settled_only:
        raise UsageError("The log holds every decision. Leave out --settled-only.")
    if log and corrections:
        raise UsageError("Give either --log or --corrections.")
    with opened(db) as database, transaction(database, writes=False):
        refuse_overwrite(out, db, *setting(database, "sources"))
        if corrections:
            note(add_corrections(out, corrections_in(database)))
            return
        if log:
            count = write_rows(out, log_rows(database), private=True)
            note(f"Wrote {out}. Decisions and undos: {count:,}.")
            return
        count = write_items(out, corrected_items(database, settled_only=settled_only), private=True)
        cards = sum(states(database).values(), Counter[State]())
    note(
        f"Wrote {out}. Items: {count:,}. Cards settled: {cards['settled']:,}; "
        f"with the arbiter: {cards['disputed']:,}; with the reviewers: {cards['open']:,}."
    )
