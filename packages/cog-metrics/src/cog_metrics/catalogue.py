"""Which metrics a run reports, and which of them leads."""

from collections.abc import Mapping, Sequence

from cog_metrics.cross_lingual import has_pairs
from cog_metrics.pass_at_k import SEPARATOR, SUCCESSES, pass_at_k, pass_at_k_names
from cogcore import registry
from cogcore.rows import Row
from cogcore.types import Metric, Result

_DEFAULTS = ("acc", "fit", "above", "ca", "kc", "kd", "delta")
_CHAT = "chat"
_HEADLINES = ("ca", "above", "acc")


def load_metric(name: str) -> Metric:
    """A registered metric, or pass@k of one, such as `ca_pass@5`."""
    base, _, k = name.partition(SEPARATOR)
    if base in SUCCESSES and k.isdecimal() and int(k) > 0:
        return pass_at_k(base, int(k))
    metric: Metric = registry.load("metrics", name)
    return metric


def metric_names(settings: Row, results: Sequence[Result]) -> list[str]:
    """Those that the run asked for, else the defaults; then their pass@k."""
    names = list(settings.get("metrics") or _defaults(results))
    samples = max((result.sample for result in results), default=0) + 1
    return list(dict.fromkeys(names + pass_at_k_names(names, samples)))


def headline(sizes: Mapping[str, int], task: str) -> str | None:
    """`ca`; for chats, or with few answer keys, `above`; without target grades `acc`.

    `sizes` is the n of each metric that could be measured.
    """
    hints = task == _CHAT or 2 * sizes.get("ca", 0) <= sizes.get("above", 0)
    return next((name for name in (*["above"] * hints, *_HEADLINES, *sizes) if name in sizes), None)


def _defaults(results: Sequence[Result]) -> tuple[str, ...]:
    # Where a hint may rightly hold no maths, `above` means little without this beside it.
    targeted = (result for result in results if result.target is not None)
    hints = any(result.status is None or result.task == _CHAT for result in targeted)
    paired = ("cross_lingual", "both_right") if has_pairs(results) else ()
    return (*_DEFAULTS, *(["evidence"] if hints else []), *paired)
