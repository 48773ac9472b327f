"""Reads the parts of a completion, or of a chunk of one, and trusts none of their shapes."""

from typing import Any

from cog_serve.proxy.upstream import malformed
from cogcore.types.rows import Row


def choice_of(completion: Row) -> Row:
    """Empty for a chunk that has only usage."""
    choices = completion.get("choices") or [{}]
    if not isinstance(choices, list) or len(choices) > 1 or not isinstance(choices[0], dict):
        raise malformed("something other than one choice")
    return choices[0]


def text_of(message: Any) -> str:
    """Of a message or a delta. Some servers give a list of parts, with reasoning among them."""
    if not isinstance(message, dict | None):
        raise malformed("a message that is not an object")
    content = (message or {}).get("content") or ""
    if isinstance(content, list) and all(isinstance(part, dict) for part in content):
        texts = [part.get("text") or "" for part in content]
        content = "".join(texts) if all(isinstance(text, str) for text in texts) else None
    if not isinstance(content, str):
        raise malformed("content that is not text")
    return content
