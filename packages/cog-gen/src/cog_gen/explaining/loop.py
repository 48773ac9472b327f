"""Asks, grades and asks again, until a reply is verified or the budget is spent."""

from collections.abc import Callable, Sequence

from attrs import evolve

from cog_gen.explaining.attempts import Attempt, Outcome, outcome
from cog_gen.explaining.feedback import feedback
from cog_gen.explaining.pupil import Pupil
from cog_gen.explaining.voting import count_votes
from cog_gen.explaining.wording import render, with_note
from cogcore.engine import Problem, Steer
from cogcore.engine.background import task_group
from cogcore.engine.solver import MOST_SAMPLES, Ask
from cogcore.scoring import Answered
from cogcore.types import Reply, Request, Slot

RETRIES = 3
"""The default budget, beyond the first draft or the votes."""

Retry = Callable[[Problem, Pupil, Sequence[Attempt]], Request]


async def search(problem: Problem, pupil: Pupil, ask: Ask, retry: Retry) -> Outcome:
    """A failed request ends the search: the engine has retried it already."""
    votes = (problem.effort.votes or 1) if problem.item.answer is None else 1
    budget = problem.effort.attempts or votes + RETRIES
    attempts: list[Attempt] = []
    requests = [problem.request] * votes
    while True:
        replies = await _ask_all(ask, requests, len(attempts))
        attempts += _graded(problem, pupil, replies)
        counts = count_votes(attempts, problem.item, problem.scorer.checker) if votes > 1 else ()
        found = outcome(attempts, counts)
        if found.verified or len(attempts) >= budget or any(each.failed for each in attempts):
            return found
        requests = [retry(problem, pupil, attempts)]


def unchanged(problem: Problem, pupil: Pupil, attempts: Sequence[Attempt]) -> Request:
    return problem.request


def corrected(problem: Problem, pupil: Pupil, attempts: Sequence[Attempt]) -> Request:
    """With a note on each kind of fault so far, and attenuation once one was above grade."""
    language = problem.item.language
    notes = {}
    for each in attempts:
        if each.checked.placement == "above" or (each.finished and not each.checked.fits):
            notes[str(each.checked.placement)] = feedback(
                each.reply.text, each.checked, pupil, language
            )
        if each.wrong:
            notes["wrong"] = render("wrong", language)
        if not each.finished:
            notes["unfinished"] = render("unfinished", language)
    request = with_note(problem.request, "\n".join(notes.values())) if notes else problem.request
    if "above" not in notes:
        return request
    steer = Steer.within(pupil.known, pupil.curriculum, problem.item)
    return problem.decoding.steered(request, steer, default="guarded")


async def _ask_all(ask: Ask, requests: Sequence[Request], made: int) -> list[Reply]:
    """The first attempt is the request as it came, so it shares a plain run's cached reply."""

    async def attempt(request: Request, number: int) -> Reply:
        return await ask(evolve(request, sample=request.sample + number * MOST_SAMPLES))

    async with task_group() as group:
        asked = [
            group.create_task(attempt(each, number)) for number, each in enumerate(requests, made)
        ]
    return [task.result() for task in asked]


def _graded(problem: Problem, pupil: Pupil, replies: Sequence[Reply]) -> list[Attempt]:
    slot = Slot(problem.item.id, "", "", pupil.grade)
    checks = problem.scorer.check([Answered(problem.item, slot, reply) for reply in replies])
    return [Attempt(reply, pupil.place(each)) for reply, each in zip(replies, checks, strict=True)]
