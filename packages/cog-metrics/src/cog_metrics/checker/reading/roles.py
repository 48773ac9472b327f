"""Tells the working from checks, asides and pleasantries, and a result from a plan."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from cog_metrics.checker.reading import cues
from cog_metrics.checker.reading.sentences import Span

_DECORATION = re.compile(r"[\s#>*\-(【\[]{0,12}(?:\d\d?[.)] )?")
_RESULT = re.compile(r"[=≈]|\b(?:is|are|gets?|gives?|makes?|leaves?)\b[^.]{0,12}\d|[得是为共剩有]")
_SEEKS = cues.phrases("to (?:find|calculate|multiply|divide)|let's", "[求算]")
_SETS_UP = re.compile(r"\s*(?:First,|Suppose|We are given|Given:|已知|首先,?|假设)[^=,]{1,80}")

Role = Literal["working", "aside", "closing"]


def sentence_roles(text: str, sentences: Sequence[Span]) -> Iterator[Role]:
    """A check or an explanation lasts until the reply concludes again or corrects itself."""
    digressing = False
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
            remark = cues.ASIDE.match(sentence) and not cues.SO.search(sentence)
            yield (
                "aside" if digressing or (remark and not _has_main_clause(sentence)) else "working"
            )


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
    gives_up = cues.GIVING_UP.search(sentence) and not re.search(r"\d|\b[A-H]\b|[A-H]、", sentence)
    return bool(unmet and not re.search(r"[:,] ?\S{0,3}\d[^,]{0,12}$", sentence)) or bool(gives_up)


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
