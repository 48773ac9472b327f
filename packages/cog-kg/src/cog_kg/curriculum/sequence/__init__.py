"""A publisher's teaching sequence: rows that place another curriculum's points in units."""

from pathlib import Path
from textwrap import shorten

from cog_kg.curriculum.sequence.placing import definition_of, read_teachings
from cog_kg.curriculum.sequence.warnings import warnings_of
from cogcore.terminal import warn
from cogcore.types import Curriculum

_WARNINGS_SHOWN = 20
_LONGEST = 600
_REST = " … (`cog kg validate` lists them all)"


def read_sequence(path: Path) -> Curriculum:
    """Prints a warning for each row that it could not use."""
    path = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    found = read_teachings(path)
    definition, warnings = definition_of(found), list(warnings_of(found))
    for warning in warnings[:_WARNINGS_SHOWN]:
        warn(f"{warning.place}: {shorten(warning.message, _LONGEST, placeholder=_REST)}")
    if (more := len(warnings) - _WARNINGS_SHOWN) > 0:
        warn(f"{path} has {more:,} more warnings, which `cog kg validate` lists.")
    return definition.curriculum()
