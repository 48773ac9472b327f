"""The stretches of a solution that are not its working."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator

from cog_notation import Plain

_SENTENCE = re.compile(r"(?:[^.!?。;\n]|\.(?=\d)|(?<=\d)!)+")
_CLAUSE_END = r"[.!?;:。\n—~]|\b(?:but|just|so|because|since|then|instead|here|we|you|I)\b"
# A list goes on past its commas: "no algebra, equations or calculus".
_CLAUSE = rf"(?:(?!{_CLAUSE_END})[^,]|\.\d|,(?=(?: [a-z]+){{1,2}}(?:,| or| and)| or )){{0,120}}"
_NOT = r"(?:\b(?:not|never|cannot)|n't)"
_USE = "need|use|using|require|bother|want|touch|learn|study|studied|know|knew|met|meet|cover|seen"
_DECLINED_AFTER = re.compile(
    rf"""\b(?:no\ (?:need|use|call|point)|without|instead\ of|rather\ than|forget|avoid\w*
        |skip(?:ping)?(?![\ -]count)|never\ mind|who\ needs|unlike(?!\ (?:denom|frac))
        |too\ (?:young|early)\ for|steer\ clear|stay\ away|resist|put\ (?:away|aside))\b
        (?:\ (?:for|to))?(?:\ you)?{_CLAUSE}
    | {_NOT}\ (?:\w+\ ){{0,2}}?(?:(?:{_USE})\w*|have\ to|going\ to|be\ taught|been\ taught)\b{_CLAUSE}
    | (?:^|(?<=[.!,;:]\ )|(?<=\bwith\ )|(?<=\bneeds\ )|(?<=\bneed\ )|(?<=\buses\ )|(?<=\buse\ ))
        no\ (?!real|solution|remainder|matter|two|other|more){_CLAUSE}
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE | re.ASCII,
)
_DECLINED_BEFORE = re.compile(
    rf"""(?:{_NOT}\ (?:\w+\ )?(?:needed|necessary|required|used|allowed|taught|introduced|expected)
    |\b(?:unnecessary|overkill|can\ wait|comes?\ later|too\ (?:advanced|hard|fancy)))\b""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_DECLINED_IN_CHINESE = re.compile(
    r"(?:(?<![要得])不(?:用|需要?|必|要|靠|借助|使用|采用|列|设|建|求导|涉及|去)|[无毋][需须]|用不[着到上了]|犯不着"
    r"|没有?(?:学|用|必要|教)|还?未学|避[免开]|别[用管急想怕]|抛开|绕[开过]|跳过|省[去得]|与其|而不是)"
    r"[^,.!?;:。\n~]{0,40}"
    r"|[^,.!?;:。\n]{0,20}(?:还?没有?学|用不[着到上]|不需要|不必用|不用|太难|超纲)[过的了啦哦呢]?(?=[,.!;。\n]|$)"
)
_MIGHT = re.compile(
    r"\b(?:could|might|would|can|may|tempt\w*|some (?:people|students)|older|grown-ups|adults)\b"
    r"|虽然|本来|也可以|可以用|有人|固然|当然可以",
    re.IGNORECASE,
)
_BUT = re.compile(r"\b(?:but|however)\b|不过|但|可是", re.IGNORECASE)
_ONE_DAY = re.compile(
    r"\b(?:later (?:grade|year|course|on|work|study)|in (?:middle|high) school|when you(?:'re| are)"
    r" older|(?:will|'ll) (?:later|eventually|learn|meet|study|encounter)|future (?:work|study|grade)"
    r"|(?:foreshadow|preview|anticipat|precursor)\w*|(?:groundwork|foundation|the way|the stage) for"
    r"|prepar\w+ (?:them |students )?for|one day|some ?day|next year)"
    r"|(?:以后|将来|今后|后续|日后)[^,。]{0,6}(?:学|会)|到了?(?:初中|高中|中学|高年级)|[打奠]下?定?[^,。]{0,4}基础|[作做]铺垫|孕伏",
    re.IGNORECASE,
)
_WORD = re.compile(r"[a-z]+|[\d.]*\d|[^\W\d_]")
_RESTATED_SHARE = 0.8


class Stretches:
    """Spans of the original text, for asking whether a position is in one."""

    def __init__(self, spans: Iterable[tuple[int, int]]) -> None:
        self._edges: list[int] = []
        for start, end in sorted(spans):
            if self._edges and start <= self._edges[-1]:
                self._edges[-1] = max(end, self._edges[-1])
            else:
                self._edges += start, end

    def __contains__(self, position: int) -> bool:
        return bisect_right(self._edges, position) % 2 == 1


def declined(plain: Plain) -> Stretches:
    """Where a method is turned down, or put off to a later year."""
    return Stretches(plain.source_span(*span) for span in _declined(plain.text))


def restated(plain: Plain, question: str) -> Stretches:
    """The sentences that only repeat the question, which is in plain notation too."""
    asked = _WORD.findall(question.lower())
    pairs, numbers = set(zip(asked, asked[1:], strict=False)), set(asked)
    return Stretches(
        plain.source_span(*sentence.span())
        for sentence in (_SENTENCE.finditer(plain.text) if asked else ())
        if _repeats(_WORD.findall(sentence[0].lower()), pairs, numbers)
    )


def _repeats(words: list[str], pairs: set[tuple[str, str]], known: set[str]) -> bool:
    if len(words) < 5 or any(word[-1].isdigit() and word not in known for word in words):
        return False
    shared = sum(pair in pairs for pair in zip(words, words[1:], strict=False))
    return shared >= _RESTATED_SHARE * (len(words) - 1)


def _declined(text: str) -> Iterator[tuple[int, int]]:
    yield from (match.span() for match in _DECLINED_AFTER.finditer(text))
    if not text.isascii():
        yield from (match.span() for match in _DECLINED_IN_CHINESE.finditer(text))
    for sentence in _SENTENCE.finditer(text):
        start, end = sentence.span()
        if later := _ONE_DAY.search(text, start, end):
            yield max(start, text.rfind(",", start, later.start())), end
        if verdict := _DECLINED_BEFORE.search(text, start, end):
            yield max(start, text.rfind(",", start, verdict.start())), verdict.end()
        if (might := _MIGHT.search(text, start, end)) and (
            but := _BUT.search(text, might.end(), end)
        ):
            yield might.start(), but.start()
