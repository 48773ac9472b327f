"""The words that tell one labelled thing from another."""

import re

_WORD = re.compile(r"[A-Za-z]+|[\u3400-\u9fff]|[□△○☆]")
FUNCTION_WORDS = frozenset(
    """a an the is are was were be been has have had of to in on at for and or so it its there this
    that these those with by as he she they we i you his her their will would can does do did answer
    therefore thus hence then while but if since because each both all not no yes which who what
    about final finally 的 了 是 为 有 和 答 所 以 在 得 则 即 与 个 而 因 此 故""".split()
)


def content_words(text: str) -> frozenset[str]:
    """Each Chinese character counts as a word. A capital letter alone is a name, as in Shop A."""
    words = (
        word if len(word) == 1 and word != "I" else word.lower() for word in _WORD.findall(text)
    )
    return frozenset(_stem(word) for word in words if word not in FUNCTION_WORDS)


def _stem(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 else word
