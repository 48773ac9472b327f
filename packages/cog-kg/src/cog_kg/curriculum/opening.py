"""Opens a curriculum by id or file, keeping what `Curriculum` leaves out: places and notes."""

from pathlib import Path

from cog_kg.curriculum import builtin
from cog_kg.curriculum.definition import CurriculumDefinition
from cog_kg.curriculum.sequence import read_sequence
from cog_kg.curriculum.sequence.placing import definition_of, read_teachings
from cog_kg.curriculum.sequence.warnings import warnings_of
from cog_kg.curriculum.yaml_file import SUFFIXES, read_definition
from cog_kg.faults import FaultList, FaultsError, refusal
from cogcore.curricula import load_curriculum
from cogcore.plugins import registry


def inspect_definition(spec: str, faults: FaultList) -> CurriculumDefinition | None:
    """A sequence adds its warnings to `faults` too."""
    path = builtin.FILES.get(spec.lower(), Path(spec))
    if path.suffix.lower() in SUFFIXES and path.is_file():
        return read_definition(path, faults)
    if not _is_sequence(path):
        return CurriculumDefinition.of(load_curriculum(spec))
    try:
        definition = definition_of(found := read_teachings(path))
    except FaultsError as error:
        faults += error.faults
        return None
    faults += warnings_of(found)
    return definition


def open_definition(spec: str) -> CurriculumDefinition:
    faults = FaultList()
    definition = inspect_definition(spec, faults)
    errors = [fault for fault in faults if not fault.warning]
    if definition is None or errors:
        raise refusal(spec, errors)
    return definition


def _is_sequence(path: Path) -> bool:
    suffix = path.suffix.lower().removeprefix(".")
    known = path.is_file() and suffix in registry.installed().entries("curriculum_readers")
    return known and registry.load("curriculum_readers", suffix) is read_sequence
