"""The curricula that come with cog."""

from pathlib import Path

from cog_kg.curriculum.yaml_file import read_curriculum
from cogcore.types import Curriculum

FILES = {id: Path(__file__).parent / "data" / f"{id}.yaml" for id in ("ccss", "pep")}


def ccss() -> Curriculum:
    return read_curriculum(FILES["ccss"])


def pep() -> Curriculum:
    return read_curriculum(FILES["pep"])
