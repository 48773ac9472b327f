"""Samples solutions in rounds, attenuating the points that earlier rounds used."""

from asyncio import Task
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from attrs import asdict, define, evolve, field, frozen

from cog_gen.building.grid import Grid
from cog_gen.building.pool import Pool
from cog_gen.explaining.attempts import Attempt
from cog_gen.explaining.loop import steer
from cog_gen.explaining.pupil import pupil_for
from cog_gen.model_session import ModelSession
from cog_gen.prompts import prompt
from cog_kg.curriculum.subjects import curriculum_to_record
from cogcore.engine import Case, Problem
from cogcore.engine.background import run_to_end, task_group
from cogcore.engine.solver import Effort
from cogcore.errors import UsageError
from cogcore.scoring.scorer import Answered, key_fault
from cogcore.terminal import Advance, progress
from cogcore.types import Item, Reply, Request, Slot

_QUESTIONS_AT_ONCE = 128
_DECODER = "guarded"


@frozen
class BuildSettings:
    samples: int = 8
    """For each question in each round."""
    rounds: int = 2
    """All but the first are attenuated."""
    grades: tuple[int, ...] = ()
    """Grades to ask for, in turn with the unconstrained prompt."""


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
    """Resumes through the reply cache: the same questions and recipe make the same requests."""

    def __init__(self, session: ModelSession, recipe: BuildSettings) -> None:
        self._session = session
        self._recipe = recipe
        self._grid = Grid.of(session.model, pinned=session.flags)

    def build(self, items: Sequence[Item]) -> Built:
        keyed = [item for item in items if self._has_key(item)]
        if not keyed:
            raise UsageError("No question has an answer that solutions can be checked against.")
        built = Built(rounds=[Counter() for _ in range(self._recipe.rounds)])
        built.questions.update(read=len(items), with_key=len(keyed), solved=0, kept=0)
        total = len(keyed) * self._recipe.samples * self._recipe.rounds
        with progress("Replies", total, quiet=self._session.settings.quiet) as advance:
            for start in range(0, len(keyed), _QUESTIONS_AT_ONCE):
                pools = self._pools(keyed[start : start + _QUESTIONS_AT_ONCE])
                for round in range(self._recipe.rounds):
                    self._sample(pools, round, built, advance)
                self._explain(pools, built)
                self._keep(pools, built)
        return built

    def _has_key(self, item: Item) -> bool:
        checker = self._session.scorer.checker
        return item.answer is not None and not key_fault(checker, item)

    def _pools(self, items: Sequence[Item]) -> list[Pool]:
        scorer = self._session.scorer
        return [
            Pool.of(item, scorer.curriculum(item), references)
            for item, references in zip(items, scorer.references(items), strict=True)
        ]

    def _sample(self, pools: Sequence[Pool], round: int, built: Built, advance: Advance) -> None:
        # What a failed request finds next time would change the later rounds' requests.
        going = [pool for pool in pools if pool.item.id not in built.failures]
        draws = [draw for pool in going for draw in self._draws(pool, round)]
        replies = self._session.client.ask([draw.request for draw in draws], advance)
        self._offer(draws, replies, built.rounds[round], built)

    def _explain(self, pools: Sequence[Pool], built: Built) -> None:
        """Sampling seldom finds the method of a question's own grade, so the loop looks for it."""

        async def attempts(pool: Pool, grade: int) -> tuple[Attempt, ...]:
            session, item = self._session, evolve(pool.item, answer=None, solutions=())
            case = Case(item, pool.curriculum, session.settings.prompting, tuple)
            request = Request(prompt("grade", case, grade).messages, session.model.sampling)
            problem = Problem(item, grade, request, session.scorer, session.decoding, Effort())
            found = await steer(problem, pupil_for(session.scorer, item, grade), session.ask)
            return found.attempts

        async def for_all() -> list[tuple[Pool, Task[tuple[Attempt, ...]]]]:
            going = (pool for pool in pools if pool.item.id not in built.failures)
            async with task_group() as group:
                return [
                    (pool, group.create_task(attempts(pool, grade)))
                    for pool in going
                    if (grade := pool.item.grade) and not pool.has_generated_within(grade)
                ]

        for pool, task in run_to_end(for_all()):
            requests = (each.request for each in task.result())
            draws = [
                _Draw(pool, each, self._origin(each, pool.item.grade) | {"source": "explained"})
                for each in requests
            ]
            self._offer(draws, [each.reply for each in task.result()], built.explained, built)

    def _offer(
        self, draws: Sequence[_Draw], replies: Sequence[Reply], passed: Counter[str], built: Built
    ) -> None:
        answered = [
            Answered(draw.pool.item, Slot(draw.pool.item.id, "", ""), reply)
            for draw, reply in zip(draws, replies, strict=True)
        ]
        checks = self._session.scorer.check(answered)
        for draw, reply, checked in zip(draws, replies, checks, strict=True):
            passed.update(draw.pool.offer(reply, checked, draw.origin))
            passed["attenuated"] += bool(draw.request.logit_bias)
            if reply.finish == "error":
                built.failures[checked.id] = reply.error or "The request failed."

    def _draws(self, pool: Pool, round: int) -> Iterator[_Draw]:
        session, samples = self._session, self._recipe.samples
        case = Case(pool.item, pool.curriculum, session.settings.prompting, tuple)
        away, grades = pool.steer, (None, *self._recipe.grades)
        biases = session.decoding.biases(away, _DECODER) if round and away.avoid else {}
        avoided = [point.id for point in away.avoid]
        for index in range(round * samples, (round + 1) * samples):
            grade = grades[index % len(grades)]
            messages = prompt("grade" if grade else "unconstrained", case, grade).messages
            request = Request(messages, self._grid.cell(index), index, biases)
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

    def _keep(self, pools: Sequence[Pool], built: Built) -> None:
        chosen = self._session.settings.scoring.curriculum
        kept = [pool for pool in pools if len(pool.grades) >= 2]
        solved = sum(bool(pool.grades) for pool in pools)
        built.questions.update(solved=solved, kept=len(kept))
        built.items += [pool.built(curriculum_to_record(pool.item, chosen)) for pool in kept]
