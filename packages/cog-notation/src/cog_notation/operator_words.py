"""Arithmetic spelt in words, once its numbers are digits: "6 divided by 2 is 3", "6除以2得3"."""

import re

from cog_notation.plain import Plain

_NUMBER = r"\$?\d[\d,]{0,15}(?<!,)(?:\.\d{1,12}|(?: \d{1,6})?/\d{1,6})?%?"
_LETTER = r"(?<![A-Za-z'])[b-z](?![A-Za-z'])"
_LEFT = r"(?:(?<=[\d)%°π])|(?<=(?<![A-Za-z'])[a-z]))"
_RIGHT = rf"(?=[-√]?[\d($π]|{_LETTER})"
_ORDINALS = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_ORDINAL = rf"{'|'.join(_ORDINALS)}|\d{{1,3}}(?:st|nd|rd|th)"

_INFIX = {
    "+": "plus|added to|加上|加",
    "-": "minus|take away|减去|减",
    "×": "times|multiplied by|乘以|乘上|乘",
    "÷": "divided by|divided among|shared among|shared between|shared by|除以",
    "/": "over",
    "=": "equals|is equal to|equal|is|等于",
}
_SIGNS = {word: sign for sign, words in _INFIX.items() for word in words.split("|")}


def _power(match: re.Match[str]) -> str:
    word = match[1].lower()
    if word in _ORDINALS:
        return f"^{_ORDINALS.index(word) + 2}"
    return "^" + word.rstrip("stndrh") if word[0].isdecimal() else f"^{word}"


def _infix(match: re.Match[str]) -> str:
    sign = _SIGNS[match[1]]
    return sign if sign == "/" else f" {sign} "


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.ASCII)


_RULES = (
    (_words(r"(?:\bnegative |(?<![胜正担])负)(?=\d)"), "-"),
    (
        _words(
            r"\bthe unknown(?: number)?(?! (?!is|plus|minus|times|equals|squared|divided)\w)|未知数"
        ),
        "x",
    ),
    (_words(r"\btwice (?=[b-z]\b)"), "2"),
    (_words(r"(?<![a-z])([a-z])的(\d+)倍"), r"\2\1"),
    (_words(r"(?<=\d) ?per ?cent\b"), "%"),
    (_words(r"\b(?:the )?(?:positive )?square root of (?=\d|[b-z]\b)|根号下?(?=[\da-z(])"), "√"),
    (_words(rf"{_LEFT}(?: squared\b|的平方(?![和差根米厘分千]))"), "^2"),
    (_words(rf"{_LEFT}(?: cubed\b|的立方(?![和差根米厘分体]))"), "^3"),
    (_words(rf"{_LEFT} (?:raised )?to the power (?:of )?(-?\d+|[a-z]\b)"), _power),
    (_words(rf"{_LEFT} (?:raised )?to the ({_ORDINAL}) power"), _power),
    (_words(rf"{_LEFT}的(-?\d+|[a-z])次[方幂]"), _power),
    (_words(rf"\bdivid(?:e|ing) (?:the )?({_NUMBER})(?: [a-z]+)? by ({_NUMBER})"), r"\1 ÷ \2"),
    (_words(rf"\bmultiply(?:ing)? ({_NUMBER})(?: [a-z]+)? (?:by|and) ({_NUMBER})"), r"\1 × \2"),
    (_words(rf"\b(?:add(?:ing)?|sum of) ({_NUMBER}) (?:to|and) ({_NUMBER})"), r"\1 + \2"),
    (
        _words(rf"\b(?:subtract(?:ing)?|tak(?:e|ing)(?: away)?) ({_NUMBER}) from ({_NUMBER})"),
        r"\2 - \1",
    ),
    (_words(rf"(?<![\d.,/])({_NUMBER}) and ({_NUMBER}) (?:more )?(?=makes? \d)"), r"\1 + \2 "),
    (_words(r"(?<=\d) (?:groups|rows|lots) of (?=\d+ (?:is|are|makes?|=) \d)"), " × "),
    (re.compile(rf"{_LEFT}(?: |再|(?![a-z]))({'|'.join(_SIGNS)}) ?{_RIGHT}"), _infix),
    (
        _words(
            rf"([-+×÷] {_NUMBER}(?:\^2)?)(?: (?:makes?|gives|are) |得到?|就?是)(?=\d+(?![a-z\d]))"
        ),
        r"\1 = ",
    ),
    # A sum set out in columns, above its rule.
    (_words(r"(?<=\d)\n([-+×x]) ?(\d[\d,.]{0,15})\n[-_—─]{2,30}\n(?=\d)"), r" \1 \2 = "),
)


def with_operators(plain: Plain) -> Plain:
    for pattern, replacement in _RULES:
        plain = plain.rewrite(pattern, replacement)
    return plain
