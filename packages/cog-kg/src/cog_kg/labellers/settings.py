"""From the flags that `cog data label` and `cog audit` share to a labeller's settings."""

from collections.abc import Mapping, Sequence
from typing import Any

from cog_kg.labellers.records import read_labelled
from cogcore.errors import UsageError
from cogcore.settings.models import model_from, one_model_flags
from cogcore.types import Labelling, Taxonomy

_DEFAULT_LABELLER = "embedding"


def labeller_name(settings: Labelling) -> str:
    return settings.labeller or _DEFAULT_LABELLER


def labelling_from(given: Mapping[str, Any], taxonomies: Sequence[Taxonomy]) -> Labelling:
    flags, examples = one_model_flags(given), given.get("examples")
    if "base_url" in flags and "model" not in flags:
        raise UsageError("--base-url is a model's server. Name the model with --model.")
    model = model_from(flags) if "model" in flags else None
    return Labelling(
        given.get("labeller") or ("llm" if model else _DEFAULT_LABELLER),
        model,
        given.get("votes", 1),
        tuple(read_labelled(examples, taxonomies)) if examples else (),
        cache=not flags.get("no_cache"),
        concurrency=flags.get("concurrency"),
    )
