"""Tells the working from checks, asides and pleasantries, and a result from a plan."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from cog_metrics.checker.reading import cues
from cog_metrics.checker.reading.sentences import Span

_DECORATION = re.compile(r"[\s#>*\-(【\[]{0,12}(?:\d\d?[.)] )?")
_RESULT = re.compile(r"[=≈]|\b(?:is|are|gets?|gives?|makes?|leaves?)\b[^.]{0,12}\d|[得是为共剩有]")
_SEEKS = cues.phrases("to (?:find|calculate|multiply|divide)|let's", "[求算]")
_SETS_UP = re.compile(
    r"\s*(?:First,|Suppose|We are (?:given|told)|Let (?!me|us|.*then)|Given:"
    r"|The (?:problem|question) (?:says|states|asks about)"
    r"|已知|首先,?|假设|题目(?:告诉|给出|说))[^=,]{1,80}"
    r"|\s*We know [^=,.]{1,80}"
)
_LOOKS_BACK = cues.phrases(
    "checks out|gives back|makes sense|confirm(?:s|ing)|is consistent"
    "|(?:we|I) (?:got|get|found) (?:this|that|it) by",
    "符合题意|与题[意目]相符|与已知一致",
)
_BUT_REALLY = re.compile(r"\bbut [^.]{1,40}\b(?:really|actually|in fact)\b")
_TAKES_BACK = re.compile(
    r"\s*(?:(?:But |No, )?[Tt]h(?:at|is)(?: is|'s) "
    r"(?:wrong|incorrect|not (?:right|correct|the (?:final )?answer))"
    r"|但?这(?:是错的|不对|还?不是最?终?答案))\D*$"
)
_IN_BRACKETS = re.compile(r"\s*\((?:We |I |Note|Since|Because|这里|注|因为)[^()]{1,200}\)?\s*")

Role = Literal["working", "aside", "closing"]


def sentence_roles(text: str, sentences: Sequence[Span]) -> Iterator[Role]:
    """A check or an explanation lasts until the reply concludes again or corrects itself."""
    digressing = concluded = False
    for index, (start, end) in enumerate(sentences):
        decoration = _DECORATION.match(text, start, end)
        sentence = text[decoration.end() if decoration else start : end]
        if index and _digresses(sentence):
            digressing = True
        elif digressing and _resumes(sentence):
            digressing = False
        if _is_closing(sentence):
            yield "closing"
        else:
            bracketed = index and _IN_BRACKETS.fullmatch(text, start, end)
            remark = _is_remark(sentence, concluded=concluded) or bracketed
            yield "aside" if digressing or (remark and not _turns(sentence)) else "working"
        concluded = concluded or bool(cues.SO.match(sentence))


def _is_remark(sentence: str, *, concluded: bool) -> bool:
    if cues.ASIDE.match(sentence):
        return not _has_main_clause(sentence)
    return concluded and bool(_LOOKS_BACK.search(sentence))


def _turns(sentence: str) -> bool:
    return bool(cues.SO.search(sentence) or _BUT_REALLY.search(sentence))


def is_unfinished(sentence: str) -> bool:
    if _SETS_UP.fullmatch(sentence) and not cues.SO.search(sentence):
        return True
    concludes = cues.THEREFORE.match(sentence.lstrip()) and re.search(r"\d.*[.。]", sentence[-60:])
    plan = None if concludes and not _SEEKS.search(sentence) else cues.PLAN.search(sentence)
    unmet = (
        plan
        and not _RESULT.search(sentence, plan.end())
        and not cues.SO.search(sentence, plan.end())
    )
    return bool(unmet and not re.search(r"[:,] ?\S{0,3}\d[^,]{0,12}$", sentence)) or _gives_up(
        sentence
    )


def takes_back(sentence: str) -> bool:
    """It says that what came just before is not the answer."""
    return bool(_TAKES_BACK.match(sentence))


def _gives_up(sentence: str) -> bool:
    cue = cues.GIVING_UP.search(sentence)
    if cue is None or re.search(r"\b[A-H]\b|[A-H]、", sentence):
        return False
    is_last_word = not sentence[cue.end() :].strip(" .。\n") and not cues.OR.search(sentence)
    return is_last_word or not re.search(r"\d", sentence)


def _digresses(sentence: str) -> bool:
    opens = cues.CHECK.search(sentence[:60]) or cues.ASIDE_HEADING.match(sentence)
    return bool(opens) and not cues.REJECTION.search(sentence)


def _resumes(sentence: str) -> bool:
    concludes = cues.SO.match(sentence) and not cues.CONFIRMATION.search(sentence)
    return bool(concludes or cues.RETRACTION.search(sentence) or cues.REJECTION.search(sentence))


def _has_main_clause(sentence: str) -> bool:
    """The sentence "If each box holds 6, there are 24" is working; with "would" it is a what-if."""
    conditional = re.match("(?i)if|because|如果", sentence) and re.search(",|then|那么", sentence)
    return bool(conditional) and not re.search(
        r"would|you (?:want|like|wish)|就会|你|[要把改换]", sentence
    )


def _is_closing(sentence: str) -> bool:
    pleasantry = cues.PLEASANTRY.search(sentence[:40]) and not re.search(
        r"[=≈]|\b(?:is|are) \$?\d|[是为]\d", sentence
    )
    return sentence.rstrip().endswith("?") or bool(pleasantry and not cues.SO.match(sentence))
