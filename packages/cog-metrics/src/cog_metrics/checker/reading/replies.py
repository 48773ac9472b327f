"""Takes from a reply the part that can hold its answer, and tells whether it was cut off."""

import re
from collections.abc import Iterator
from itertools import pairwise

from attrs import frozen

from cog_metrics.checker import limits
from cog_metrics.checker.limits import UndecidableError
from cog_metrics.checker.reading import cues
from cog_metrics.checker.reading.passage import BOX, Passage, closing_braces, read_passage
from cogcore.reasoning import split_reasoning

_MOST_BLOCKS = 20
_ANSWER_TAG = re.compile(r"<(/?)answer>", re.IGNORECASE)
_THINK_OPEN = re.compile(r"<think(?:ing)?>", re.IGNORECASE)
_END_TOKEN = re.compile(r"<\|\w{1,20}\|>|</s>")
_MARKER = re.compile(
    r"\\boxed|[Aa]nswer(?: is|:|\*)|答案[是为：:]|答[：:]|故选|^A:|^#### \d", re.MULTILINE
)
_DANGLING = re.compile(
    r"(?:\b(?:to|the|an|and|or|of|is|are|we|by|with|for|from|that|then|need|get|gives|equals|be|so|into"
    r"|Step \d\d?|(?<=[a-z] )a)|[=+×÷(,:^]|\d ?[-/]|(?<![重主需])要|[是为把再先用得乘以加减和的等于在从及]|那么|第.步|步骤\d)\s*$"
)
_COMPLETE_ANYWAY = re.compile(
    r"(?:[对错确误能样等行直]的|(?:^|[填是:,])[大小等]于|[不,:]是|(?:is|be|[是为填:]) ?[=×]|^\s*.)\s*$"
)
_OPEN_GROUP = re.compile(r"[a-z}^_]\{[^{}\n]*$")
_ANSWERED = re.compile(r"(?:答案[是为:]|答:)[^\n。]{0,150}[\u3400-\u9fff](?<![是为])$")
_STEP = re.compile(r"^\W{0,8}(?:Step )?\d\d?[:.)]")
_EMPTY_ITEM = re.compile(r"^\d\. .*\n{1,2}\d\.\s*\Z", re.MULTILINE)
_TERMINATED = re.compile(r"[.。?)\]\"✓√]\s*$|\n\s*$")


@frozen
class Reply:
    blocks: tuple[Passage, ...]
    """What is between each pair of answer tags."""
    body: Passage | None
    """The visible text, unless answer tags make it beside the point."""
    cut_off: bool
    shortened: bool = False


def read_reply(response: str, *, cut_off: bool, ending_only: bool = False) -> Reply:
    """`ending_only` saves reading the working of a reply that marks one answer, at its end."""
    if len(response) > limits.REPLY_CHARACTERS:
        raise UndecidableError(f"The reply is over {limits.REPLY_CHARACTERS:,} characters long.")
    visible = _END_TOKEN.sub("", split_reasoning(response)[0])
    blocks = list(dict.fromkeys(_answer_blocks(visible, cut_off)))
    if blocks:
        share = limits.READ_CHARACTERS // min(len(blocks), _MOST_BLOCKS)
        read = (
            read_passage(_window(each, share), prose=" " in each) for each in blocks[-_MOST_BLOCKS:]
        )
        return Reply(tuple(read), None, cut_off=False)
    if not visible.strip():
        return Reply((), None, cut_off or _stops_while_thinking(response))
    window = _window(visible, limits.READ_CHARACTERS)
    read = _marked_ending(window) if ending_only else window
    finished = _before_open_box(read)
    body = read_passage(finished)
    unclosed = finished != read or bool(_OPEN_GROUP.search(read[-60:]))
    return Reply((), body, cut_off or unclosed or _breaks_off(body), read != window)


def _answer_blocks(text: str, cut_off: bool) -> Iterator[str]:
    opened: int | None = None
    for tag in _ANSWER_TAG.finditer(text, _last_correction(text)):
        if tag[1] and opened is not None and (block := text[opened : tag.start()].strip(" \n.…")):
            yield text[opened : tag.start()].strip() if block else block
        opened = None if tag[1] else tag.end()
    # A stop sequence may have swallowed the closing tag.
    if opened is not None and not cut_off and (rest := text[opened:].strip()):
        unfinished = _before_open_box(rest[:200]) != rest[:200] or _DANGLING.search(rest[-20:])
        yield from () if unfinished else (re.sub(r"</\w{0,6}$", "", rest),)


def _last_correction(text: str) -> int:
    """Where the reply withdraws its earlier answer blocks, if it does."""
    tags = list(_ANSWER_TAG.finditer(text))[-2 * _MOST_BLOCKS :]
    gaps = [(a.end(), b.start()) for a, b in pairwise(tags) if a[1] and not b[1]]
    corrections = (end for start, end in gaps if cues.REVISION.search(text[start:end][-300:]))
    return max(corrections, default=0)


def _stops_while_thinking(response: str) -> bool:
    return bool(_THINK_OPEN.search(response)) and not response.rstrip().lower().endswith(">")


def _window(text: str, size: int) -> str:
    """A model may give its answer and then ramble for longer than is read."""
    if len(text) <= size:
        return text
    last = max((marker.start() for marker in _MARKER.finditer(text)), default=len(text))
    start = max(0, min(last - size // 2, len(text) - size))
    window = text[start : start + size]
    # Half a number must not be read as a whole one.
    cut = re.search(r"[\s。]", window) if start else None
    if start and not cut:
        raise UndecidableError(f"The reply runs for over {size:,} characters without a break.")
    return window[cut.end() if cut else 0 :]


def _marked_ending(text: str) -> str:
    first = _MARKER.search(text)
    if first is None:
        return text
    # A box may be inside displayed maths, which a blank line cannot be.
    start = text.rfind("\n\n" if first[0] == "\\boxed" else "\n", 0, first.start())
    return text[start + 1 :] if "\n" not in text[first.end() :].rstrip("\n\\]$. ") else text


def _before_open_box(text: str) -> str:
    boxes = list(BOX.finditer(text))
    if not boxes or closing_braces(text).get(boxes[-1].end(), 0) is not None:
        return text
    return text[: boxes[-1].start()]


def _breaks_off(body: Passage) -> bool:
    """Whether it looks cut off, for replies that come without the reason why they ended."""
    ending = body.text[-200:]
    if body.boxes and body.boxes[-1].end >= len(body.text.rstrip()):
        return False
    if _EMPTY_ITEM.search(ending):
        return True
    if _ANSWERED.search(ending):
        return False
    if _DANGLING.search(ending[-20:]) and not _COMPLETE_ANYWAY.search(ending[-20:]):
        return True
    if _TERMINATED.search(ending[-20:]):
        return False
    *earlier, last = re.split(r"[。?\n]|\.(?!\d)", ending)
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
