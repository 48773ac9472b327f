"""Tells whether a reply looks cut off, where nobody has said why it ended."""

import re

from cog_metrics.checker.reading import cues
from cog_metrics.checker.reading.passage import BOX, Passage, closing_braces

_DANGLING = re.compile(
    r"(?:\b(?:to|the|an|and|or|of|is|are|we|by|with|for|from|that|then|need|get|gives|equals|be"
    r"|so|into|but|because|since|if|which|while|than|she|he|they|its|their"
    r"|as|(?:and|from|while) the (?:second|other|next)"
    r"|(?:[Tt]hen|[Nn]ext|[Nn]ow|[Ss]o|and),? I|options[.:]\s{1,2}(?:Option )?A"
    r"|Step \d\d?|(?<=[a-z] )a)|[=+×÷(,:^]|\d ?[-/]|(?<![重主需])要"
    r"|[是为把再先用得乘以加减和的等于在从及]|[再先要][求算看]|计算|如果|因为|然后|那么|[是为=]…{1,2}|第.步|步骤\d)\s*$"
)
_COMPLETE_ANYWAY = re.compile(
    r"(?:[对错确误能样等行直]的|(?:^|[填是:,])[大小等]于|[不,:]是|(?:is|be|[是为填:]) ?[=×]"
    r"|^\s*.)\s*$"
)
_OPEN_GROUP = re.compile(r"[a-z}^_]\{[^{}\n]*$|(?:\\boxed|<answer>)\s*$")
_ANSWERED = re.compile(r"(?:答案[是为:]|答:)[^\n。]{0,150}[\u3400-\u9fff](?<![是为])$")
_STEP = re.compile(r"^\W{0,8}(?:Step )?\d\d?[:.)]")
_EMPTY_ITEM = re.compile(r"^\d\. .*\n{1,2}\d\.\s*\Z", re.MULTILINE)
_NEXT_STEP = re.compile(
    r"\W{0,8}(?:Step \d\d?[:.]|Next\b|Then\b|Now\b|After that|第.步|接下来|然后)[^\d=]{1,80}"
)
_TERMINATED = re.compile(r"[.。?)\]\"✓√]\s*$|\n\s*$")


def dangles(text: str) -> bool:
    """Whether it ends in the middle of a formula or phrase."""
    return bool(_DANGLING.search(text[-20:]) and not _COMPLETE_ANYWAY.search(text[-20:]))


def has_open_group(latex: str) -> bool:
    return before_open_box(latex) != latex or bool(_OPEN_GROUP.search(latex[-60:]))


def before_open_box(text: str) -> str:
    boxes = list(BOX.finditer(text))
    if not boxes or closing_braces(text).get(boxes[-1].end(), 0) is not None:
        return text
    return text[: boxes[-1].start()]


def breaks_off(body: Passage) -> bool:
    ending = body.text[-200:]
    if body.boxes and body.boxes[-1].end >= len(body.text.rstrip()):
        return False
    if _EMPTY_ITEM.search(ending):
        return True
    if _ANSWERED.search(ending):
        return False
    if dangles(ending):
        return True
    if _TERMINATED.search(ending[-20:]):
        return False
    *earlier, last = re.split(r"[。?\n]|\.(?!\d)", ending)
    if earlier and _NEXT_STEP.fullmatch(last) and not re.search(r"\b(?:is|are) |[是为]", last):
        return not _may_end(last) and not re.search(r"\d", Passage(last[8:]).worded.text)
    last = _STEP.sub("", last)
    if last.count("(") > last.count(")") + last.count("]"):
        return True
    says_nothing = len(last.split()) > 2 and not re.search(
        r"\d|\b[A-H]\b", Passage(last).worded.text
    )
    ends_sentences = any(mark in ending for mark in (". ", ".\n", "。"))
    return bool(earlier) and ends_sentences and says_nothing and not _may_end(last)


def _may_end(fragment: str) -> bool:
    return bool(cues.PLEASANTRY.search(fragment) or cues.SO.search(fragment) or "nswer" in fragment)
