"""Results and scores as pandas data frames."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from attrs import asdict, fields

from cogcore.errors import UsageError
from cogcore.plugins.extras import install_hint
from cogcore.types import Checked, Score
from cogcore.types.rows import Row

if TYPE_CHECKING:
    from pandas import DataFrame

# Left to itself, pandas makes grade 3 into 3.0, and a column of True and None into objects.
_NULLABLE: Mapping[object, str] = {
    int | None: "Int64",
    bool | None: "boolean",
    float | None: "float64",
}
_SPREAD = ("labels", "metrics", "taught_in")


def to_frame(values: Checked | Iterable[Checked] | Iterable[Score]) -> "DataFrame":
    """A row for each result or score, and a column for each of its fields.

    `points` holds their ids. A field that is a map has a column for each key: `labels.bloom`.
    """
    listed: list[Any] = list(values) if isinstance(values, Iterable) else [values]
    if others := [each for each in listed if not isinstance(each, Checked | Score)]:
        raise UsageError(
            f"to_frame takes results or scores, not {type(others[0]).__name__}. "
            "For a run, call its results_frame() or scores_frame()."
        )
    return frame_of(map(cells_of, listed), type(listed[0]) if listed else Checked)


def cells_of(value: Checked | Score) -> Row:
    cells = asdict(value, recurse=False)
    if isinstance(value, Checked):
        cells["points"] = tuple(point.id for point in value.points)
    for name in _SPREAD:
        cells |= {f"{name}.{key}": cell for key, cell in cells.pop(name, {}).items()}
    return cells


def frame_of(rows: Iterator[Row], kind: type[Checked | Score]) -> "DataFrame":
    """The columns of `kind` are there even when no row is."""
    try:
        from pandas import DataFrame
    except ImportError:
        raise UsageError(f"A data frame needs pandas. {install_hint('pandas')}") from None
    types = {each.name: each.type for each in fields(kind) if each.name not in _SPREAD}
    listed = list(rows)
    frame = DataFrame(listed) if listed else DataFrame(columns=list(types))
    return frame.astype({name: _NULLABLE[of] for name, of in types.items() if of in _NULLABLE})
