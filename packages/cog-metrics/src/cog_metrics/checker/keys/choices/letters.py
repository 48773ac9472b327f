"""Finds the letters of options in a text, and not the article A or the point B."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from cog_metrics.checker.reading import cues

_LETTERS = re.compile(
    r"(?<![A-Za-z\d_^°∠△⊙])(?<![A-Za-z]')(?:vec\((?P<bold>[A-J])\)"
    r"|(?P<capitals>[A-J]{1,6})(?![A-Za-z\d_^°]|(?<!'.)')"
    r"|(?P<small>(?<![)(+×/=-])\([a-j]\)(?![(^+×/=-])|(?:(?<=[Oo]ption )|(?<=[Cc]hoice ))[a-j]\b))"
    r"|\b(?P<place>first|second|third|fourth) (?:option|choice|one(?=\.|$))"
    r"|第(?P<chinese>[一二三四])个?(?:选项|项(?=。|$))"
)
_PLACES = ["first", "second", "third", "fourth", *"一二三四"]
_TERSE = re.compile(r"\s*[a-j](?:(?:, ?| and | or |, and )[a-j]){0,5}(?:\)|\s*(?:[.。]|$))")
_ARTICLE = re.compile(
    r"[AI] (?!(?:is|and|or|was|are|seems|looks|fits|works|matches|gives|has|because|since|as|only"
    r"|would|must|should|does|fails|says|states|best|also|correctly)\b)[a-z\d]"
)
_NAMES_A_THING = cues.phrases(
    """point|vertex|angle|triangle|side|line|segment|set|event|vitamin|plan|shop|store|car|train
    |class
    |group|matrix|type|figure|town|city|team|object|block|ball|\\d{1,9}""",
    "[点角形边线弧段面圆]|[=<>≤≥+×]|\\d/?[A-Z]/|集合|事件|物[体块]|小球|方案|维生素",
    then=" ?$",
)
_THING_AFTER = re.compile(r" ?[=≈<>≤≥∥⊥∪∩+×]|[点地车班球组端处站两]|\(-?\d+,")
_JOIN = re.compile(
    r"(?:[\s,;、&/()\[\].]|and\b|or\b|also\b|options?\b|maybe\b|possibly\b|perhaps\b|选?项|或者?"
    r"|[和与及]){0,12}"
)
_AFFIRMED = cues.phrases(
    """(?:is|are|must be|seems) (?:also |both |all |therefore )?(?:the )?(?:only )?(?:correct|right
    |true|best|answer)
    |fits|works|matches|the (?:right|correct|best) (?:choice|option|answer)""",
    "(?:选?项)?(?:的?说法)?[是都均也]?(?:正确|对(?![于应称])|符合|满足|成立)",
)
_LEADS_TO = cues.phrases(
    "(?:matches|corresponds to|go(?:ing)? with)(?: option| choice)?",
    "对应(?:选项)?",
    then=r" ?\(?$",
)


class Letters(NamedTuple):
    """Letters that stand together, as in "A, C and D"."""

    letters: frozenset[str]
    start: int
    end: int
    denied: bool = False
    affirmed: bool = False
    hedged: bool = False


def find_letters(text: str, options: Collection[str], *, terse: bool) -> list[Letters]:
    """`terse` says that the text is an answer, where even a small letter alone is a choice."""
    if terse and (match := _TERSE.match(text)):
        text = (
            re.sub(r"\b[a-j]\b", lambda letter: letter[0].upper(), match[0]) + text[match.end() :]
        )
    groups: list[Letters] = []
    for each in _single(text, options):
        gap = text[groups[-1].end : each.start] if groups else ""
        also = cues.ALSO_POSSIBLE.match(text[each.end : each.end + 40].lstrip(" )"))
        hedged = len(gap) <= 30 and bool(also or gap == "就是" or cues.OR.search(gap))
        if groups and (hedged or (_JOIN.fullmatch(gap) and not _starts_clause(text, gap, each))):
            last = groups.pop()
            each = Letters(
                last.letters | each.letters, last.start, each.end, hedged=last.hedged or hedged
            )
        groups.append(each)
    return [_judged(text, group) for group in groups]


def _starts_clause(text: str, gap: str, letters: Letters) -> bool:
    """The second letter of "B, A is too small" belongs to what follows it."""
    return "," in gap and cues.is_denied("", text[letters.end : letters.end + 40])


def _single(text: str, options: Collection[str]) -> Iterator[Letters]:
    for match in _LETTERS.finditer(text):
        if place := match["place"] or match["chinese"]:
            letter = "ABCD"[_PLACES.index(place) % 4]
            yield Letters(frozenset(letter), *match.span())
            continue
        written = (match["bold"] or match["capitals"] or match["small"]).upper().strip("()")
        if len(set(written)) < len(written) or not all(each in options for each in written):
            continue
        before = text[max(0, match.start() - 12) : match.start()]
        is_article = _ARTICLE.match(text, match.start()) and not before.lower().endswith(
            ("option ", "choice ")
        )
        is_thing = _NAMES_A_THING.search(before) or _THING_AFTER.match(text, match.end())
        if not is_article and (not is_thing or match["small"]):
            yield Letters(frozenset(written), *match.span())


def _judged(text: str, group: Letters) -> Letters:
    lead, trail = text[max(0, group.start - 40) : group.start], text[group.end : group.end + 60]
    return group._replace(
        denied=cues.is_denied("" if group.hedged and lead.endswith("不是") else lead, trail),
        affirmed=bool(_AFFIRMED.match(trail.lstrip(" )")) or _LEADS_TO.search(lead)),
    )
