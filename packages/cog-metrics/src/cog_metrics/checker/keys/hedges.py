"""The ways in which a statement offers a second value beside the chosen one."""

import re
from collections.abc import Sequence

from cog_metrics.checker.reading import cues
from cog_metrics.checker.reading.candidates import Candidate
from cog_metrics.checker.reading.lists import agree, are_rivals, run_around, says_again
from cog_metrics.checker.reading.statements import Statement

_CONDITION = cues.phrases("if", "如果|若")


def alternatives(
    candidates: Sequence[Candidate], index: int, statement: Statement
) -> Sequence[Candidate]:
    """All that is on offer, or nothing if the statement commits to one value."""
    if _has_rival(candidates, index):
        return run_around(candidates, index)
    chosen = candidates[index]
    others = [each for each in candidates[-20:] if each.asserted and not agree(each, chosen)]
    for each in candidates[-20:]:
        if also := cues.ALSO_POSSIBLE.match((each.mention.noun + each.trail).lstrip()):
            beside = [one for one in candidates[-20:] if not (one.vague or agree(one, each))]
            has_other = beside or (len(candidates) == 1 and re.search("also|也", also[0]))
            if has_other and not chosen.superseded and not each.superseded:
                return [*beside[-1:], each]
    if _gives_cases(statement):
        others += [each for each in candidates[-20:] if _is_a_case(each, chosen, statement)]
    undecided = others and (_ends_in(cues.UNDECIDED, statement) or _gives_cases(statement))
    return [*others, chosen] if undecided or _ends_in(cues.LEFT_OPEN, statement) else ()


def _is_a_case(other: Candidate, chosen: Candidate, statement: Statement) -> bool:
    """The 6 of "12 if order matters, and 6 if not", or of "if not, 6"."""
    follows = statement.passage.worded.text.startswith(" if ", other.mention.end)
    return (follows or not other.lead.strip()) and not (other.asserted or agree(other, chosen))


def _has_rival(candidates: Sequence[Candidate], index: int) -> bool:
    first = last = index
    while first > 0 and says_again(candidates[first - 1], candidates[first]):
        first -= 1
    while last + 1 < len(candidates) and says_again(candidates[last], candidates[last + 1]):
        last += 1
    pairs = [candidates[at : at + 2] for at in (first - 1, last) if 0 <= at < len(candidates) - 1]
    return any(are_rivals(*pair) for pair in pairs) or candidates[index].lead.endswith("between ")


def _ends_in(admission: re.Pattern[str], statement: Statement) -> bool:
    """No value follows the "I can't tell which"."""
    ending = statement.reply.text[statement.span.start : statement.span.end + 80]
    doubt = admission.search(ending)
    return bool(doubt and not re.search(r"\d", ending[doubt.end() :]))


def _gives_cases(statement: Statement) -> bool:
    """As in "If the ends count it is 21; if not, it is 19"."""
    text = statement.passage.text
    conditions = list(_CONDITION.finditer(text))
    chosen = statement.passage.boxes or cues.SO.search(
        text, conditions[-1].end() if conditions else 0
    )
    return len(conditions) > 1 and not chosen
