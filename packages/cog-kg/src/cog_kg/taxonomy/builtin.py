"""The taxonomies that come with cog."""

from functools import cache
from pathlib import Path

from cog_kg.taxonomy.yaml_file import read_taxonomy
from cogcore.types import Taxonomy

_FOLDER = Path(__file__).parent / "data"


@cache
def bloom() -> Taxonomy:
    return read_taxonomy(_FOLDER / "bloom.yaml")


@cache
def knowledge() -> Taxonomy:
    return read_taxonomy(_FOLDER / "knowledge.yaml")


@cache
def subject() -> Taxonomy:
    return read_taxonomy(_FOLDER / "subject.yaml")
