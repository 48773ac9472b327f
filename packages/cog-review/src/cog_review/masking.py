"""Masks model names and removes hidden reasoning, to keep a review blind."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from importlib.resources import files

from cog_notation import Plain, hidden_spans
from cog_notation.plain import Extent, merged
from cogcore.types.rows import Row

MASK = "▒▒▒"
_MOST_NAMES = 20
"""Of a text's self-introductions, how many are also looked for elsewhere in it."""

_WORDS = {
    name: f"(?:{'|'.join(phrases)})"
    for name, phrases in tomllib.loads(
        files(__package__).joinpath("masking.toml").read_text("utf-8")
    ).items()
}
_VERSION = r"(?:-?\d+(?:\.\d+)*[a-z]*)?(?:-[a-z0-9]+(?:\.\d+)*)*"
_CAPITALISED = r"(?-i:[A-Z])[a-z0-9]+(?:[-.][a-z0-9]+)*"
_NAME = rf"[ *_\"“]+(?P<name>{_CAPITALISED}(?: (?:{_CAPITALISED}|\d[\w.]*\w|\d\b))*)"
_CLAUSE = r"[^\s，。！？、；：,!?;:=+×÷*]"
_SELF_INTRODUCTIONS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b{_WORDS['introductions']}{_NAME}",
        rf"\b{_WORDS['writer']}\b(?:[^.!?\n]|\.\w){{0,120}}?\b{_WORDS['makers']}{_NAME}",
        rf"\bas{_NAME}(?=, I\b)",
        rf"{_WORDS['chinese_introductions']}[ *]*(?!{_WORDS['chinese_methods']})"
        rf"(?P<name>(?:{_CLAUSE}| (?=[a-z0-9])|(?<=[a-z0-9]) ){{1,30}}+)(?<!的)",
        rf"由(?P<name>{_CLAUSE}{{2,20}}?| [a-z0-9 ]{{2,20}}){_WORDS['chinese_making']}"
        rf"(?=的?{_CLAUSE}{{0,8}}(?:模型|助手|AI|智能)|[，。])",
    )
]
_ID_PART = re.compile(r"[a-z]+|\d+|[^\W\da-z_]+", re.IGNORECASE)


def without_reasoning(text: str) -> Plain:
    spans = ((at, len(text) - len(text[end:].lstrip())) for at, end in hidden_spans(text))
    return _replaced(text, spans, "")


class Masker:
    """Masks the reviewed `models`, the owner's `names`, known brands and self-introductions."""

    def __init__(self, models: Iterable[str], names: Iterable[str] = ()) -> None:
        own = {pattern for model in models for pattern in _id_patterns(model)}
        patterns = *own, *map(re.escape, names), _WORDS["brands"] + _VERSION
        self._names = [*map(_as_word, patterns), re.compile(_WORDS["chinese_brands"])]

    def mask(self, text: str, question: str = "") -> Plain:
        """A name that the question itself uses gives nothing away, and stays."""
        spans = [m.span("name") for each in _SELF_INTRODUCTIONS for m in each.finditer(text)]
        introduced = {text[start:end].strip() for start, end in spans[:_MOST_NAMES]}
        again = (_as_word(f"(?-i:{re.escape(name)})") for name in introduced)
        spans += [m.span() for each in (*self._names, *again) for m in each.finditer(text)]
        asked = _spaced(question)
        spans = [(start, end) for start, end in spans if _spaced(text[start:end]) not in asked]
        return _replaced(text, spans, MASK)

    def blind(self, shown: Row) -> Row:
        """A card with every text that a model may have written masked."""

        def masked(value: object) -> object:
            if isinstance(value, list):
                return [*map(masked, value)]
            return self.mask(value, shown["question"]).text if isinstance(value, str) else value

        fields = shown.keys() & {"text", "replies", "response", "flags", "extracted"}
        card = shown | {name: masked(shown[name]) for name in fields}
        card["messages"] = [[role, masked(text)] for role, text in shown["messages"]]
        if "evidence" in shown:
            moved = self.mask(shown["text"], shown["question"]).plain_span
            card["evidence"] = {
                point: [list(moved(*span)) for span in spans]
                for point, spans in shown["evidence"].items()
            }
        return card


def _replaced(text: str, spans: Iterable[Extent], replacement: str) -> Plain:
    return Plain(text).edit((start, end, replacement) for start, end in merged(spans))


def _spaced(text: str) -> str:
    """Its words and Chinese characters, each between spaces, so that "meta" is not in "metal"."""
    return " ".join(["", *re.findall(r"[a-z]+|[^\W_]", text.casefold()), ""])


def _as_word(pattern: str) -> re.Pattern[str]:
    """Chinese has no spaces, so only Latin letters make a name part of a longer word."""
    return re.compile(
        rf"(?:(?<![a-z\\])|(?![a-z]))(?:{pattern})(?:(?![a-z])|(?<![a-z]))", re.IGNORECASE
    )


def _id_patterns(model: str) -> Iterator[str]:
    """Any run of the id's parts, however it is joined, and each part that is used as a name."""
    name = model.partition(":")[2] or model
    parts = _ID_PART.findall(name)
    if name != model:
        yield re.escape(model)
    # A model may be called "base" or "v2", and so may a side of a triangle or a speed.
    yield from (f"(?<={words} ){re.escape(name)}" for words in ("I am", "I'm", "I’m", "name is"))
    for at, part in enumerate(parts):
        if not part.isascii() and len(part) > 1:
            yield part
        elif part.isalpha() and len(part) > 2:
            yield rf"(?-i:(?=[A-Z])){part}(?! *[=×*/+])"
            if parts[at + 1 :]:
                yield _run(parts[at:])


def _run(parts: list[str]) -> str:
    """The first two, and as many more as follow."""
    rest = ""
    for part in reversed(parts[2:]):
        rest = rf"(?:[-_/:. ]?{part}{rest})?"
    return rf"{parts[0]}[-_/:. ]?{parts[1]}{rest}"
