"""Chats: OpenAI's `messages`, the items of its Responses API, or ShareGPT's `conversations`."""

from collections.abc import Mapping, Sequence
from typing import Any

from cogcore.readers.cells import as_structure, as_written, is_blank, shown
from cogcore.types import Message

RawMessage = Mapping[str, Any]

_ROLES = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human", "student", "pupil"), "user"),
    **dict.fromkeys(("assistant", "gpt", "model", "ai", "tutor", "teacher"), "assistant"),
    **dict.fromkeys(("tool", "function", "function_call", "observation"), "tool"),
}
_CONTENT_KEYS = frozenset(("content", "value", "refusal", "tool_calls", "function_call"))
_REASONING = ("reasoning", "thinking", "redacted_thinking")
_NON_MESSAGE_ENDINGS = (
    "_call",
    "_output",
    "_request",
    "_response",
    "_tools",
    "_reference",
    "compaction",
)
"""How the types of the Responses API's items end, other than messages and reasoning."""
_SHAPE = 'the messages should be a list such as [{"role": "user", "content": "…"}].'


def chat_in(cell: Any) -> list[Any] | None:
    """The turns of a chat, a message or a request. Logs often hold these as JSON text."""
    value = as_structure(cell)
    if isinstance(value, Mapping):
        value = value.get("messages") or value.get("input") or [value]
        if isinstance(value, str) and "tools" in as_structure(cell):
            return [{"role": "user", "content": value}]
    return value if isinstance(value, list) and any(map(_is_turn, value)) else None


def parse_messages(value: Any, notes: list[str]) -> tuple[Message, ...]:
    turns = as_structure(value)
    if is_blank(turns):
        return ()
    if not isinstance(turns, list | tuple) or not all(isinstance(t, Mapping) for t in turns):
        raise ValueError(_SHAPE)
    return tuple(_message(turn, notes) for turn in turns)


def reply_in(turns: list[Any], notes: list[str]) -> str:
    """One reply of the Responses API may be several messages, with tool calls between them."""
    messages = parse_messages(turns, notes)
    if not any("type" in turn for turn in turns):
        return messages[-1].content
    after = messages[last_turn(messages, "user") or 0 :]
    return "\n\n".join(each.content for each in after if each.role == "assistant" and each.content)


def finish_reason(turns: Sequence[RawMessage]) -> str | None:
    """The last reply's finish reason, if it was refused or truncated, or only calls tools."""
    last = next((turn for turn in reversed(turns) if turn.get("role") == "assistant"), {})
    parts = last["content"] if isinstance(last.get("content"), list) else []
    if any(isinstance(each, Mapping) and each.get("refusal") for each in [last, *parts]):
        return "refusal"
    kinds = [each.get("type") for each in parts if isinstance(each, Mapping)]
    calls = last.get("tool_calls") or last.get("function_call") or "tool_use" in kinds
    if calls and not _content(last.get("content"), []).strip():
        return "tool_calls"
    return "length" if last.get("status") == "incomplete" else None


def last_turn(messages: Sequence[Message], role: str) -> int | None:
    """Turns with no text, such as tool calls, are skipped."""
    turns = [n for n, each in enumerate(messages) if each.role == role]
    return max((n for n in turns if messages[n].content), default=max(turns, default=None))


def is_non_message(turn: RawMessage) -> bool:
    """An item of the Responses API that is no message, such as a tool call."""
    kind = str(turn.get("type"))
    return not turn.get("role") and (kind in _REASONING or kind.endswith(_NON_MESSAGE_ENDINGS))


def _is_turn(value: Any) -> bool:
    if not isinstance(value, Mapping):
        return False
    return is_non_message(value) or ("role" in value and not _CONTENT_KEYS.isdisjoint(value))


def _message(turn: RawMessage, notes: list[str]) -> Message:
    if is_non_message(turn):
        return Message("tool", "")
    role = turn.get("role", turn.get("from"))
    if role is None or _CONTENT_KEYS.isdisjoint(turn):
        raise ValueError(_SHAPE)
    if (known := _ROLES.get(str(role).strip().lower())) is None:
        raise ValueError(f"the role {shown(role)} is not system, user, assistant or tool.")
    text = _content(turn.get("content", turn.get("value")), notes)
    return Message(known, text or as_written(turn.get("refusal"), "refusal"))


def _content(content: Any, notes: list[str]) -> str:
    if not isinstance(content, list | tuple):
        return as_written(content, "content of a message")
    parts = [each if isinstance(each, Mapping) else {"text": each} for each in content]
    said = (part for part in parts if part.get("type") not in _REASONING)
    texts = [part.get("text", part.get("refusal")) for part in said]
    if None in texts:
        notes.append("Parts of a message that are not text, such as pictures, are left out")
    return "\n".join(as_written(text, "part of a message") for text in texts if text is not None)
