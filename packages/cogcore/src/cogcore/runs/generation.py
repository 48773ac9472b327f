"""Asks for the replies that a run still lacks, and stores each as it arrives."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import Any

from attrs import evolve, frozen

from cogcore.backend import Price
from cogcore.engine.async_client import AsyncClient
from cogcore.engine.background import for_each
from cogcore.engine.cost import OverBudget, SpendingLimit
from cogcore.engine.decoding import Steer
from cogcore.engine.executor import Executor
from cogcore.engine.solver import Problem
from cogcore.runs.plan import Job
from cogcore.runs.preparation import PreparedRun
from cogcore.runs.reply_log import ReplyLog, StoredReplies
from cogcore.runs.scoring_queue import Submit
from cogcore.scoring.scorer import Answered
from cogcore.terminal import Advance, warn
from cogcore.types import Reply, Request

FAILURES_IN_A_ROW = 25
"""After so many a server is down, and the rest of its requests would only fail slowly."""


@frozen
class RunContext:
    """What the models of one run share."""

    ready: PreparedRun
    stored: StoredReplies
    log: ReplyLog
    executor: Executor
    advance: Advance
    budget: SpendingLimit | None


class Generation:
    """The requests of a run that go to one model."""

    def __init__(self, run: RunContext, label: str, submit: Submit) -> None:
        settings, backend = run.ready.settings, run.ready.backends[label]
        chosen = settings.models[label]
        self.client = AsyncClient(
            chosen.model,
            run.executor.place(chosen.model, backend),
            cache=settings.scoring.cache,
            concurrency=chosen.concurrency,
            retries=settings.retries,
            format=settings.scoring.format,
            budget=run.budget,
        )
        # A model that runs here has no URL, and is free.
        self.is_remote = bool(chosen.model.base_url) or backend.price() != Price(0, 0)
        self._run, self._label, self._submit = run, label, submit
        self._jobs = (
            job for job in run.ready.plan.jobs(label) if job.slot not in run.stored.answered
        )
        self._over_budget = self._gave_up = False
        self._failures = self._in_a_row = 0
        self._last_error: str | None = None

    async def ask(self, limit: int | None = None) -> None:
        """Asks for the replies that are still missing, or only the next `limit` of them."""
        jobs = takewhile(lambda _: not (self._over_budget or self._gave_up), self._jobs)
        await for_each(islice(jobs, limit), self._answer, self.client.concurrency)

    def problems(self) -> Iterator[str]:
        """Why replies are missing."""
        if self._failures:
            yield f"Requests to {self._label} that failed: {self._failures}."
            yield f"The last error: {self._last_error}"
        if self._gave_up:
            yield f"After {FAILURES_IN_A_ROW} failures in a row, no more were sent to it."
        if self._over_budget and self._run.budget:
            yield (
                f"One more request to {self._label} could pass --max-cost, with "
                f"${self._run.budget.spent:.4g} spent on this run. Raise the limit to go on."
            )

    async def _answer(self, job: Job) -> None:
        try:
            reply = await self._solve(job)
        except OverBudget:
            self._over_budget = True
            return
        self._run.log.append(job.slot, reply)
        self._count(job, reply)
        self._run.advance()
        await self._submit(job.position, Answered(job.item, job.slot, reply))

    async def _solve(self, job: Job) -> Reply:
        asked: list[Reply] = []

        async def ask(request: Request) -> Reply:
            asked.append(await self.client.ask(request))
            return asked[-1]

        reply = await self._run.ready.solver(self._problem(job), ask)
        return reply if asked == [reply] else _with_total_cost(reply, asked)

    def _problem(self, job: Job) -> Problem:
        keyless = evolve(job.item, answer=None, solutions=(), response=None, extra={})
        request, target, ready = job.request, job.slot.target, self._run.ready
        scorer, decoding = ready.scorer, ready.decodings[self._label]
        if decoding.name and target is not None:
            curriculum = scorer.curriculum(keyless)
            steer = Steer.within(scorer.known_for(keyless, target), curriculum, keyless)
            request = decoding.steered(request, steer)
        return Problem(keyless, target, request, scorer, decoding, ready.settings.effort)

    def _count(self, job: Job, reply: Reply) -> None:
        if reply.finish != "error":
            self._in_a_row *= reply.cached
            return
        if not self._failures:
            warn(f"A request to {job.slot.model} failed, and the run goes on: {reply.error}")
        self._failures += 1
        self._last_error = reply.error
        # Requests that always fail come first in a resumed run, and must not bar the rest.
        self._in_a_row += job.slot not in self._run.stored.failed
        self._gave_up |= self._in_a_row >= FAILURES_IN_A_ROW


def _with_total_cost(reply: Reply, asked: Sequence[Reply]) -> Reply:
    answered = [each for each in asked if each.finish != "error"]
    totals: dict[str, Any] = {}
    for name in "input_tokens", "output_tokens", "cost":
        amounts = [getattr(each, name) for each in answered]
        totals[name] = None if None in amounts else sum(amounts)
    return evolve(reply, **totals, cached=all(each.cached for each in asked))
