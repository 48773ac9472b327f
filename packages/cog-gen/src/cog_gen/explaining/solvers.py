"""The loop as solvers of `cog run`, whose problems come without their keys."""

from cog_gen.explaining.loop import Retry, corrected, search, unchanged
from cog_gen.explaining.pupil import pupil_for
from cogcore.engine import Problem
from cogcore.engine.solver import Ask
from cogcore.types import Reply


async def explain(problem: Problem, ask: Ask) -> Reply:
    return await _solve(problem, ask, corrected)


async def resample(problem: Problem, ask: Ask) -> Reply:
    """The control: the same grading, budget and choice, with no feedback and no attenuation."""
    return await _solve(problem, ask, unchanged)


async def _solve(problem: Problem, ask: Ask, retry: Retry) -> Reply:
    if problem.target is None:
        return await ask(problem.request)
    pupil = pupil_for(problem.scorer, problem.item, problem.target)
    found = await search(problem, pupil, ask, retry)
    # Scoring a search that was cut short would understate it. A resumed run finishes it.
    return next((each for each in found.attempts if each.failed), found.best).reply
