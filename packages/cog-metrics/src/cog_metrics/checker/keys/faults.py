"""Keys that are no answer at all."""

import re

from cog_metrics.checker import limits

_PLACEHOLDER = re.compile(
    r"(?:n/a|nan|null|tbd|todo|tba|\?+|-+|_+|\.+|…+|#[a-z/0]{2,8}[!?]|answers? (?:will|may) vary"
    r"|see (?:the )?(?:solution|explanation|above|below))[.。]?$|(?:答案|证明)?略(?:$|[,，。.])"
    r"|.{0,4}见(?:解析|详解|解答)|答案不唯一.?$",
    re.IGNORECASE,
)


class UnreadableKeyError(Exception):
    """The message says what is wrong with the key."""


def missing_key(key: str) -> str | None:
    """Why not even a person could mark against this key."""
    if not key.strip():
        return "The key is empty."
    if len(key) > limits.KEY_CHARACTERS:
        return f"The key is over {limits.KEY_CHARACTERS:,} characters long."
    if _PLACEHOLDER.match(key.strip()):
        return "The key is a placeholder, not an answer."
    return None
