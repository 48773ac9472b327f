"""Keeps the values of a user's metric function when a run is scored again without it."""

import json
from collections.abc import Iterable, Sequence

from cogcore.files import RESULTS
from cogcore.runs.folder import RunFolder
from cogcore.terminal import warn
from cogcore.types import Slot
from cogcore.types.rows import Row, from_row, to_line


def with_stored_functions(manifest: Row, stored: Row) -> Row:
    """The manifest, with the metric functions that only the stored one names."""
    given = manifest["settings"].get("metric_functions", [])
    functions = [*_others(stored, given), *given]
    return manifest | {"settings": manifest["settings"] | {"metric_functions": functions}}


def with_stored_values(
    lines: Iterable[bytes], run: RunFolder, given: Sequence[Row]
) -> Iterable[bytes]:
    """New lines of results.jsonl, with the stored values of the functions that were not given."""
    names = [each["name"] for each in _others(run.manifest(), given)]
    if not names or not (run.path / RESULTS).exists():
        return lines
    warn(
        f"Kept as measured before: {', '.join(names)}. "
        "To measure one again, give it with --metric FILE.py:FUNCTION."
    )
    stored = {from_row(row, Slot): row.get("metrics", {}) for row in run.rows(RESULTS)}

    def with_values(row: Row) -> bytes:
        values = stored.get(from_row(row, Slot), {})
        return to_line(row | {"metrics": {name: values.get(name) for name in names}}).encode()

    return (with_values(json.loads(line)) for line in lines)


def _others(manifest: Row, given: Sequence[Row]) -> list[Row]:
    names = {each["name"] for each in given}
    functions = manifest["settings"].get("metric_functions", ())
    return [each for each in functions if each["name"] not in names]
