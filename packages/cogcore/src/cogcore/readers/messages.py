"""Chats, in OpenAI's `messages` format or ShareGPT's."""

from collections.abc import Mapping, Sequence
from typing import Any

from cogcore.readers.cells import as_structure, as_written, is_blank, shown
from cogcore.types import Message

_ROLES = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human", "student", "pupil"), "user"),
    **dict.fromkeys(("assistant", "gpt", "model", "ai", "tutor", "teacher"), "assistant"),
    **dict.fromkeys(("tool", "function"), "tool"),
}
_SHAPE = 'the messages should be a list such as [{"role": "user", "content": "…"}].'


def is_chat(value: Any) -> bool:
    return isinstance(value, list) and any(
        isinstance(turn, Mapping) and "role" in turn for turn in value
    )


def parse_messages(value: Any, notes: list[str]) -> tuple[Message, ...]:
    turns = as_structure(value)
    if is_blank(turns):
        return ()
    if not isinstance(turns, list | tuple) or not all(isinstance(t, Mapping) for t in turns):
        raise ValueError(_SHAPE)
    return tuple(_message(turn, notes) for turn in turns)


def last_turn(messages: Sequence[Message], role: str) -> int | None:
    """Turns with no text, such as tool calls, are passed over."""
    spoken = [n for n, each in enumerate(messages) if each.role == role]
    return max((n for n in spoken if messages[n].content), default=max(spoken, default=None))


def _message(turn: Mapping[str, Any], notes: list[str]) -> Message:
    role = turn.get("role", turn.get("from"))
    if role is None or not turn.keys() & {"content", "value", "tool_calls", "function_call"}:
        raise ValueError(_SHAPE)
    if (known := _ROLES.get(str(role).strip().lower())) is None:
        raise ValueError(f"the role {shown(role)} is not system, user, assistant or tool.")
    return Message(known, _content(turn.get("content", turn.get("value")), notes))


def _content(content: Any, notes: list[str]) -> str:
    if not isinstance(content, list | tuple):
        return as_written(content, "content of a message")
    texts = [part.get("text") if isinstance(part, Mapping) else part for part in content]
    if None in texts:
        notes.append("Parts of a message that are not text, such as pictures, are left out")
    return "\n".join(as_written(text, "part of a message") for text in texts if text is not None)
