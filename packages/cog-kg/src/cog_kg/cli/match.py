"""`cog kg match`."""

from pathlib import Path
from typing import Annotated

from cog_kg.cli.options import Force, refuse_unless_forced
from cog_kg.curriculum.sequence.placing import read_teachings
from cog_kg.curriculum.sequence.sheet import match_rows
from cogcore.export import write_rows
from cogcore.files import refuse_overwrite
from cogcore.settings import Flag
from cogcore.terminal import counted, say


def match(
    topics: Path,
    *,
    out: Annotated[Path, Flag("A .xlsx, .csv or .tsv sheet, to edit and use as --curriculum.")],
    base: Annotated[str | None, Flag("Whose points to match.", "ID|FILE")] = None,
    force: Force = False,
) -> None:
    """Match a school's list of topics to points, in a sheet for you to confirm or change.

    TOPICS has the columns grade and topic, and may have term and unit.
    """
    refuse_overwrite(out, topics, base)
    refuse_unless_forced(out, force)
    found = read_teachings(topics, base)
    write_rows(out, match_rows(found.rows, found.base, found.spec, out))
    asked = sum(bool(row.unknown) for row in found.rows)
    guessed = sum(row.is_guess and not row.unknown for row in found.rows)
    say(
        f"Matched {len(found.rows) - asked:,} of {counted(len(found.rows), 'row')} to points of "
        f"{found.base.id}, {guessed:,} of them by a guess for you to confirm.",
        f"Wrote {out}. Check its column 'point', clear each PLEASE CONFIRM once the row is right, "
        "and use it as --curriculum.",
    )
