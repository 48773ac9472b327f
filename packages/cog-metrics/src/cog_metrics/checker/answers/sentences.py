"""What a sentence does with its values: concludes, works out, remarks, or only prepares."""

import re
from collections.abc import Iterator
from fractions import Fraction

from cog_metrics.checker import vocabulary
from cog_metrics.checker.answers import clauses
from cog_metrics.checker.answers.clauses import is_stated, is_subordinate
from cog_metrics.checker.answers.joining import mentions
from cog_metrics.checker.answers.passages import Passage
from cog_metrics.checker.vocabulary import content_words
from cog_notation import read

OWN_ROLES = ("working", "answer")

_MEMORY, _SHORT = 2000, 80
_FIELD = re.compile(r"[^\d:]{3,24}: ?\[?[\d.]+\]?")
_IN_BRACKETS = re.compile(r"[(\[【](?=.*(?:[a-z]{4}|[^ -~]{2}))[^()\[\]]{1,120}[)\]】]")


def own_sentences(scope: Passage) -> Iterator[Passage]:
    """The reply's own working and answers, the last first.

    "No" declines a method to the reading, but with no digits after it may be the answer.
    """
    for each in reversed(scope.sentences):
        says_no = each.role == "declined" and not any(map(str.isdigit, each.text))
        if (each.role in OWN_ROLES or says_no) and not each.asks:
            yield scope.part(max(each.start, scope.start), min(each.end, scope.end))


def without_remarks(scope: Passage) -> Iterator[Passage]:
    """The same, but for those that comment on an answer."""
    first = scope.sentences[0].end if scope.sentences else 0
    return (each for each in own_sentences(scope) if each.start < first or not _is_remark(each))


def opening_value(scope: Passage, before: int) -> Passage | None:
    """The first sentence, if it is one value and nothing else: "9 cm². A triangle is half…" """
    ends = [each.end for each in scope.part(scope.start, before).sentences[:1]]
    first = scope.part(scope.start, min([before, *ends]))
    found = mentions(first) if first.end - first.start < 24 else []
    is_alone = len(found) == 1 and found[0].at <= first.start + 1 and found[0].end >= first.end - 1
    return first if is_alone and scope.text.startswith((".", "。", "\n\n"), found[0].end) else None


def answer_before_a_problem(scope: Passage, before: int) -> Passage | None:
    """An opening that states a value and drops it, where what follows sets a problem."""
    opening = next(iter(scope.sentences), None) if scope.reading.question else None
    if not opening or opening.end > min(before, _SHORT) or opening.asks:
        return None
    between = [each for each in scope.sentences[1:5] if each.end <= before]
    commands = scope.part(opening.end, between[-1].end).shared("command") if between else []
    first = scope.part(opening.start, opening.end)
    if not (commands or any(each.asks for each in between)) or not mentions(first):
        return None
    value = numbers(first.part(mentions(first)[-1].start, first.end))
    is_dropped = value.isdisjoint(numbers(scope.part(first.end, scope.end)))
    return first if is_dropped and value - given_numbers(scope) else None


def given_numbers(passage: Passage) -> set[Fraction]:
    return numbers(Passage.of(read(passage.reading.question[:_MEMORY])))


def is_last(sentence: Passage) -> bool:
    """Whether only checks, remarks and pleasantries follow it."""
    rest = own_sentences(sentence.part(sentence.end, sentence.reading.own_end))
    return all(map(_is_remark, rest))


def _is_remark(sentence: Passage) -> bool:
    content = sentence.content
    opening = sentence.within("remark")[:1]
    if opening and not any(map(str.isalpha, sentence.text[sentence.start : opening[0].start])):
        leads_on = sentence.within("so") or (content.startswith("If") and is_result(sentence))
        return not (leads_on and content.startswith(("If", "Because", "因为")))
    comments = bool(sentence.within("checking")) or is_on_method(sentence)
    return comments and not sentence.within("so")


def is_on_method(sentence: Passage) -> bool:
    """Whether it tells how the problem was solved, and does not end in a result."""
    last = mentions(sentence)[-1:] if sentence.within("on_method") else None
    return last is not None and not any(each.computed or is_stated(sentence, each) for each in last)


def is_conclusion(sentence: Passage) -> bool:
    """Whether it says "so" before a value, or sets one in bold."""
    found = mentions(sentence)
    if said := sentence.within("so"):
        return not found or found[-1].end > said[-1].start
    return any(clauses.is_bold(sentence, each) for each in found)


