"""What a reader of values knows beyond the text."""

from attrs import define, field, frozen

from cog_metrics.checker import limits
from cog_metrics.checker.limits import UndecidableError


@define
class Budget:
    """Counts steps, not seconds, so that a busy machine gives the same verdict."""

    steps: int = limits.READING_STEPS

    def step(self, cost: int = 1) -> None:
        self.steps -= cost
        if self.steps < 0:
            raise UndecidableError("The reply holds more maths than the checker reads.")


@frozen
class Context:
    variables: frozenset[str] = frozenset()
    """Letters that are no units here: the m of 2m."""
    expects: frozenset[type] = frozenset()
    """The kinds of value that the key may be."""
    budget: Budget = field(factory=Budget)
