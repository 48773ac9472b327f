"""Turns a value in a key into what to compare with and what to look for."""

from collections.abc import Sequence
from fractions import Fraction

from cog_metrics.checker.keys.faults import UnreadableKeyError
from cog_metrics.checker.keys.single import Single
from cog_metrics.checker.reading.candidates import Candidate
from cog_metrics.checker.reading.quantities import noun_stem
from cog_metrics.checker.reading.salience import Wanted
from cog_metrics.checker.reading.vocabulary import content_words
from cog_metrics.checker.values.expressions import Exact, Expression, symbols
from cog_metrics.checker.values.kinds import (
    Group,
    Quantity,
    Ratio,
    Region,
    Relation,
    Value,
)
from cog_metrics.checker.values.regions import as_region


def single_from(candidate: Candidate, source: str) -> Single:
    mention = candidate.mention
    forms = mention.forms
    if not mention.name and any(isinstance(form, Relation) for form in forms):
        forms = tuple(form for form in forms if isinstance(form, Relation))
    amounts = [each for form in forms for each in _amounts(form)]
    for amount in amounts:
        _check_defined(amount)
    quantity = mention.quantity
    wanted = Wanted(
        frozenset(kind for form in forms for kind in _kinds(form)),
        quantity.unit if quantity else None,
        noun_stem(mention.noun),
        mention.name,
        frozenset(name for amount in amounts for name in symbols(amount) if name not in "π∞"),
        content_words(f"{candidate.lead} {candidate.trail}"),
    )
    return Single(forms, wanted, source)


def _check_defined(amount: Expression) -> None:
    try:
        Exact()(amount)
    except ZeroDivisionError:
        raise UnreadableKeyError("The key divides by zero.") from None


def _amounts(value: Value) -> Sequence[Expression]:
    match value:
        case Quantity():
            return [value.amount]
        case Relation():
            return value.sides
        case Ratio():
            return value.terms
        case Group():
            return [each for item in value.items for each in _amounts(item)]
    return []


def _kinds(value: Value) -> set[type]:
    """Fraction stands for a key that "3 out of 8" could answer."""
    if isinstance(value, Quantity):
        return {Quantity, Fraction} if "/" in value.written else {Quantity}
    return {type(value), Region} if as_region(value) else {type(value)}


def together(values: Sequence[Single]) -> Wanted:
    kinds = frozenset().union(*(each.wanted.kinds for each in values))
    return Wanted(kinds, variables=frozenset().union(*(each.wanted.variables for each in values)))
