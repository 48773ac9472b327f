"""Loads the catalogue of skills."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import yaml
from attrs import frozen

_CATALOGUE = Path(__file__).parent / "catalogue"
_PHRASE_LISTS = ("cues", "hints", "unless")


@frozen
class Skill:
    id: str
    name: str
    cues: tuple[str, ...] = ()
    """Phrases that show the skill."""
    hints: tuple[str, ...] = ()
    """Words that may be part of a story. Two different ones show the skill."""
    unless: tuple[str, ...] = ()
    """Innocent phrases that hold a cue by chance, as 分配方案 holds 配方."""


@cache
def skills() -> Mapping[str, Skill]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return {
        id: Skill(id, entry["name"], *(_phrases(entry.get(key)) for key in _PHRASE_LISTS))
        for path in sorted(_CATALOGUE.glob("*.yaml"))
        for id, entry in yaml.load(path.read_bytes(), loader).items()
    }


def _phrases(block: str | None) -> tuple[str, ...]:
    phrases = (block or "").replace("\n", ";").split(";")
    return tuple(phrase.strip() for phrase in phrases if phrase.strip())
