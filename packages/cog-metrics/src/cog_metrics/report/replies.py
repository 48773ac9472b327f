"""The replies that a page holds, with their questions."""

import re
from collections.abc import Collection, Iterable, Sequence

from cog_metrics.entries import LeaderboardEntry
from cog_metrics.rendering import drawable, drawable_answer, marked_spans
from cog_metrics.report.selection import ReplyKey, keyed_rows
from cogcore.files import ITEMS, REPLIES
from cogcore.runs.option_order import ORDERS, as_asked
from cogcore.scoring.turns import history
from cogcore.types import Item, Message
from cogcore.types.rows import Row, from_row, to_row

_MESSAGES_SHOWN = 40
_PRIVATE_ROLES = ("system", "developer", "tool")
_VERDICT_FIELDS = (
    "target sample grade placement status incomplete curriculum unit reading_level".split()
)
_HTTP_STATUS = re.compile(r"(?:answered|HTTP) ([45]\d\d)\b")


class _Texts:
    """Holds each distinct text once, and gives its index."""

    def __init__(self) -> None:
        self.drawables: list[Row] = []
        self._indices: dict[tuple[object, ...], int] = {}

    def add(
        self, text: str | None, spans: Iterable[tuple[int, int]] = (), kind: str = "markdown"
    ) -> int | None:
        if not text:
            return None
        if (key := (text, kind, *spans)) not in self._indices:
            self._indices[key] = len(self.drawables)
            self.drawables.append(
                drawable_answer(text)
                if kind == "answer"
                else drawable(text, spans, markup=kind == "markdown")
            )
        return self._indices[key]


def reply_data(
    entries: Sequence[LeaderboardEntry], chosen: Collection[ReplyKey], with_text: bool
) -> Row:
    ids, texts = {key.id for key in chosen}, _Texts()
    # A later reply to a slot replaces a failed one.
    said = {
        key: row
        for key, row in keyed_rows(entries, lambda run: run.rows(REPLIES, ids))
        if key in chosen
    }
    results = {
        key: row
        for key, row in keyed_rows(entries, lambda run: run.result_rows(ids))
        if key in said
    }
    items: list[Row] = []
    positions = {}
    for run in dict.fromkeys(entry.run for entry in entries):
        for row in run.rows(ITEMS, ids):
            positions[run, row["id"]] = range(len(items), len(items) + len(asked := _as_asked(row)))
            items += [_item(one) | (_item_text(one, texts) if with_text else {}) for one in asked]
    replies = [
        {"entry": key.entry, "item": orders[key.sample % len(orders)]}
        | _verdict(result)
        | (_reply_text(result, said[key], texts) if with_text else {})
        for key, result in results.items()
        if (orders := positions.get((entries[key.entry].run, key.id)))
    ]
    replies.sort(key=lambda row: (row["item"], row["entry"], row["target"] or 0, row["sample"]))
    return {"text": with_text, "items": items, "replies": replies, "texts": texts.drawables}


def _as_asked(row: Row) -> list[Row]:
    """Where options were shuffled, each sample's reply is shown beside its own."""
    if not isinstance(orders := row.get(ORDERS), list) or not orders:
        return [row]
    item = from_row(row, Item)
    return [to_row(as_asked(item, sample)) for sample in range(len(orders))]


def _item(row: Row) -> Row:
    return {"id": row["id"], "language": row.get("language"), "labels": row.get("labels", {})}


def _item_text(row: Row, texts: _Texts) -> Row:
    messages, options = _earlier_messages(row), row.get("options", {})
    return {
        "question": texts.add(row.get("question")),
        "answer": texts.add(row.get("answer"), kind="answer"),
        "options": [[key, texts.add(text, kind="answer")] for key, text in options.items()],
        "solutions": [
            [one.get("grade"), texts.add(one["text"])] for one in row.get("solutions", [])
        ],
        "messages": [[one.role, texts.add(one.content)] for one in messages[-_MESSAGES_SHOWN:]],
        "earlier": max(0, len(messages) - _MESSAGES_SHOWN),
    }


def _earlier_messages(item: Row) -> list[Message]:
    """A model that was asked again never saw the logged replies at the end of the chat."""
    messages = [from_row(each, Message) for each in item.get("messages", [])]
    before = messages if "response" in item else history(messages)
    return [each for each in before if each.role not in _PRIVATE_ROLES]


def _verdict(result: Row) -> Row:
    """Nothing here quotes a text. A finding's message may, so it comes with the text."""
    return {
        **{name: result.get(name) for name in _VERDICT_FIELDS},
        **{name: result.get(name, []) for name in ("points", "above", "raised")},
        "taught_in": result.get("taught_in", {}),
        "findings": [each | {"message": ""} for each in result.get("findings", ())],
    }


def _reply_text(result: Row, reply: Row, texts: _Texts) -> Row:
    return {
        "response": texts.add(reply["response"], marked_spans(result)),
        "reasoning": texts.add(reply.get("reasoning"), kind="plain"),
        "extracted": texts.add(result.get("extracted"), kind="answer"),
        "findings": result.get("findings", []),
        "reason": _reason(result),
    }


def _reason(result: Row) -> str | None:
    """A failed request's message may name the server or echo the prompt: only its status stays."""
    if result.get("status") != "error":
        return result.get("reason")
    status = _HTTP_STATUS.search(result.get("reason") or "")
    return status and f"HTTP {status[1]}"
