"""run.json: what a run is, and whether two runs are the same one."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePath
from typing import Any

from attrs import evolve

from cogcore.backend import Backend
from cogcore.curricula import CURRENT_PEP, earlier_pep
from cogcore.plugins import registry
from cogcore.runs.folder import FORMAT_VERSION
from cogcore.scoring.scorer import Scorer
from cogcore.secrets import public
from cogcore.types import Curriculum, Model, Scoring
from cogcore.types.correction import corrections_hash
from cogcore.types.rows import Row, from_row, to_row

DEFAULTS_VERSION = 2
"""Of what a setting means when it is not given. The first release's is 1, and recorded none."""

# These change no reply and no verdict, or change them only through what is compared.
_FREE_TO_CHANGE = (
    *("metrics", "metric_functions", "limit", "system", "prompts"),
    *("cache", "api_key_env", "options"),
)
_PROMPTS = "the prompts or their targets (a template, the system prompt, the curriculum or grader)"


def new_manifest(settings: Row, dataset: Row, versions: Row, requests: int) -> Row:
    parts = {"settings": settings, "dataset": dataset, "versions": versions, "requests": requests}
    manifest: Row = json.loads(json.dumps({"format_version": FORMAT_VERSION} | parts, default=str))
    return manifest


def model_row(model: Model, backend: Backend) -> Row:
    """`identity` stands for the endpoint, weights, adapter and options that decide a reply."""
    return to_row(evolve(public(model), api_key_env=None)) | {
        "identity": short_hash(backend.identity())
    }


def scoring_row(scoring: Scoring) -> Row:
    grader, judge = (each and public(each) for each in (scoring.grader_model, scoring.judge_model))
    row = to_row(evolve(scoring, grader_model=grader, judge_model=judge))
    del row["pep_edition"]  # It is no setting, and is stored among the versions.
    # Without the empty lists, a run that was stored before these settings existed still resumes.
    return {k: value for k, value in row.items() if value or k not in ("inspectors", "corrections")}


def stored_scoring(manifest: Row) -> Scoring:
    """A run's scoring settings, less inspectors from files: a folder must not run code."""
    scoring = from_row(manifest["settings"]["scoring"], Scoring)
    scoring = evolve(scoring, pep_edition=earlier_pep(manifest.get("versions", {})))
    installed = registry.installed().entries("inspectors")
    return evolve(scoring, inspectors=tuple(filter(installed.__contains__, scoring.inspectors)))


def scoring_versions(scorer: Scorer, curricula: Iterable[Curriculum]) -> Row:
    for curriculum in curricula:
        scorer.known(curriculum, 1)  # Refuses an unknown --allow before anything is paid for.
    corrections = scorer.settings.corrections
    return {
        "corrections": corrections_hash(corrections) if corrections else None,
        "grader": scorer.grader.version,
        "curriculum": dict(sorted((each.id, each.version) for each in curricula)),
        "pep_edition": scorer.settings.pep_edition or CURRENT_PEP,
        "checker": scorer.checker.version,
    }


def differences(stored: Row, wanted: Row) -> list[str]:
    """Why the replies of one run cannot serve the other. Empty if they can."""
    old, new = _identifying(stored), _identifying(wanted)
    found = list(_changes(old["settings"], new["settings"]))
    if old["data"] != new["data"]:
        found.append(f"the data was {_data(stored)} and is now {_data(wanted)}")
    if not found and old["prompts"] != new["prompts"]:
        found.append(f"{_PROMPTS} have changed")
    return found


def default_folder(manifest: Row) -> Path:
    """The same settings give the same folder, so that the same command resumes."""
    models = manifest["settings"]["models"]
    who = re.split("[:/]", models[0].rstrip("/"))[-1] if len(models) == 1 else "models"
    names = (PurePath(manifest["dataset"]["name"]).stem, who)
    words = [re.sub(r"[^\w.]+", "-", name)[:32].strip("-.") for name in names]
    mark = short_hash(json.dumps(_identifying(manifest), sort_keys=True))[:8]
    return Path("runs", "-".join(filter(None, [*words, mark])))


def _identifying(manifest: Row) -> Row:
    return {
        "settings": _without_free(manifest.get("settings", {})),
        "data": manifest.get("dataset", {}).get("hash"),
        "prompts": manifest.get("versions", {}).get("prompts"),
    }


def _without_free(value: Any) -> Any:
    if not isinstance(value, Mapping):
        return value
    # A model's label is a key too, and may be any word.
    return {
        name: _without_free(inner)
        for name, inner in value.items()
        if name not in _FREE_TO_CHANGE or (isinstance(inner, Mapping) and "identity" in inner)
    }


def _changes(old: Row, new: Row, owner: str = "") -> Iterator[str]:
    for name in new | old:
        was, now = old.get(name), new.get(name)
        if name == "model_settings":
            for label in sorted(old.get(name, {}).keys() & new.get(name, {}).keys()):
                yield from _changes(old[name][label], new[name][label], f" of {label}")
        elif isinstance(was, dict) and isinstance(now, dict):
            yield from _changes(was, now, f" of {name}" if name.endswith("_model") else owner)
        elif was != now and name == "identity":
            yield f"the endpoint, weights, adapter or options{owner} have changed"
        elif was != now and name == "corrections":
            yield "the corrections have changed"
        elif was != now:
            yield f"{name}{owner} was {_shown(was)} and is now {_shown(now)}"


def _shown(value: object) -> str:
    return "not set" if value in (None, []) else json.dumps(value, ensure_ascii=False)


def _data(manifest: Row) -> str:
    dataset = manifest.get("dataset", {})
    limit = manifest.get("settings", {}).get("limit")
    limited = f"limit {limit}, " if limit else ""
    size = f"{dataset.get('items')} items"
    return f"{dataset.get('name')} ({size}, {limited}hash {dataset.get('hash')})"


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]
