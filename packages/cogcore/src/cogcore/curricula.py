"""Chooses and loads the curriculum that a text is graded against."""

from functools import cache, lru_cache
from pathlib import Path

from cogcore import registry
from cogcore.errors import UsageError, unknown_name
from cogcore.types import Curriculum, Item


def curriculum_for(item: Item, chosen: str | None = None) -> str:
    return chosen or item.curriculum or ("pep" if item.language == "zh" else "ccss")


def load_curriculum(spec: str) -> Curriculum:
    """`spec` is a registered id or the path of a file."""
    known = registry.installed().entries("taxonomies")
    if spec.lower() in known:
        return _registered(spec.lower())
    path = Path(spec)
    if path.is_file():
        return _from_file(path.resolve(), path.stat().st_mtime_ns)
    if path.suffix:
        raise UsageError(f"The curriculum file {spec} does not exist.")
    raise unknown_name("curriculum", spec, known)


@cache
def _registered(name: str) -> Curriculum:
    curriculum: Curriculum = registry.load("taxonomies", name)()
    return curriculum


@lru_cache(maxsize=16)
def _from_file(path: Path, _modified: int) -> Curriculum:
    suffix = path.suffix.lower().removeprefix(".")
    readers = registry.installed().entries("curriculum_readers")
    if suffix not in readers:
        raise UsageError(f"{path}: a curriculum file ends in one of: {', '.join(readers)}.")
    curriculum: Curriculum = registry.load("curriculum_readers", suffix)(path)
    return curriculum
