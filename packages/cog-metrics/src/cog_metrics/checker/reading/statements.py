"""Offers the parts of a reply that may state its answer, the most binding first."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal

from attrs import frozen

from cog_metrics.checker.reading import cues
from cog_metrics.checker.reading.markers import box_spans, cue_spans
from cog_metrics.checker.reading.passage import Passage
from cog_metrics.checker.reading.sentences import Span, sentence_spans

_MOST_SENTENCES = 40
_DECORATION = re.compile(r"[\s#>*\-(【\[]{0,12}(?:\d\d?[.)] )?")
_RESULT = re.compile(r"[=≈]|\b(?:is|are|gets?|gives?|makes?|leaves?)\b[^.]{0,12}\d|[得是为共]")
_BARE = re.compile(
    r"\s*(?:[-$£€¥]?\d[\d.,/ ]{0,20}%?(?: ?[^\W\d]{1,12}){0,2}|\(?[A-H]{1,4}(?:\).{0,40})?)[.。]?\s*"
)
_NEXT_OPTION = re.compile(r"(?:^|\s)\(?B[.):、]", re.MULTILINE)
_NEW_QUESTION = re.compile(
    r"^[ #]{0,5}(?:Question|Q|Problem|Exercise|问题|题目|练习) ?\d{0,2} ?:", re.MULTILINE
)
_CASE = r"(?:\b(?:[Ii]f|[Oo]therwise)\b|如果|否则)[^.。;]{0,80}(?:answer is|答案[是为])"
_TWO_CASES = re.compile(rf"{_CASE}[^.。;]{{1,30}}[.。;]\s?{_CASE} ?$")
_SETS_UP = re.compile(r"\s*(?:First,|Suppose|We are given|Given:|已知|首先,?|假设)[^=,]{1,80}")

Role = Literal["working", "aside", "closing"]


@frozen(slots=False)
class Statement:
    reply: Passage
    span: Span
    marked: bool
    """The reply calls it the answer, or boxes something in it."""

    @cached_property
    def passage(self) -> Passage:
        return self.reply.cut(*self.span)

    def quotes(self, text: str) -> bool:
        """Whether it and the rest of its line are this text, give or take spaces."""
        line = self.reply.text[self.span.start : self.span.start + 2 * len(text) + 20]
        said = line if "\n" in text else line.partition("\n")[0]
        return (
            _squeezed(said) == _squeezed(text) != ""
            and self.span.end <= self.span.start + len(said) + 1
        )

    @property
    def is_one_case(self) -> bool:
        """As in "If the ends count, the answer is 42. If not, the answer is 40"."""
        before = self.reply.text[max(0, self.span.start - 240) : self.span.start]
        return self.marked and bool(_TWO_CASES.search(before))

    @property
    def concludes(self) -> bool:
        return self.marked or bool(cues.SO.search(self.passage.text))


def _squeezed(text: str) -> str:
    # The space in 2 1/2 means something.
    return re.sub(r"(?<!\d)\s|\s(?!\d)", "", text).rstrip(".。")


def statements(reply: Passage, *, cut_off: bool) -> Iterator[Statement]:
    """Stops where the reply has taken back or never reached an answer."""
    text = reply.text
    sentences = sentence_spans(text)
    marked = _marked(reply, sentences)
    if marked and (another := _NEW_QUESTION.search(text, marked[0].end)):
        # The model has answered, and gone on to make up a question of its own.
        yield from statements(reply.cut(0, another.start()), cut_off=False)
        return
    for span in reversed(marked[-_MOST_SENTENCES:]):
        revised = _revision(text, [each for each in sentences if each.start >= span.end])
        yield from _unmarked(reply, revised, cut_off)
        if revised and (cut_off or _retracts(text, revised)):
            return
        if not (cut_off and _is_open(reply, span)):
            yield Statement(reply, span, marked=True)
    yield from _unmarked(reply, sentences, cut_off)


def _marked(reply: Passage, sentences: Sequence[Span]) -> list[Span]:
    boxed = list(box_spans(reply, sentences))
    cued = list(cue_spans(reply.text, sentences))[-_MOST_SENTENCES:]
    # A box says more exactly what the answer is than the cue before it.
    spans = boxed + [span for span in cued if not reply.cut(*span).boxes]
    if not spans and len(sentences) > 1 and _opens_with_answer(reply.text, sentences):
        return [sentences[0]]
    return sorted(spans, key=lambda span: (span.end, span.start))


def _opens_with_answer(text: str, sentences: Sequence[Span]) -> bool:
    rest = text[sentences[0].end :]
    explained = re.search(r"[A-Za-z]{3}|[\u3400-\u9fff]", rest) and not cues.SO.search(rest)
    lists_options = text.lstrip(" (").startswith("A") and _NEXT_OPTION.search(rest)
    return bool(_BARE.fullmatch(text, *sentences[0]) and explained and not lists_options)


def _is_open(reply: Passage, span: Span) -> bool:
    """Cut off after "The answer is 12", the reply may have been writing 125."""
    ending = reply.text[span.start :].rstrip(" ")
    return span.end == len(reply.text) and not reply.cut(*span).boxes and ending[-1:] not in "。.\n"


def _revision(text: str, following: Sequence[Span]) -> Sequence[Span]:
    for index, span in enumerate(following):
        if cues.REVISION.search(text, *span):
            checks = cues.CHECK.search(text, span.start, span.end + 40)
            if not checks or cues.RETRACTION.search(text, *span):
                return following[index:]
    return ()


def _retracts(text: str, revised: Sequence[Span]) -> bool:
    start, end = revised[0].start, revised[-1].end
    return bool(
        cues.RETRACTION.search(text, start, end) and not cues.CONFIRMATION.search(text, start, end)
    )


def _unmarked(reply: Passage, sentences: Sequence[Span], cut_off: bool) -> Iterator[Statement]:
    text, sentences = reply.text, sentences[-_MOST_SENTENCES:]
    roles = list(zip(sentences, _roles(text, sentences), strict=True))
    working = [span for span, role in roles if role == "working"]
    if cut_off and (not working or working[-1] == sentences[-1]):
        yield from (Statement(reply, span, marked=False) for span in _repeated(text, working[:-1]))
        return
    for span in reversed(working):
        if _is_unfinished(text[span.start : span.end]):
            return
        yield Statement(reply, span, marked=False)
    if not cut_off:
        asides = [span for span, role in roles if role == "aside"]
        yield from (Statement(reply, span, marked=False) for span in reversed(asides))


def _repeated(text: str, sentences: Sequence[Span]) -> list[Span]:
    """A model that loops on its conclusion until it is cut off has still reached one."""
    said = [text[start:end].strip() for start, end in sentences]
    repeats = [span for span, each in zip(sentences, said, strict=True) if said.count(each) > 1]
    return [span for span in repeats[-3:] if cues.SO.match(text[span.start : span.end].strip())][
        -1:
    ]


def _is_unfinished(sentence: str) -> bool:
    if _SETS_UP.fullmatch(sentence) and not cues.SO.search(sentence):
        return True
    plan = cues.PLAN.search(sentence)
    unmet = (
        plan
        and not _RESULT.search(sentence, plan.end())
        and not cues.SO.search(sentence, plan.end())
    )
    gives_up = cues.GIVING_UP.search(sentence) and not re.search(r"\d|\b[A-H]\b|[A-H]、", sentence)
    return bool(unmet and not re.search(r"[:,] ?\S{0,3}\d[^,]{0,12}$", sentence)) or bool(gives_up)


def _roles(text: str, sentences: Sequence[Span]) -> Iterator[Role]:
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


def _digresses(sentence: str) -> bool:
    opens = cues.CHECK.search(sentence[:60]) or cues.ASIDE_HEADING.match(sentence)
    return bool(opens) and not cues.REJECTION.search(sentence)


def _resumes(sentence: str) -> bool:
    concludes = cues.SO.match(sentence) and not cues.CONFIRMATION.search(sentence)
    return bool(concludes or cues.RETRACTION.search(sentence) or cues.REJECTION.search(sentence))


def _has_main_clause(sentence: str) -> bool:
    """ "If each box holds 6, there are 24" is working; with "would" it is a what-if."""
    conditional = re.match("(?i)if|because|如果", sentence) and re.search(",|then|那么", sentence)
    return bool(conditional) and not re.search(
        r"would|you (?:want|like|wish)|就会|你|[要把改换]", sentence
    )


def _is_closing(sentence: str) -> bool:
    pleasantry = cues.PLEASANTRY.search(sentence[:40]) and not re.search(
        r"[=≈]|\b(?:is|are) \$?\d|[是为]\d", sentence
    )
    return sentence.rstrip().endswith("?") or bool(pleasantry and not cues.SO.match(sentence))
