"""The loop as solvers of `cog run`, whose problems come without their keys."""

from functools import partial

from cog_gen.explaining.loop import search
from cog_gen.explaining.pupil import pupil_for
from cogcore.engine import Problem
from cogcore.engine.solver import Ask
from cogcore.types import Reply


async def explain(problem: Problem, ask: Ask, *, resample: bool = False) -> Reply:
    if problem.target is None:
        return await ask(problem.request)
    pupil = pupil_for(problem.scorer, problem.item, problem.target)
    found = await search(problem, pupil, ask, resample=resample)
    # Scoring a search that was cut short would understate it. A resumed run finishes it.
    return next((each for each in found.attempts if each.failed), found.best).reply


resample = partial(explain, resample=True)
"""The control: the same grading, budget and choice, with the same request each time."""
