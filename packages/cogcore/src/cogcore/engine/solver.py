"""A solver gets one reply to a prompt, in one request or several."""

from collections.abc import Awaitable, Callable

from attrs import frozen

from cogcore.scoring import Scorer
from cogcore.types import Item, Reply, Request


@frozen
class Problem:
    item: Item
    """Without its answer, solutions and unknown fields, any of which could give the key away."""
    target: int | None
    request: Request
    scorer: Scorer
    """For grading a draft. Its methods block, and other problems wait meanwhile."""


Ask = Callable[[Request], Awaitable[Reply]]
Solver = Callable[[Problem, Ask], Awaitable[Reply]]
"""Whichever reply it returns is charged with the tokens and cost of all that it asked."""


async def ask_once(problem: Problem, ask: Ask) -> Reply:
    return await ask(problem.request)
