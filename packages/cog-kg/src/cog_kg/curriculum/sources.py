"""Opens a curriculum by id or file, keeping what `Curriculum` leaves out: places and notes."""

from pathlib import Path

from cog_kg.curriculum import builtin
from cog_kg.curriculum.definition import Definition
from cog_kg.curriculum.faults import Faults, refusal
from cog_kg.curriculum.yaml_file import SUFFIXES, read_definition
from cogcore.curricula import load_curriculum


def inspect_definition(spec: str, faults: Faults) -> Definition | None:
    path = builtin.FILES.get(spec.lower(), Path(spec))
    if path.suffix.lower() in SUFFIXES and path.is_file():
        return read_definition(path, faults)
    return Definition.of(load_curriculum(spec))


def open_definition(spec: str) -> Definition:
    faults = Faults()
    definition = inspect_definition(spec, faults)
    if definition is None or faults:
        raise refusal(spec, faults)
    return definition
