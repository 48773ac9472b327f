"""Which metrics a run reports, and which of them leads."""

from collections.abc import Iterable, Mapping, Sequence
from math import inf

from cog_metrics.cross_lingual import has_pairs
from cog_metrics.custom.choosing import is_installed, registered_metric, stored_definitions
from cog_metrics.custom.function import Definition
from cog_metrics.metrics import EachReply, finding_share
from cog_metrics.pass_at_k import SEPARATOR, SUCCESSES, pass_at_k, pass_at_k_names
from cogcore.scoring.inspectors import kind_of
from cogcore.types import Measurement, Metric, Result
from cogcore.types.rows import Row

_DEFAULTS = ("acc", "fit", "above", "ca", "kc", "kd", "delta")
_FINDINGS = ("false_step", "gives_answer", "hard_wording")
_CHAT = "chat"
_HEADLINES = ("ca", "above", "acc")
_CHAT_HEADLINES = ("above", "gives_answer", "false_step")


def load_metric(name: str) -> Metric:
    """A registered metric, or pass@k of one, such as `ca_pass@5`."""
    base, _, k = name.partition(SEPARATOR)
    if base in SUCCESSES and k.isdecimal() and int(k) > 0:
        return pass_at_k(base, int(k))
    found = registered_metric(name)
    return found if isinstance(found, Metric) else stored_metric(found.definition, ())


def stored_metric(definition: Definition, results: Iterable[Result]) -> Metric:
    """Reads back what a function returned, so that the function is not needed."""
    name = definition.name
    values = [value for each in results if (value := each.metrics.get(name)) is not None]
    return Metric(
        EachReply(lambda result: result.metrics.get(name), "the function gave no value"),
        definition.description,
        _bounds(definition, values),
        definition.higher_is_better,
        applies_to_all=False,
    )


def run_metric(name: str, settings: Row, results: Iterable[Result] = ()) -> Metric:
    """One that a run folder names. It outlives its plugin, with nothing more to measure."""
    if definition := stored_definitions(settings).get(name):
        return stored_metric(definition, results)
    if is_installed(settings, name):
        return load_metric(name)
    if name in extra_kinds(settings):
        return finding_share(name)
    return Metric(lambda _: Measurement((), reason="it is not installed"), bounds=(-inf, inf))


def extra_kinds(settings: Row) -> list[str]:
    """The kinds of finding of the inspectors that a run added to the built-in ones."""
    return [kind_of(spec) for spec in (settings.get("scoring") or {}).get("inspectors", ())]


def metric_names(settings: Row, results: Sequence[Result]) -> list[str]:
    """Those that the run asked for, else the defaults; then its functions, and pass@k."""
    names = [*(settings.get("metrics") or _defaults(results)), *stored_definitions(settings)]
    names += extra_kinds(settings)
    samples = max((result.sample for result in results), default=0) + 1
    return list(dict.fromkeys(names + pass_at_k_names(names, samples)))


def headlines(sizes: Mapping[str, int], task: str) -> list[str]:
    """The metrics that decide a ranking or a comparison, the first foremost.

    `sizes` is the n of each metric that could be measured. A good hint is not a correct answer,
    so chats go by their faults. Otherwise it is `ca`; with few answer keys `above`; and without
    target grades `acc`.
    """
    is_chat = task == _CHAT or 2 * sizes.get("gives_answer", 0) > max(sizes.values(), default=0)
    if is_chat and (faults := [name for name in _CHAT_HEADLINES if name in sizes]):
        return faults
    few_keys = 2 * sizes.get("ca", 0) <= sizes.get("above", 0)
    return [name for name in (*["above"] * few_keys, *_HEADLINES, *sizes) if name in sizes][:1]


def _bounds(definition: Definition, values: Sequence[float]) -> tuple[float, float]:
    """Where none are declared, values from 0 to 1 are shares, and counts are not negative."""
    if definition.bounds != (-inf, inf) or not values or min(values) < 0:
        return definition.bounds
    return 0.0, 1.0 if max(values) <= 1 else inf


def _defaults(results: Sequence[Result]) -> tuple[str, ...]:
    # Where a hint may rightly hold no maths, `above` means little without this beside it.
    targeted = (result for result in results if result.target is not None)
    hints = any(result.status is None or result.task == _CHAT for result in targeted)
    paired = ("cross_lingual", "both_right") if has_pairs(results) else ()
    inspected = {kind for result in results for kind in result.inspected}
    findings = [kind for kind in _FINDINGS if kind in inspected]
    return (*_DEFAULTS, *(["evidence"] if hints else []), *findings, *paired)
