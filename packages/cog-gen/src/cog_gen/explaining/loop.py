"""Asks, grades and asks again, until a reply passes or the budget is spent."""

from collections.abc import Sequence

from attrs import evolve

from cog_gen.explaining.attempts import Attempt, LoopResult, ballots, outcome
from cog_gen.explaining.pupil import Pupil
from cog_gen.explaining.retries import Corrector
from cog_notation import read
from cogcore.engine import Problem
from cogcore.engine.background import task_group
from cogcore.engine.solver import Ask
from cogcore.types import Reply, Request
from cogcore.types.model import MOST_SAMPLES

RETRIES = 3
"""The default budget, beyond the first draft or the votes."""


async def search(problem: Problem, pupil: Pupil, ask: Ask, *, resample: bool = False) -> LoopResult:
    """With `resample`, each retry is the first request again.

    A failed request ends the search: the engine has retried it already.
    """
    item, scorer = problem.item, problem.scorer
    votes = (problem.effort.votes or 1) if item.answer is None else 1
    budget = problem.effort.attempts or votes + RETRIES
    corrector = Corrector(problem, pupil)
    attempts: list[Attempt] = []
    requests = [problem.request] * votes
    while True:
        replies = await _ask_all(ask, requests, len(attempts))
        attempts += map(Attempt.of, requests, replies, pupil.check(scorer, item, replies))
        # Retries vote too, or a simple wrong answer would replace a right one above grade.
        voting = item.answer is None and len(attempts) > 1
        found = outcome(attempts, ballots(attempts, item, scorer.checker) if voting else ())
        if found.ok or len(attempts) >= budget or any(each.failed for each in attempts):
            return found
        requests = [problem.request if resample else corrector(attempts)]


async def _up_to_the_answer(ask: Ask, request: Request) -> Reply:
    """Having solved it by a method that it was given, a model goes on to show its own."""
    reply = await ask(request)
    sentences = [*read(reply.text).sentences] if request.opening else []
    answers = (each for each in sentences if each.role == "answer")
    last = next((each for each in answers if any(map(str.isdigit, each.text))), None)
    if last is None or last is sentences[-1]:
        return reply
    return evolve(reply, text=reply.text[: last.span[1]], finish="stop")


async def _ask_all(ask: Ask, requests: Sequence[Request], made: int) -> list[Reply]:
    """The first attempt is the request as it came, so it shares a plain run's cached reply."""
    numbered = (
        evolve(request, sample=request.sample + number * MOST_SAMPLES)
        for number, request in enumerate(requests, made)
    )
    async with task_group() as group:
        asked = [group.create_task(_up_to_the_answer(ask, each)) for each in numbered]
    return [task.result() for task in asked]
