"""`cog review agreement`."""

from typing import Annotated

from attrs import evolve

from cog_metrics.stats.agreement import Level, agreement_of
from cog_review.agreement.files import read_units
from cog_review.agreement.statistics import ReviewStatistics, review_statistics
from cog_review.agreement.tables import tables
from cog_review.store.database import is_database, opened
from cog_review.words import words_in
from cogcore.cli.options import AsJson
from cogcore.cli.tables import console, plain_table, plain_text
from cogcore.errors import unknown_name
from cogcore.settings import Flag
from cogcore.terminal import say_json, warn
from cogcore.types.rows import to_row

_LEVEL = "Default: nominal for rows, and what suits each measure for a review."


def agreement(
    file: str,
    *,
    level: Annotated[Level | None, Flag(_LEVEL)] = None,
    measure: Annotated[str | None, Flag("Only this one, as in alignment.grade.", "NAME")] = None,
    as_json: AsJson = False,
) -> None:
    """Krippendorff's α and Cohen's κ.

    FILE is a review's database, or rows of id, reviewer and value. A review also gives win
    rates, mean ratings, and their correlation with ca and kd.
    """
    found = _read(file, level)
    if measure is not None:
        if measure not in found.measures:
            raise unknown_name("measure", measure, found.measures)
        found = evolve(found, measures={measure: found.measures[measure]})
    for name, each in found.measures.items():
        if each.reason:
            warn(f"α of {name} is undefined: {each.reason}.")
    if not found.measures:
        warn("There are no decisions yet.")
    if as_json:
        nothing = agreement_of([], level or "nominal")
        name, first = next(iter(found.measures.items()), ("", nothing))
        rest = {"measure": name or None} | to_row(found) if is_database(file) else {}
        say_json(to_row(first) | rest)
        return
    for table in tables(found, words_in("en")["figures"]):
        console().print(plain_text(table.title, "bold"), plain_table(table.header, table.rows), "")


def _read(file: str, level: Level | None) -> ReviewStatistics:
    if is_database(file):
        with opened(file) as database:
            return review_statistics(database, level)
    level = level or "nominal"
    return ReviewStatistics({"value": agreement_of(read_units(file, level), level)}, [], [], [])
