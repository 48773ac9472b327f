"""logits ← logits − λ δ, as published and with guards."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

import numpy as np

from cog_gen.attenuation.anchors import Lexicon
from cog_gen.attenuation.projection import Matrix, Projection
from cogcore.backend import Vocabulary
from cogcore.engine import Steer
from cogcore.types import Point

Points = tuple[Point, ...]

_ALIKE = 0.5
"""The guarded form leaves alone a token whose δ is under this share of the anchors'."""
_DECIMALS = 2
"""Biases are part of the cache's key, which rounding errors should not change."""


class PlainAttenuation:
    """Nothing is loaded until the first request is steered."""

    strength = 4.0

    def __init__(self, vocabulary: Vocabulary, strength: float | None = None) -> None:
        self._vocabulary = vocabulary
        self._strength = self.strength if strength is None else strength
        self._lowering = lru_cache(maxsize=32)(self._lowering_for)

    def __call__(self, steer: Steer) -> Mapping[int, float]:
        return self._biases(self._lowering(steer.avoid, steer.keep))

    @cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon(self._vocabulary)

    @cached_property
    def _projection(self) -> Projection:
        return Projection(self._vocabulary.output_matrix())

    def _lowering_for(self, avoid: Points, keep: Points) -> Matrix:
        anchors = self._lexicon.anchors(avoid, keep)
        return self._projection.scaled_delta(anchors) if anchors else np.zeros(0)

    def _biases(self, lowering: Matrix) -> dict[int, float]:
        """The largest, where a backend takes only so many."""
        biases = np.round(-self._strength * lowering.astype(np.float64), _DECIMALS)
        tokens = np.flatnonzero(biases)
        if most := self._vocabulary.most_biases:
            tokens = np.sort(tokens[np.argsort(-abs(biases[tokens]), kind="stable")[:most]])
        return dict(zip(tokens.tolist(), biases[tokens].tolist(), strict=True))


class GuardedAttenuation(PlainAttenuation):
    """Never lowers digits, signs or known words, and raises no token."""

    strength = 8.0

    def __call__(self, steer: Steer) -> Mapping[int, float]:
        lowering = self._lowering(steer.avoid, steer.keep).copy()
        lowering[[id for id in self._lexicon.tokens(steer.question) if id < len(lowering)]] = 0
        return self._biases(lowering)

    def _lowering_for(self, avoid: Points, keep: Points) -> Matrix:
        spared = self._lexicon.words_of(keep) | self._lexicon.essentials
        if not (anchors := self._lexicon.anchors(avoid, keep) - spared):
            return np.zeros(0)
        delta = self._projection.scaled_delta(anchors)
        alike = [id for id in np.flatnonzero(delta >= _ALIKE) if id in self._lexicon.words]
        lowering = np.zeros_like(delta)
        lowering[alike] = np.minimum(delta[alike], 1)
        # δ is least at the commonest anchors, which are the ones that matter most.
        lowering[sorted(anchors)] = 1
        lowering[sorted(spared)] = 0
        return lowering
