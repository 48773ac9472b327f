"""Writes a benchmark's splits as Parquet, with a dataset card."""

import re
from collections.abc import Sequence
from pathlib import Path

from cog_data.publishing.arrow import parquet_of
from cog_data.publishing.card import Splits, card_of
from cogcore.errors import UsageError
from cogcore.files import atomic_write
from cogcore.readers import Dataset

_USUAL_SPLITS = ("train", "validation", "test")


def publish(splits: Splits, out: Path, license: str | None) -> list[str]:
    """Returns the columns. Nothing is written if any file would replace a different one."""
    tables, columns = parquet_of(splits)
    card = card_of(out.resolve().name, splits, columns, license)
    files = {out / f"data/{name}.parquet": each for name, each in tables.items()}
    files[out / "README.md"] = card.encode(errors="backslashreplace")
    for path, content in files.items():
        if path.is_file() and path.read_bytes() != content:
            raise UsageError(f"{path} exists, and would be lost. Move it, or change --out.")
    for path, content in files.items():
        with atomic_write(path) as temporary:
            temporary.write_bytes(content)
    return columns


def split_names(datasets: Sequence[Dataset]) -> list[str]:
    """The `datasets` library allows only letters, digits and _, and keeps `all` for itself."""
    stems = [Path(each.name).name.partition(".")[0] for each in datasets]
    if len(stems) == 1:
        return stems if stems[0] in _USUAL_SPLITS else ["test"]
    names = [re.sub(r"\W", "_", stem) for stem in stems]
    if len({"", "all", *map(str.lower, names)}) < len(names) + 2:
        raise UsageError("Each file is a split, so each needs a name of its own, other than all.")
    return names
