"""What, besides the model, could explain a difference between two runs."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from cogcore.files import ITEMS
from cogcore.runs.folder import RunFolder
from cogcore.types.rows import Row


class Mismatch(NamedTuple):
    kind: Literal["data", "grader", "curriculum", "checker"]
    detail: str


def mismatches(first: RunFolder, second: RunFolder) -> list[Mismatch]:
    found = list(_data_mismatch(_questions(first), _questions(second)))
    ours, theirs = _scoring_parts(first.manifest()), _scoring_parts(second.manifest())
    for kind, settings in ours.items():
        changed = [
            f"{name}: {_shown(value)} → {_shown(theirs[kind][name])}"
            for name, value in settings.items()
            if (value or None) != (theirs[kind][name] or None)
        ]
        if changed:
            found.append(Mismatch(kind, "; ".join(changed)))
    return found


def _questions(run: RunFolder) -> dict[str, int]:
    """The dataset's hash would not do: logs of the same questions differ in their responses."""
    fields = "question", "answer", "options", "solutions"
    return {row["id"]: hash(repr([row.get(name) for name in fields])) for row in run.rows(ITEMS)}


def _data_mismatch(first: dict[str, int], second: dict[str, int]) -> Iterator[Mismatch]:
    shared = first.keys() & second.keys()
    counts = {
        "only in the first": len(first) - len(shared),
        "only in the second": len(second) - len(shared),
        "with the same id but another text, key or solution": sum(
            first[id] != second[id] for id in shared
        ),
    }
    if details := [f"items {kind}: {count}" for kind, count in counts.items() if count]:
        yield Mismatch("data", "; ".join(details))


def _scoring_parts(manifest: Row) -> dict[Literal["grader", "curriculum", "checker"], Row]:
    scoring, versions = manifest["settings"].get("scoring") or {}, manifest.get("versions") or {}
    return {
        "grader": {
            "name": scoring.get("grader"),
            "version": versions.get("grader"),
            "model": (scoring.get("grader_model") or {}).get("name"),
            "format": scoring.get("format"),
        },
        "curriculum": {
            "version": versions.get("curriculum"),
            "tolerance": scoring.get("tolerance"),
            "allow": sorted(scoring.get("allow") or ()),
        },
        "checker": {
            "name": scoring.get("checker"),
            "version": versions.get("checker"),
            "model": (scoring.get("judge_model") or {}).get("name"),
        },
    }


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        value = [f"{id} {version}" for id, version in value.items()]
    return (", ".join(value) if isinstance(value, list) else str(value or "")) or "none"
