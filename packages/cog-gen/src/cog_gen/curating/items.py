"""Reads and sets the fields of an item that the curating steps share."""

from attrs import evolve

from cogcore.types import Item


def right_letters(item: Item) -> str:
    """Empty unless the key names options."""
    key = item.answer or ""
    return key if key and list(key) == sorted(item.options.keys() & set(key)) else ""


def with_fields(item: Item, **fields: object) -> Item:
    """Sets extra fields. An empty value removes one, such as the error of an earlier try."""
    kept = {name: value for name, value in item.extra.items() if name not in fields}
    return evolve(item, extra=kept | {name: value for name, value in fields.items() if value})


def has_stray_key(item: Item) -> bool:
    return bool(item.options) and item.answer is not None and not right_letters(item)
