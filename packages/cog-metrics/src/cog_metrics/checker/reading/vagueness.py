"""Numbers and letters that are probably not values: step 2, this one, 零件, Bus 14."""

import re

from cog_metrics.checker.reading import cues
from cog_metrics.checker.reading.mentions import Mention
from cog_metrics.checker.reading.passage import Passage
from cog_metrics.checker.values.expressions import variables

_LABEL_BEFORE = cues.phrases(
    """(?<!this )(?<!that )(?<!each )(?<!per )
    (?:step|part|case|method|question|problem|figure|table|example|equation|nearest|grade)""",
    "步骤|方法|解法|保留|精确到|方案|[如见]图|(?<!比)例",
    then=r" ?[#(]?$",
)
_LABEL_AFTER = re.compile(
    r" ?(?:sure|certain|confident|decimal|d\.?p\b|s\.?f\b|sig(?:nificant|\b)|-?digit|-step|-?[dD]\b"
    r"|位小数|位有效|位数)"
)
_LIST_NUMBER = re.compile(r"[\s#>-]*\(?\d\d?(?:\)|[.、](?!\d))\s*\S")
_NAMING_BEFORE = re.compile(
    r"(?:第|星期|周|礼拜|\b(?:Bus|Class|Room|Day|Week|Year|Team|Group|Route|Chapter|Level|Platform"
    r"|Box|Bag|Shop|Store|Player|Train|Car|Machine|Tank|Plan|No\."
    r"|(?:on|in) (?:day|week|class|room|round|row|column)) )$"
)
_NAMING_AFTER = re.compile(r"(?:st|nd|rd|th)\b|年级|[月号班路]|[边角面]形|象限|次方|等分|\(\d\)班")
_ONE = re.compile(
    r"(?i)one\b(?![ -](?:hundred|thousand|[mb]illion|and|point|half|third|quarter|\w+th))"
)
_LONE_NUMERAL = re.compile(
    r"[零一二两三四五六七八九十](?![零一二两三四五六七八九十百千万亿点又分])"
)
_PRONOUN_BEFORE = cues.phrases(
    "no|any|some|every|each|this|that|which|the|(?:hard|tricky|good|right)",
    "[想算看试数比说做画这那哪每同唯万]|这是",
    then=" ?$",
)
_PRONOUN_AFTER = cues.phrases(
    "way|method|approach|moment|thing|can|could|might|must|should|another", "[想看试步些遍]"
)
_CLAUSE_END = re.compile(r"\s*(?:[.,;。)]|$)|[吧了]")


def is_label(mention: Mention, text: str, lead: str) -> bool:
    """It numbers a step, or says how precise the answer is."""
    item = _LIST_NUMBER.match(text[:30]) if mention.start < 8 else None
    if item and mention.end < item.end():
        return True
    after = mention.end - len(mention.noun)
    return bool(_LABEL_BEFORE.search(lead[-14:]) or _LABEL_AFTER.match(text, after))


def is_figure_of_speech(mention: Mention, source: Passage, lead: str) -> bool:
    """The "one" of "no one" and "one way", and the 一 of 想一想, count nothing."""
    if not source.spelling(mention.start, mention.end).lower().startswith(("one", "一")):
        return False
    after = source.worded.text[mention.end - len(mention.noun) :][:12].lstrip()
    return bool(_PRONOUN_BEFORE.search(lead[-10:]) or _PRONOUN_AFTER.match(after))


def is_vague(
    mention: Mention, source: Passage, lead: str, asserted: bool, unknowns: frozenset[str]
) -> bool:
    """It is the answer only where nothing else could be."""
    quantity, text = mention.quantity, source.worded.text
    if quantity is None or mention.worked:
        return False
    if isinstance(quantity.amount, str) and variables(quantity.amount):
        return not (quantity.amount in unknowns and (asserted or len(quantity.amount) > 1))
    after = mention.end - len(mention.noun)
    if _NAMING_BEFORE.search(lead[-10:]) or _NAMING_AFTER.match(text, after):
        return True
    spelling = source.spelling(mention.start, mention.end)
    ends_clause = bool(_CLAUSE_END.match(text, mention.end))
    if _ONE.match(spelling) and not quantity.unit:
        predicate = asserted and ends_clause and not mention.noun and not lead.endswith("the ")
        return not (predicate or lead.lower().endswith(("only ", "just ", "exactly ")))
    if spelling.startswith("零") and mention.noun:
        return not asserted
    if _LONE_NUMERAL.match(spelling):
        counts = bool(quantity.unit or mention.noun)
        weak = spelling[0] in "一两" and not quantity.unit
        return not (ends_clause and (asserted or not weak)) and (weak or not counts)
    return text.startswith("-", after) and spelling.isalpha()
