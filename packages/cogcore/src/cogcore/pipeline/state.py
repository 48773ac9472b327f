"""pipeline.json: the inputs and outputs of each step's last run."""

import json
import shutil
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path
from typing import Literal

from attrs import field, frozen
from cattrs import BaseValidationError

from cogcore.errors import UsageError, refuse_other_version
from cogcore.files import write_text
from cogcore.types.rows import from_row, to_row

FORMAT_VERSION = 1
STATE = "pipeline.json"
EARLIER = "earlier"


@frozen(kw_only=True)
class StepRecord:
    step: str
    status: Literal["started", "done", "gate failed"]
    inputs: Mapping[str, str]
    outputs: Mapping[str, str] = field(factory=dict)
    """Digests of files, by their path in the step's folder."""
    edits: Mapping[str, str] = field(factory=dict)
    """Digests of the files that people edit."""
    printed: str = ""
    failure: str = ""


def read_records(out: Path) -> dict[str, StepRecord]:
    path = out / STATE
    if not path.exists():
        return {}
    try:
        state = json.loads(path.read_bytes())
        refuse_other_version(path, state["format_version"], FORMAT_VERSION)
        return {name: from_row(row, StepRecord) for name, row in state["steps"].items()}
    except (ValueError, LookupError, TypeError, AttributeError, BaseValidationError):
        raise UsageError(
            f"{path} is damaged, or is not a pipeline's. Give another --out: the replies that "
            "were cached are not asked for again."
        ) from None


def write_records(out: Path, records: Mapping[str, StepRecord]) -> None:
    steps = {name: to_row(record) for name, record in records.items()}
    text = json.dumps({"format_version": FORMAT_VERSION, "steps": steps}, indent=2)
    write_text(out / STATE, text + "\n", private=True)


def set_aside(folder: Path) -> Path:
    """Moves a folder to earlier/. It is never deleted, since it may have been paid for."""
    return folder.rename(_unused_place(folder))


def copy_aside(folder: Path, names: Iterable[str]) -> Path:
    place = _unused_place(folder)
    for name in names:
        (place / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(folder / name, place / name)
    return place


def holds_files(folder: Path) -> bool:
    return folder.exists() and (not folder.is_dir() or any(folder.iterdir()))


def _unused_place(folder: Path) -> Path:
    earlier = folder.parent / EARLIER
    earlier.mkdir(0o700, exist_ok=True)
    places = (earlier / f"{folder.name}-{number}" for number in count(1))
    return next(place for place in places if not place.exists())
