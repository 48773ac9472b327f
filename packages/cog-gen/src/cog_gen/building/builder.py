"""Samples solutions in rounds, attenuating the points that earlier rounds used."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import starmap
from typing import Any

from attrs import asdict, define, evolve, field, frozen

from cog_gen.building.grid import sampling_grid
from cog_gen.building.pool import Pool
from cog_gen.explaining.attempts import LoopResult
from cog_gen.explaining.pupil import pupil_for
from cog_gen.model_session import ModelSession
from cog_kg.curriculum.subjects import curriculum_to_record
from cogcore.engine.background import run_to_end
from cogcore.errors import UsageError
from cogcore.scoring.scorer import Answered, key_fault
from cogcore.spool import batched
from cogcore.terminal import Advance, progress
from cogcore.types import Item, Reply, Request

_QUESTIONS_AT_ONCE = 128
_DECODER = "guarded"


@define
class Built:
    """The benchmark, and the yield of each stage."""

    items: list[Item] = field(factory=list)
    questions: Counter[str] = field(factory=Counter)
    rounds: list[Counter[str]] = field(factory=list)
    """For each, how many replies passed each of the pool's filters, and were `attenuated`."""
    explained: Counter[str] = field(factory=Counter)
    """The same for the attempts of the explain loop."""
    failures: dict[str, str] = field(factory=dict)
    """By item, why a request failed."""


@frozen
class _Draw:
    pool: Pool
    request: Request
    origin: dict[str, Any]


class Builder:
    """Makes one benchmark. The same settings make the same requests, so the cache resumes it.

    Each question gets `samples` replies in each round. They ask for each of `grades` in turn with
    the unconstrained prompt.
    """

    def __init__(self, session: ModelSession, samples: int, grades: Sequence[int]) -> None:
        self._session = session
        self._samples = samples
        self._grades = (None, *grades)
        self._sampling = sampling_grid(session.model, pinned=session.flags)
        self._built = Built()

    def build(self, items: Sequence[Item], rounds: int) -> Built:
        """All rounds but the first are attenuated."""
        built, checker = self._built, self._session.scorer.checker
        keyed = [item for item in items if item.answer is not None and not key_fault(checker, item)]
        if not keyed:
            raise UsageError("No question has an answer that solutions can be checked against.")
        built.rounds = [Counter() for _ in range(rounds)]
        built.questions.update(read=len(items), with_key=len(keyed), solved=0, kept=0)
        total = len(keyed) * self._samples * rounds
        with progress("Replies", total, quiet=self._session.settings.quiet) as advance:
            for batch in batched(keyed, _QUESTIONS_AT_ONCE):
                pools = self._pools(batch)
                for round in range(rounds):
                    self._sample(pools, round, advance)
                self._explain(pools)
                self._keep(pools)
        return built

    def _pools(self, items: Sequence[Item]) -> list[Pool]:
        scorer = self._session.scorer
        return [
            Pool.of(item, scorer.curriculum(item), references)
            for item, references in zip(items, scorer.references(items), strict=True)
        ]

    def _without_failures(self, pools: Sequence[Pool]) -> list[Pool]:
        """What a failed request finds next time would change the later requests."""
        return [pool for pool in pools if pool.item.id not in self._built.failures]

    def _sample(self, pools: Sequence[Pool], round: int, advance: Advance) -> None:
        going = self._without_failures(pools)
        draws = [draw for pool in going for draw in self._draws(pool, round)]
        replies = self._session.client.ask([draw.request for draw in draws], advance)
        self._offer(draws, replies, self._built.rounds[round])

    def _explain(self, pools: Sequence[Pool]) -> None:
        """Sampling seldom finds the method of a question's own grade, so the loop looks for it."""
        wanted = [
            (pool, grade)
            for pool in self._without_failures(pools)
            if (grade := pool.item.grade) and not pool.has_generated_within(grade)
        ]

        async def search_all() -> list[LoopResult]:
            return await asyncio.gather(*starmap(self._search, wanted))

        for (pool, grade), found in zip(wanted, run_to_end(search_all()), strict=True):
            draws = [
                _Draw(pool, each, self._origin(each, grade) | {"source": "explained"})
                for each in (attempt.request for attempt in found.attempts)
            ]
            self._offer(draws, [each.reply for each in found.attempts], self._built.explained)

    async def _search(self, pool: Pool, grade: int) -> LoopResult:
        session, item = self._session, evolve(pool.item, answer=None, solutions=())
        pupil = pupil_for(session.scorer, item, grade)
        return await session.search(item, pupil, session.request(item, grade))

    def _offer(
        self, draws: Sequence[_Draw], replies: Sequence[Reply], passed: Counter[str]
    ) -> None:
        answered = map(Answered.of, (draw.pool.item for draw in draws), replies)
        checks = self._session.scorer.check(list(answered))
        for draw, reply, checked in zip(draws, replies, checks, strict=True):
            passed.update(draw.pool.offer(reply, checked, draw.origin))
            passed["attenuated"] += bool(draw.request.logit_bias)
            if reply.finish == "error":
                self._built.failures[checked.id] = reply.error or "The request failed."

    def _draws(self, pool: Pool, round: int) -> Iterator[_Draw]:
        session, away = self._session, pool.steer
        biases = session.decoding.biases(away, _DECODER) if round and away.avoid else {}
        avoided = [point.id for point in away.avoid]
        for index in range(round * self._samples, (round + 1) * self._samples):
            grade = self._grades[index % len(self._grades)]
            messages = session.request(pool.item, grade).messages
            request = Request(messages, self._sampling(index), index, biases)
            yield _Draw(pool, request, self._origin(request, grade, avoided) | {"round": round + 1})

    def _origin(
        self, request: Request, grade: int | None, avoided: Sequence[str] = ()
    ) -> dict[str, Any]:
        session = self._session
        sampling = asdict(request.sampling, filter=lambda _, value: value not in (None, ()))
        origin: dict[str, Any] = {"source": "sampled", "model": session.model.spec}
        origin |= {"sampling": sampling, "graded_by": session.scorer.grader.version}
        if grade:
            origin["asked_grade"] = grade
        if request.logit_bias:
            origin |= {"source": "attenuated", "decoder": session.decoding.name or _DECODER}
            origin |= {"avoided": [*avoided], "strongest_bias": min(request.logit_bias.values())}
        return origin

    def _keep(self, pools: Sequence[Pool]) -> None:
        built, chosen = self._built, self._session.settings.scoring.curriculum
        kept = [pool for pool in pools if len(pool.grades) >= 2]
        solved = sum(bool(pool.grades) for pool in pools)
        built.questions.update(solved=solved, kept=len(kept))
        built.items += [pool.built(curriculum_to_record(pool.item, chosen)) for pool in kept]
