"""What the rows of a teaching sequence say."""

from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path

from attrs import evolve, frozen

from cog_kg.faults import FaultList, Location, quoted, refusal
from cogcore.errors import UsageError
from cogcore.readers import SourceRow, parse_grade, read_rows
from cogcore.readers.cells import as_text
from cogcore.readers.columns import ALIASES, plain_name
from cogcore.readers.grades import curriculum_in, term_in

MOST_ROWS = 20_000
LONGEST_CELL = 2_000
UNCONFIRMED = "PLEASE CONFIRM"

_NAMING = ("point", "standard", "topic")
_COLUMNS = {
    "grade": (*ALIASES["grade"], "level", "year", "yeargroup", "class"),
    "term": (*ALIASES["term"], "quarter", "trimester"),
    "unit": (*ALIASES["unit"], *"unitnumber unitno unitname chapter module 章 章节".split()),
    "standard": "standard standards standardcode standardcodes code ccss ccssm 课标 标准".split(),
    "point": "point points pointname pointid knowledgepoint name skill 知识点".split(),
    "topic": "topic topics topicname topicscovered content title 主题 课题 内容 教学内容".split(),
    "title": "unitname unittitle chaptername chaptertitle 单元名称 单元标题 章节名称".split(),
    "base": ("base", "extends", "curriculum"),
    "match": ("match",),
    "maybe": ("mayalsoteach",),
}


@frozen
class SequenceStep:
    """One row. `mentions` is what may name its points, the most exact first."""

    place: Location
    grade: int
    term: str
    unit: str
    mentions: tuple[str, ...]
    base: str = ""
    country: str | None = None
    """The curriculum whose way of naming a grade it uses, as P5 is Singapore's."""
    title: str = ""
    """What its author calls it."""
    maybe: str | None = None
    """The other points that it may teach, if it is a guess that nobody has confirmed."""


def read_steps(path: Path) -> list[SequenceStep]:
    steps, faults = list[SequenceStep](), FaultList()
    rows = list(islice(read_rows(path), MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise UsageError(f"{path} has more than {MOST_ROWS:,} rows, the limit for a sequence.")
    has_names = not _fields(path, rows).isdisjoint(_NAMING)
    for row in rows:
        place = Location(row.origin, row.number, "row")
        try:
            cells = _cells(row)
            cells["topic"] = cells["topic"] if has_names else cells["title"] or cells["unit"]
            steps.append(_step(place, cells, steps[-1] if steps else None))
        except ValueError as error:
            faults.add(place, str(error))
    if faults:
        raise refusal(path, faults)
    return steps


def _fields(path: Path, rows: list[SourceRow]) -> set[str]:
    """Those that its columns hold. Raises UsageError if a sequence needs more."""
    columns = dict.fromkeys(name for row in rows for name in row.cells)
    found = {field for field, _ in _known_columns(columns)}
    if "grade" not in found or not found & {*_NAMING, "unit", "title"}:
        has = f"Its columns are {', '.join(map(quoted, islice(columns, 30)))}." * bool(rows)
        raise UsageError(
            f"{path} is not a teaching sequence, which has rows under the columns grade, term, "
            f"unit, and topic, standard or point. {has or 'It has no rows.'} "
            "`cog kg export --out sequence.xlsx` writes one to start from."
        )
    return found


def _known_columns(columns: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    plain = {plain_name(column): column for column in columns}
    for field, names in _COLUMNS.items():
        yield from islice(((field, plain[name]) for name in names if name in plain), 1)


def _cells(row: SourceRow) -> dict[str, str]:
    cells = dict.fromkeys(_COLUMNS, "")
    for field, column in _known_columns(row.cells):
        if column in row.unreadable:
            raise ValueError(f"the cell under {quoted(column)} {row.unreadable[column]}")
        value = row.cells[column]
        parts = value if isinstance(value, list | tuple) else [value]
        cells[field] = "\n".join(as_text(part, field) for part in parts)
        if len(cells[field]) > LONGEST_CELL:
            raise ValueError(f"the {field} is over the limit of {LONGEST_CELL:,} characters.")
    return cells


def _step(place: Location, cells: Mapping[str, str], above: SequenceStep | None) -> SequenceStep:
    """A row with no grade goes on from the one above, in whatever it leaves empty."""
    if above and above.place.file != place.file:
        above = None
    if not (cells["grade"] or above):
        raise ValueError("it has no grade, and there is none above it.")
    grade = above.grade if above and not cells["grade"] else parse_grade(cells["grade"])
    term = _one_line(cells["term"] or term_in(cells["grade"]) or "")
    mentions = tuple(filter(None, map(cells.get, _NAMING)))
    unit, title = _one_line(cells["unit"]), _one_line(cells["topic"] or "".join(mentions[:1]))
    maybe = cells["maybe"] if cells["match"] == UNCONFIRMED else None
    country = curriculum_in(cells["grade"])
    step = SequenceStep(place, grade, term, unit, mentions, cells["base"], country, title, maybe)
    if above and not cells["grade"] and step.term in ("", above.term):
        return evolve(step, term=above.term, unit=step.unit or above.unit)
    return step


def _one_line(text: str) -> str:
    return " ".join(text.split())
