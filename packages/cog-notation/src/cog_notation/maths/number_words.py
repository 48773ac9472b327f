"""Numbers spelt in English or Chinese words."""

import re
from fractions import Fraction
from functools import lru_cache

from cog_notation.plain import Plain

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen""".split()
_TENS = """twenty thirty forty fifty sixty seventy eighty ninety""".split()
_VALUES = {word: value for value, word in enumerate(_SMALL)}
_VALUES |= {word: 20 + 10 * index for index, word in enumerate(_TENS)}
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_PARTS = {
    "half": 2, "halve": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6,
    "seventh": 7, "eighth": 8, "ninth": 9, "tenth": 10, "eleventh": 11, "twelfth": 12,
    "hundredth": 100, "thousandth": 1000,
}  # fmt: skip
_PARTS |= {f"{word}th": _VALUES[word] for word in _SMALL[13:]}
_PARTS |= {f"{word[:-1]}ieth": _VALUES[word] for word in _TENS}

_DIGIT = f"(?:{'|'.join(_SMALL[1:10])})"
_UNDER_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[- ]{_DIGIT}\b)?|{'|'.join(reversed(_SMALL))})\b"
_UNDER_1000 = rf"(?:(?:{_UNDER_100}|a) hundred\b(?:(?: and)? {_UNDER_100})?|{_UNDER_100})"
_SCALE = rf" (?:{'|'.join(_SCALES)})\b"
_THOUSANDS = rf"{_SCALE}(?:(?: and|,(?= \w+ hundred))? {_UNDER_1000}(?:{_SCALE})?){{0,3}}"
_WHOLE = rf"(?:{_UNDER_1000}|a(?={_SCALE}))(?:{_THOUSANDS})?"
_PART = rf"(?:(?:{'|'.join(_TENS)})-)?(?:{'|'.join(sorted(_PARTS, key=len, reverse=True))})s?\b"
# Searched for in lower case. A pattern that starts with a plain character is found far sooner.
_FIRST_WORD = re.compile(
    r" (?=ze|one\b|tw|th[ir][re]|ten\b|fou|fort|fi[vf]|six|sev|eig|nin|ele"
    r"|a (?:hun|tho|[mb]il)|\d+ and)"
)
_BETWEEN_WORDS = bytes(code if code < 128 and chr(code).isalnum() else 32 for code in range(256))
_ENGLISH = re.compile(
    r"\b"
    rf"(?:(?:(?P<whole>{_UNDER_1000}|\d{{1,9}}) and (?:a|(?P<mixed>{_UNDER_100}))"
    rf"|(?P<count>{_UNDER_1000}))"
    rf"[- ](?P<part>{_PART})"
    rf"|(?P<integer>{_WHOLE})(?: point(?P<decimals>(?: (?:zero|{_DIGIT})\b){{1,12}}))?)"
    # "One 1/4 piece" is not one and a quarter.
    r"(?! \d)",
    re.IGNORECASE | re.ASCII,
)

_DIGITS = dict(zip("零〇一二两三四五六七八九", "001223456789", strict=True))
_PLACES = {"亿": 10**8, "万": 10**4, "千": 1000, "百": 100, "十": 10}
# The 千 of 十五千米 can only be the unit's. 三千米 is the same length either way.
_KILO = r"(?:(?<=[十百千])|(?<=[十百零].))千[米克瓦焦卡帕]"
_NUMERAL = (
    rf"(?:[零〇一二两三四五六七八九十](?:(?!{_KILO})[零〇一二两三四五六七八九十百千万亿]){{0,24}})"
)
_COUNT = rf"(?:{_NUMERAL}(?:点[零〇一二三四五六七八九]{{1,12}})?|\d{{1,12}}(?:\.\d{{1,12}})?)"
_CHINESE = re.compile(
    r"(?=[零〇一二两三四五六七八九十百千万]|\d[\d.]{0,24}[又分])"
    rf"(?:百分之(?P<percent>{_COUNT}|百)"
    rf"|(?:(?P<whole>{_COUNT})又)?(?P<part>{_COUNT}|千|万)分之(?P<count>{_COUNT})"
    rf"|(?P<before>{_COUNT})又(?=\d+/)"
    r"|(?P<discount>[一二三四五六七八九]{2})(?=折)"
    rf"|(?P<number>{_NUMERAL}(?:点[零〇一二三四五六七八九]{{1,12}}(?![十分刻零〇一二三四五六七八九]))?))"
)
# Everyday words and names of things in which a numeral counts nothing.
_NOT_A_COUNT = re.compile(
    "一[共样起定般些直旦致切边半次元点下律]|[二三]元[一二]次|二[次项面]|两[边侧点端式数者根条直]|三角|[四五六七八]边|"
    "[三四五六]棱|四[舍则面]|五入|十[位字分进]|零[点上下件钱食花售头]|九宫|一个[加因乘]数"
)


def with_digits(plain: Plain) -> Plain:
    """Rewrites "two and a half" as 2 1/2, 三点五 as 3.5, 五分之二 as 2/5, 百分之八十 as 80%."""
    words = f" {plain.text}".encode("ascii", "replace").lower().translate(_BETWEEN_WORDS).decode()
    found = (_ENGLISH.match(plain.text, word.start()) for word in _FIRST_WORD.finditer(words))
    plain = plain.edit((*match.span(), _english(match)) for match in found if match)
    return plain if plain.text.isascii() else plain.rewrite(_CHINESE, _chinese_in_prose)


def read_number(words: str) -> Fraction | None:
    """The value of a text that is one number in words, and nothing else."""
    if match := _ENGLISH.fullmatch(words.strip()):
        digits = _english(match)
    elif match := _CHINESE.fullmatch(words.strip()):
        digits = _chinese(match)
    else:
        return None
    try:
        total = sum(map(Fraction, digits.removesuffix("%").split()), Fraction())
    except (ValueError, ZeroDivisionError):
        return None
    return total / 100 if digits.endswith("%") else total


def _english(match: re.Match[str]) -> str:
    if match["integer"]:
        decimals = "".join(str(_VALUES[word]) for word in _words(match["decimals"] or ""))
        return str(_whole(match["integer"])) + (f".{decimals}" if decimals else "")
    *tens, part = _words(match["part"])
    denominator = _PARTS[part.removesuffix("s")] + sum(_VALUES[word] for word in tens)
    whole = f"{_whole(match['whole'])} " if match["whole"] else ""
    return f"{whole}{_whole(match['count'] or match['mixed'] or 'one')}/{denominator}"


def _words(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


def _whole(text: str) -> int:
    if text.isdecimal():
        return int(text)
    total = group = 0
    for word in _words(text):
        if word in _SCALES:
            total, group = total + max(group, 1) * _SCALES[word], 0
        elif word == "hundred":
            group = max(group, 1) * 100
        else:
            group += _VALUES.get(word, 0)
    return total + group


def _chinese_in_prose(match: re.Match[str]) -> str:
    lone = match["number"] and len(match[0]) == 1
    before = match.string[max(0, match.start() - 1) : match.start()]
    # Next to a digit, it would join another number: 周二2＋2 does not add 22.
    runs_on = before in set("0123456789.") or (lone and match.string[match.end() :][:1].isdecimal())
    if runs_on or (lone and _NOT_A_COUNT.match(match.string, match.start())):
        return match[0]
    return _chinese(match)


def _chinese(match: re.Match[str]) -> str:
    try:
        if match["percent"]:
            return f"{_numeral(match['percent'])}%"
        if match["discount"]:
            return ".".join(_DIGITS[each] for each in match["discount"])
        if match["part"]:
            whole = f"{_numeral(match['whole'])} " if match["whole"] else ""
            return f"{whole}{_numeral(match['count'])}/{_numeral(match['part'])}"
        return f"{_numeral(match['before'])} " if match["before"] else _numeral(match["number"])
    except ValueError:
        # Such as the times-table chant 七八五十六, which is not one number.
        return match[0]


@lru_cache(maxsize=4096)
def _numeral(text: str) -> str:
    if text[0].isdecimal():
        return text
    if re.search("[一二两三四五六七八九]{2}", text.partition("点")[0]):
        raise ValueError(text)
    whole, point, decimals = text.replace("〇", "零").partition("点")
    return str(_chinese_whole(whole)) + (
        f".{''.join(map(_DIGITS.__getitem__, decimals))}" * bool(point)
    )


def _chinese_whole(text: str) -> int:
    """As cn2an reads it, which takes a fifth of a second to import. 三百五 is 350."""
    for sign, scale in _PLACES.items():
        if sign in text:
            high, _, low = text.rpartition(sign)
            count = _chinese_whole(high.removeprefix("零")) if high.removeprefix("零") else 1
            rest = int(_DIGITS[low]) * scale // 10 if low in _DIGITS else _chinese_whole(low)
            if rest >= scale or count >= (scale if scale > 1000 else 10):
                raise ValueError(text)
            return count * scale + rest
    return int("".join(map(_DIGITS.__getitem__, text)) or 0)
