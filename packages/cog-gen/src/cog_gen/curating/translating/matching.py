"""Finds where each option went, asking the model about those that are only words."""

from collections.abc import Sequence
from typing import Any

from cog_gen.curating.asking import ask_json, render
from cog_gen.curating.reply_fields import by_letter
from cog_gen.curating.translating.fidelity import Order, order_by_maths
from cogcore.engine import Client, Failure, schemas
from cogcore.types import Item

Pair = tuple[Item, Item]
"""A source and its translation."""


def option_orders(pairs: Sequence[Pair], client: Client | None) -> list[Order | Failure]:
    """Without a client, options that only their meaning tells apart are taken to be in order."""
    orders = [order_by_maths(*pair) for pair in pairs]
    if client is None:
        return [order or {} for order in orders]
    unknown = [pair for pair, order in zip(pairs, orders, strict=True) if order is None]
    answers = iter(ask_json(client, "Matching options", unknown, _prompt, _order))
    return [next(answers) if order is None else order for order in orders]


def _prompt(pair: Pair) -> tuple[str, schemas.Schema]:
    source, translation = pair
    lines = [translation.options[letter] for letter in _listing(translation)]
    asking = render("match_options", translation.language, options=source.options, translated=lines)
    return asking, schemas.record(dict.fromkeys(source.options, schemas.integer(1, len(lines))))


def _listing(translation: Item) -> list[str]:
    """Rotated by one, so that a model which just counts 1, 2, 3 does not pass."""
    first, *rest = translation.options
    return [*rest, first]


def _order(value: Any, pair: Pair) -> Order:
    source, translation = pair
    numbered = {str(number): letter for number, letter in enumerate(_listing(translation), 1)}
    given = by_letter(value, "the reply", list(source.options))
    numbers = {letter: str(number).strip(" .") for letter, number in given.items()}
    if sorted(numbers.values()) != sorted(numbered):
        raise ValueError(f"Each number from 1 to {len(numbered)} should be used once.")
    return {letter: numbered[number] for letter, number in numbers.items()}
