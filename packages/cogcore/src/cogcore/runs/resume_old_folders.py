"""Resumes a folder of the first release, whose defaults for sampling and `pep` were others."""

from pathlib import Path
from typing import Any

from attrs import evolve

from cogcore.curricula import earlier_pep
from cogcore.errors import UsageError
from cogcore.plugins import registry
from cogcore.runs.folder import RunFolder
from cogcore.runs.from_flags import RunSettings
from cogcore.runs.manifest import DEFAULTS_VERSION, default_folder, differences
from cogcore.types import Model, Sampling
from cogcore.types.rows import Row, from_row

_SAMPLING: Row = {"temperature": 1.0, "top_p": 0.9, "max_tokens": 1000}
"""What was sent where the user gave nothing."""
_JUDGE_SAMPLING: Row = {"temperature": 0.0, "max_tokens": 1000}
_JUDGES = ("grader_model", "judge_model")


def earlier_folder(settings: RunSettings, manifest: Row) -> RunFolder | None:
    """The folder that the same command wrote under the first release, if it has replies."""
    default = default_folder(manifest)
    if not settings.out and default.exists():
        return None
    alike = default.parent.glob(f"{default.name.rpartition('-')[0]}-*")
    paths = [settings.out] if settings.out else sorted(alike)
    return next((RunFolder(path) for path in paths if _is_earlier(path, settings, manifest)), None)


def with_earlier_defaults(settings: RunSettings, folder: RunFolder) -> RunSettings:
    """Applies the folder's defaults, so that all of its replies are sampled and graded alike."""
    stored = folder.manifest()
    rows, scoring = stored["settings"]["model_settings"], stored["settings"]["scoring"]
    models = {
        label: evolve(each, model=_sampled_as(each.model, rows[label]))
        for label, each in settings.models.items()
    }
    changes: Row = {
        name: _sampled_as(model, scoring[name])
        for name in _JUDGES
        if (model := getattr(settings.scoring, name))
    }
    return evolve(
        settings,
        models=models,
        scoring=evolve(settings.scoring, **changes, pep_edition=earlier_pep(stored["versions"])),
        out=folder.path,
        data=list(folder.items()) if _is_bundled(settings, stored) else settings.data,
    )


def as_resumed(manifest: Row, stored: Row) -> Row:
    """A user's own prompts must be as they were. cog's may name the points of a newer grader."""
    own = any(
        each["settings"][name] for each in (manifest, stored) for name in ("system", "prompts")
    )
    versions = {"defaults": 1} | ({} if own else {"prompts": stored["versions"]["prompts"]})
    return manifest | {"dataset": stored["dataset"], "versions": manifest["versions"] | versions}


def _is_earlier(path: Path, settings: RunSettings, manifest: Row) -> bool:
    folder = RunFolder(path)
    try:
        stored = folder.manifest()
        if stored["versions"].get("defaults") == DEFAULTS_VERSION:
            return False
        same_data = stored["dataset"]["hash"] == manifest["dataset"]["hash"]
        wanted = as_resumed(manifest | {"settings": _filled(manifest, stored)["settings"]}, stored)
        has_replies = any(reply.finish != "error" for _, reply in folder.replies())
    except (UsageError, KeyError):
        return False
    return (
        has_replies
        and (same_data or _is_bundled(settings, stored))
        and not differences(stored, wanted)
    )


def _is_bundled(settings: RunSettings, stored: Row) -> bool:
    """The items of a bundled dataset change between releases, so the run keeps those it has."""
    name = stored["dataset"]["name"]
    same = isinstance(settings.data, str) and settings.data == name and not Path(name).exists()
    same_limit = settings.limit == stored["settings"]["limit"]
    return same and same_limit and name in registry.installed().entries("datasets")


def _filled(wanted: Any, stored: Any, name: str = "", defaults: Row = _SAMPLING) -> Any:
    """`wanted`, with the first release's default wherever it is unset and `stored` has that."""
    defaults = _JUDGE_SAMPLING if name in _JUDGES else defaults
    if isinstance(wanted, dict) and isinstance(stored, dict):
        return {key: _filled(each, stored.get(key), key, defaults) for key, each in wanted.items()}
    return stored if wanted is None and stored == defaults.get(name) else wanted


def _sampled_as(model: Model, row: Row) -> Model:
    return evolve(model, sampling=from_row(row["sampling"], Sampling))
