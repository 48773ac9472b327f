"""Chooses and loads the curriculum that a text is graded against."""

from functools import lru_cache
from pathlib import Path

from cogcore import registry
from cogcore.errors import UsageError, unknown_name
from cogcore.taxonomies import registered
from cogcore.types import Curriculum, Item


def curriculum_for(item: Item, chosen: str | None = None) -> str:
    return chosen or item.curriculum or ("pep" if item.language == "zh" else "ccss")


def load_curriculum(spec: str) -> Curriculum:
    """`spec` is a registered id or the path of a file."""
    found = registered(spec)
    if isinstance(found, Curriculum):
        return found
    path = Path(spec)
    if path.is_file():
        return _from_file(path.resolve(), path.stat().st_mtime_ns)
    if found is not None:
        choices = ", ".join(curriculum_ids())
        raise UsageError(f"{spec} labels questions, and has no grades. Choose from: {choices}.")
    if path.suffix:
        raise UsageError(f"The curriculum file {spec} does not exist.")
    raise unknown_name("curriculum", spec, curriculum_ids())


def curriculum_ids() -> list[str]:
    """Of the registered curricula. Telling them from other taxonomies loads them all."""
    ids = registry.installed().entries("taxonomies")
    return [id for id in ids if isinstance(registered(id), Curriculum)]


@lru_cache(maxsize=16)
def _from_file(path: Path, _modified: int) -> Curriculum:
    suffix = path.suffix.lower().removeprefix(".")
    readers = registry.installed().entries("curriculum_readers")
    if suffix not in readers:
        raise UsageError(f"{path}: a curriculum file ends in one of: {', '.join(readers)}.")
    curriculum: Curriculum = registry.load("curriculum_readers", suffix)(path)
    return curriculum
