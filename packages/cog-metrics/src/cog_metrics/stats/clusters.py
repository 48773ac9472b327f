"""Reduces observations to independent clusters."""

from collections.abc import Iterable, Sequence
from math import fsum
from typing import NamedTuple

from cogcore.types import Observation

Cluster = tuple[float, float]
"""Its mean and its weight."""


class Moments(NamedTuple):
    mean: float
    count: float
    """How many equal clusters would weigh as evenly as these do (Kish)."""
    squares: float
    """The sum of squared deviations that so many equal clusters would show."""


def clusters_of(observations: Iterable[Observation]) -> dict[str, Cluster]:
    values: dict[str, list[float]] = {}
    for observation in observations:
        values.setdefault(observation.question, []).append(observation.value)
    return {name: (fsum(each) / len(each), len(each)) for name, each in values.items()}


def weighted_mean(clusters: Sequence[Cluster]) -> float:
    return fsum([mean * size for mean, size in clusters]) / fsum([size for _, size in clusters])


def moments(clusters: Sequence[Cluster]) -> Moments:
    """Exactly rounded sums keep every figure the same whatever the order of the rows."""
    mean = weighted_mean(clusters)
    if len(clusters) == 1:
        return Moments(mean, 1.0, 0.0)
    total = fsum([size for _, size in clusters])
    count = total**2 / fsum([size * size for _, size in clusters])
    # A large cluster pulls the mean towards itself; the divisor undoes that (the CR2 estimator).
    variance = fsum([(size * (value - mean)) ** 2 / (total - size) for value, size in clusters])
    return Moments(mean, count, variance / total * count * (count - 1))


def effective_count(sample: Moments, widest_variance: float, doubt: float) -> float:
    """How many all-or-nothing observations would say as much as this sample.

    `widest_variance` is theirs. `doubt` is an imagined squared deviation, so that clusters which
    happen to agree are not taken as proof that all would.
    """
    dispersion = (sample.squares + doubt) / (sample.count * widest_variance + doubt)
    return sample.count / dispersion
