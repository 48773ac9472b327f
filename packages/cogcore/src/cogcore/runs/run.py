"""`run`: ask models, then check, grade, score and report."""

from collections.abc import Sequence
from contextlib import AsyncExitStack, closing
from typing import Literal, Unpack, overload

from cogcore.engine.background import run_to_end, task_group
from cogcore.engine.cost import SpendingLimit
from cogcore.errors import UsageError
from cogcore.files import ITEMS, REPLIES, disk_space
from cogcore.runs.estimate import Estimate, estimate
from cogcore.runs.finishing import finish, start_executor
from cogcore.runs.folder import RunFolder
from cogcore.runs.generation import Generation, RunContext
from cogcore.runs.preparation import PreparedRun, prepare
from cogcore.runs.reply_log import ReplyLog
from cogcore.runs.scoring_queue import Submit, scoring_queue
from cogcore.runs.store import Store, locked
from cogcore.scoring.scorer import Answered
from cogcore.settings.config_file import Config
from cogcore.settings.flags import RunKeywords
from cogcore.spool import Spool
from cogcore.terminal import note, progress


@overload
def run(
    config: Config | None = None, /, *, dry_run: Literal[True], **flags: Unpack[RunKeywords]
) -> Estimate: ...
@overload
def run(config: Config | None = None, /, **flags: Unpack[RunKeywords]) -> RunFolder: ...
def run(
    config: Config | None = None, /, *, dry_run: bool = False, **flags: Unpack[RunKeywords]
) -> RunFolder | Estimate:
    """Does what `cog run` does. `config` is a TOML file or its keys, and each flag is a keyword.

        run(data="bank.jsonl", model="openai:gpt-4o-mini", task=["grade"], fail_under={"ca": 0.6})

    Raises `UsageError` for bad input, and `IncompleteRunError` or `GateError`, both with the
    `folder`, where the command would exit with 3 or 1. With `dry_run` it only estimates.
    """
    if dry_run:
        return estimate(config, flags)
    with disk_space():
        ready, results = prepare(config, flags), Spool()
        with locked(ready.out) as store:
            problems = _collect_results(store, ready, results)
            return finish(store, results, ready.settings, problems)


def _collect_results(store: Store, ready: PreparedRun, results: Spool) -> list[str]:
    """Scores every reply into `results`. Returns why any are missing."""
    settings, total = ready.settings, ready.plan.requests
    stored = store.claim(ready.manifest)
    store.write(ITEMS, ready.plan.items.lines)
    done = len(stored.answered)
    if not settings.quiet:
        note(f"{store.path}: {total} requests" + (f", {done} already answered" if done else ""))
    budget = None if settings.max_cost is None else SpendingLimit(settings.max_cost, stored.cost)
    try:
        with (
            closing(stored),
            closing(ReplyLog(store.path / REPLIES)) as log,
            start_executor(settings, ready.scorer, total) as executor,
            progress("Replies", total, done, quiet=settings.quiet) as advance,
        ):
            context = RunContext(ready, stored, log, executor, advance, budget)
            return run_to_end(_generate_and_score(context, results))
    except UsageError:
        store.discard_if_empty()
        raise


async def _generate_and_score(run: RunContext, results: Spool) -> list[str]:
    async with scoring_queue(run.executor, results) as submit, task_group() as group:
        if run.stored.answered:
            group.create_task(_score_stored(run, submit))
        generations = [Generation(run, label, submit) for label in run.ready.settings.models]
        await _ask_in_turn(generations)
    return [line for generation in generations for line in generation.problems()]


async def _score_stored(run: RunContext, submit: Submit) -> None:
    for label in run.ready.settings.models:
        for job in run.ready.plan.jobs(label):
            if job.slot in run.stored.answered:
                await submit(job.position, Answered(job.item, job.slot, run.stored.reply(job.slot)))


async def _ask_in_turn(generations: Sequence[Generation]) -> None:
    """Models take turns, so that only one is in memory."""
    async with AsyncExitStack() as stack:
        for generation in generations:
            stack.push_async_callback(generation.client.aclose)
        # A later model's bad key or name should stop the run now, not hours into it.
        for generation in generations[1:]:
            if generation.is_remote:
                await generation.ask(limit=1)
        for generation in generations:
            await generation.ask()
            await generation.client.aclose()
