"""`cog data profile`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Unpack

from cog_gen.cli import datasets
from cog_gen.curating import profiling
from cog_gen.curating.profiling import LABEL, Profile
from cog_metrics.slices import MOST_VALUES
from cogcore.cli.options import AsJson
from cogcore.cli.tables import console, plain_table
from cogcore.export import write_rows
from cogcore.settings import Flag
from cogcore.settings.flags import FileFlags
from cogcore.terminal import say_json
from cogcore.types.rows import Row, to_row


def profile(
    files: Annotated[tuple[str, ...], Flag(metavar="FILE...")],
    *,
    out: Annotated[Path | None, Flag("Also write the counts as a table, such as mix.xlsx.")] = None,
    as_json: AsJson = False,
    **flags: Unpack[FileFlags],
) -> None:
    """Count items by language, grade, solutions, key and label, for datasets side by side."""
    if out:
        datasets.check_out(out, *files)
    read = (datasets.dataset_in(file, flags, need="either") for file in files)
    profiles = profiling.aligned(list(map(profiling.profile_of, files, read)))
    if out:
        write_rows(out, _long_rows(profiles))
    if as_json:
        rows = [to_row(each) for each in profiles]
        say_json({"format_version": profiling.FORMAT_VERSION, "datasets": rows})
        return
    table = plain_table(["", *_titles(profiles)], _shown_rows(profiles))
    for column in table.columns[1:]:
        column.justify = "right"
    console().print(table)


def _titles(profiles: Sequence[Profile]) -> list[str]:
    short = [Path(each.name).stem for each in profiles]
    return short if len(set(short)) == len(short) else [each.name for each in profiles]


def _shown_rows(profiles: Sequence[Profile]) -> Iterator[list[str]]:
    yield ["items", *(f"{each.items:,}     " for each in profiles)]
    if any(each.pairs for each in profiles):
        yield ["translated pairs", *(f"{each.pairs:,}     " for each in profiles)]
    for dimension, values in profiles[0].counts.items():
        yield [dimension.removeprefix(LABEL)]
        for value in list(values)[:MOST_VALUES]:
            yield [f"  {value}", *(_cell(each.counts[dimension][value], each) for each in profiles)]
        if len(values) > MOST_VALUES:
            yield [f"  … {len(values) - MOST_VALUES:,} more in --json"]


def _cell(count: int, profile: Profile) -> str:
    return f"{count:,} {count / profile.items:4.0%}"


def _long_rows(profiles: Sequence[Profile]) -> Iterator[Row]:
    for each in profiles:
        for dimension, counts in each.counts.items():
            for value, count in counts.items():
                place = {"dataset": each.name, "dimension": dimension, "value": value}
                yield place | {"items": count, "share": count / each.items}
