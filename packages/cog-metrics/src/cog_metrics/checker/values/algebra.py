"""Whether two expressions are equal. Arithmetic settles nearly all; SymPy gets the rest."""

import cmath

from cog_metrics.checker.symbolic import Allowance
from cog_metrics.checker.values.expressions import (
    INFINITY,
    TRIALS,
    Exact,
    Expression,
    estimate,
    operators,
    real_value,
    symbols,
    variables,
    with_sign,
)

_CLOSE = 1e-7


def equal(left: Expression, right: Expression, allowance: Allowance) -> bool:
    if left == right:
        return True
    if "±" in operators(left) | operators(right):
        return any(
            equal(with_sign(left, "+"), with_sign(right, first), allowance)
            and equal(with_sign(left, "-"), with_sign(right, second), allowance)
            for first, second in ("+-", "-+")
        )
    if INFINITY in symbols(left) | symbols(right):
        return real_value(left) is not None and real_value(left) == real_value(right)
    trials = TRIALS if variables(left) | variables(right) else TRIALS[:1]
    exactly = _exactly(left, right, trials)
    if exactly is not None:
        return exactly
    estimates = {trial: _roughly(left, right, trial) for trial in trials}
    defined = [trial for trial, alike in estimates.items() if alike]
    if False in estimates.values() or not defined:
        return False
    return allowance.ask("equal", left, right, defined)


def _exactly(left: Expression, right: Expression, trials: range) -> bool | None:
    """Two different rational functions all but never agree at several arbitrary points."""
    for trial in trials:
        exact = Exact(trial)
        try:
            if exact(left) != exact(right):
                return False if exact.decisive else None
        except ZeroDivisionError:
            return False
    return True


def _roughly(left: Expression, right: Expression, trial: int) -> bool | None:
    """False if they surely differ in this trial, and None if one is undefined there."""
    try:
        a, b = estimate(left, trial), estimate(right, trial)
    except OverflowError:
        return True
    except (ArithmeticError, ValueError):
        return None
    finite = cmath.isfinite(a) and cmath.isfinite(b)
    return not finite or cmath.isclose(a, b, rel_tol=_CLOSE, abs_tol=_CLOSE)