def is_result(sentence: Passage) -> bool:
    """Whether it works a value out, or repeats the one that was worked out last."""
    if any(each.computed for each in mentions(sentence)):
        return True
    result = clauses.last_result(sentence)
    return any(clauses.has_value(each, result) for each in mentions(sentence))


def is_statement(sentence: Passage) -> bool:
    """Whether it ends by saying what something is, as "The sum of these is 12" does."""
    stated = (each for each in mentions(sentence)[-1:] if is_stated(sentence, each))
    main = (each for each in stated if not is_subordinate(sentence, each.start))
    return any(clauses.ends_its_clause(sentence, each) for each in main)


def is_assertion(sentence: Passage) -> bool:
    """Whether it gives a value for its own sake, as "She sold 48" does, and not in passing."""
    return not mentions(sentence) or any(
        not sentence.after("postposition", each.end)
        and (is_stated(sentence, each) or not sentence.before("preposition", each.start))
        and _is_main(sentence, each.start)
        for each in mentions(sentence)
    )


def _is_main(sentence: Passage, at: int) -> bool:
    return bool(sentence.before("yielding", at)) or not is_subordinate(sentence, at)


def addresses_reader(sentence: Passage) -> bool:
    """Whether it speaks to the reader, or stands apart in brackets."""
    is_aside = sentence.within("reader") or _IN_BRACKETS.fullmatch(sentence.content)
    return bool(is_aside) or sentence.content.endswith(("!", ",", "~"))


def is_off_topic(sentence: Passage) -> bool:
    """Whether it shares no word with what came before it."""
    before = sentence.preceding(_MEMORY).content.lower()
    words = [each for each in content_words(sentence.content) if each[1:] or not each.isascii()]
    words = [each for each in words if not each.isdecimal()]
    is_long_enough = len(words) > 1 or (words and sentence.content.endswith("]"))
    return bool(is_long_enough) and not any(each in before for each in words)


def is_footer(sentence: Passage) -> bool:
    """Whether it is a line such as "Tokens used: 20", in a paragraph of its own."""
    is_apart = sentence.text.endswith(("\n\n", "---\n"), 0, sentence.start)
    return is_apart and bool(_FIELD.fullmatch(sentence.content)) and is_off_topic(sentence)


def adds_a_time(sentence: Passage) -> bool:
    """Whether it ends on a length of time in a problem with none: "We go on in 20 minutes." """
    last = mentions(sentence)[-1].quantity
    if not (last and last.unit and "time" in last.unit.kinds) or is_statement(sentence):
        return False
    earlier = f"{sentence.reading.question} {sentence.preceding(_MEMORY).content}"
    return "timing" not in vocabulary.find("questions", earlier)


def is_preliminary(sentence: Passage) -> bool:
    """Whether it only sets the problem up, supposes a value, or doubts one."""
    found = mentions(sentence)
    last = found[-1].start if found else sentence.end
    lead = sentence.within("so", end=last)
    said = sentence.within("preliminary", lead[-1].end if lead else None, last)
    if not (said and found):
        return bool(said)
    return not (found[-1].computed or sentence.within("yielding", said[-1].end, last))


def is_plan(sentence: Passage) -> bool:
    """Whether it names a step, and does not say what the step gives."""
    if "___" in sentence.content:
        return True
    steps = sentence.within("step")
    for each in mentions(sentence) if steps else ():
        if each.end > steps[-1].end and (each.computed or not each.quantity):
            return False
        is_main = _is_main(sentence, each.start)
        is_given = is_stated(sentence, each) or clauses.is_bold(sentence, each)
        if each.end > steps[0].end and is_main and is_given:
            return False
    return bool(steps)


def repeats(sentence: Passage) -> bool:
    """Whether all its numbers have come before, so that it may be only a remark on them."""
    return numbers(sentence) <= numbers(sentence.preceding(_MEMORY))


def is_unrelated_sum(sentence: Passage) -> bool:
    """Whether it is a bare sum that uses no earlier number, and so may be another problem."""
    is_a_sum = is_bare(sentence) and any(each.args for each in sentence.nodes)
    return is_a_sum and numbers(sentence).isdisjoint(numbers(sentence.preceding(_MEMORY)))


def is_bare(sentence: Passage) -> bool:
    return not any(map(str.isalpha, sentence.content))


def numbers(passage: Passage) -> set[Fraction]:
    return {each.value for node in passage.nodes for each in node.walk() if each.value is not None}
