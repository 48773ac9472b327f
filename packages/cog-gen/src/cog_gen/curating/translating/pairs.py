"""Gives each item a partner in the other language, and flags the pairs that differ."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, count

from attrs import evolve

from cog_gen.curating.flags import flag, flags_text
from cog_gen.curating.items import with_fields
from cog_gen.curating.revision import Revision
from cog_gen.curating.translating.drafts import OTHER_LANGUAGE, drafts
from cog_gen.curating.translating.fidelity import Order, changes, order_by_maths
from cog_gen.curating.translating.matching import Pair, option_orders
from cog_kg.curriculum.subjects import curriculum_to_record
from cogcore.engine import Client, Failure
from cogcore.types import Item


def add_translations(
    items: Sequence[Item], client: Client, *, to: str | None = None, match_options: bool = True
) -> list[Revision]:
    """Each translation follows its source. Pairs that came linked are checked, with no model."""
    done = _left_alone(items, to)
    pending = [item for item in items if item.id not in done]
    taken = {item.id for item in items} | {item.pair or "" for item in items}
    pairs = []
    for item, draft in zip(pending, drafts(pending, client), strict=True):
        if isinstance(draft, Failure):
            done[item.id] = Revision.of_failure(item, draft, "translation_error")
        else:
            pairs.append(_linked(item, draft, client.model.spec, taken))
    orders = option_orders(pairs, client if match_options else None)
    done |= {pair[0].id: _checked(pair, order) for pair, order in zip(pairs, orders, strict=True)}
    return [done[item.id] for item in items]


def _left_alone(items: Sequence[Item], to: str | None) -> dict[str, Revision]:
    linked: dict[str | None, dict[str, Item]] = defaultdict(dict)
    for item in items:
        linked[item.pair].setdefault(item.language, item)
    linked.pop(None, None)
    return {
        item.id: outcome
        for item in items
        if (outcome := _needs_none(item, linked.get(item.pair, {}), to))
    }


def _needs_none(item: Item, its_pair: Mapping[str, Item], to: str | None) -> Revision | None:
    if partner := its_pair.get(OTHER_LANGUAGE[item.language]):
        # What this command made was checked then, and a person may have cleared it since.
        checked = any("translated_from" in each.extra for each in (item, partner))
        if checked or next(iter(its_pair.values())) is not partner:
            return Revision(item, "present")
        return _already_paired(partner, item)
    if item.language == to:
        return Revision(item, "skipped", f"It is in {to} already.")
    if len(item.messages) > 1:
        return Revision(item, "skipped", "A chat is not translated.")
    return None


def _already_paired(source: Item, translation: Item) -> Revision:
    """Their solutions may have been written apart, and are not compared."""
    order = order_by_maths(source, translation) or {}
    flags = flags_text(changes(evolve(source, solutions=()), translation, order))
    outcome = "flagged" if flags else "present"
    return Revision(with_fields(translation, translation_flags=flags), outcome, flags)


def _linked(item: Item, draft: Item, model: str, taken: set[str]) -> Pair:
    wanted = f"{item.id}-{draft.language}"
    ids = chain([wanted], (f"{wanted}-{number}" for number in count(2)))
    id = next(each for each in ids if each not in taken)
    taken.add(id)
    source = with_fields(item, pair=item.pair or item.id, translation_error=None)
    # A grade means something only in the curriculum that it was given in.
    graded = item.grade or any(each.grade or each.points for each in item.solutions)
    curriculum = curriculum_to_record(item) if graded else item.curriculum
    bare = evolve(
        draft, id=id, curriculum=curriculum, messages=(), response=None, extra=source.extra
    )
    return source, with_fields(
        bare, translated_from=item.id, translated_by=model, rationale_error=None
    )


def _checked(pair: Pair, order: Order | Failure) -> Revision:
    source, translation = pair
    if not isinstance(order, Failure):
        flags = flags_text(changes(*pair, order))
    elif order.request_failed:
        return Revision.of_failure(source, order, "translation_error")
    else:
        unchecked = flag(translation, "order_unchecked", fault=order.reason)
        flags = flags_text([*changes(*pair, {}), unchecked])
    added = with_fields(translation, translation_flags=flags)
    return Revision(source, "flagged" if flags else "translated", flags, (added,))
