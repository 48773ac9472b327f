"""Flags faults that can be found without a model."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from attrs import evolve

from cog_gen.curating.duplicates import NormalisedItem, bare, duplicate_links, groups
from cog_gen.curating.flags import ItemFlag, flag, read_flags
from cog_gen.curating.items import has_stray_key, right_letters
from cogcore.plugins.interfaces import Checker
from cogcore.scoring.scorer import Answered, Scorer, key_fault
from cogcore.types import Item, Reply, Turn

SOLUTION_FLAGS = ("false_step", "solution_misses_key", "solution_without_answer")

_QUOTED = 80
_RARELY_BY_CHANCE = 0.01
_FEWEST_KEYS = 12


def key_flag(item: Item, checker: Checker) -> ItemFlag | None:
    """Why no reply to this item can be checked."""
    if item.answer is None:
        return flag(item, "no_key")
    if has_stray_key(item):
        return flag(item, "bad_key", key=item.answer, letters=", ".join(item.options))
    fault = key_fault(checker, item)
    return flag(item, "unreadable_key", fault=fault) if fault else None


def content_flags(item: Item) -> Iterator[ItemFlag]:
    saying: dict[str, list[str]] = defaultdict(list)
    for letter, text in item.options.items():
        saying[bare(text)].append(letter)
    for letters in saying.values():
        if len(letters) > 1:
            yield flag(item, "repeated_options", letters=", ".join(letters))
    if item.options:
        expected = ascii_uppercase[: ascii_uppercase.index(max([*item.options, "B"])) + 1]
        if missing := [letter for letter in expected if letter not in item.options]:
            yield flag(item, "missing_options", letters=", ".join(missing))
    yield from read_flags(item.extra.get("translation_flags"))


def solution_flags(item: Item, scorer: Scorer) -> Iterator[ItemFlag]:
    """For a false step, or an answer that is not the key. An undecided answer gets no flag."""
    batch = [Answered.of(item, Reply(each.text)) for each in item.solutions]
    for number, pair in enumerate(zip(batch, scorer.verdicts(batch), strict=True), start=1):
        for code, details in _solution_faults(scorer.turn(*pair), scorer):
            yield evolve(flag(item, code, None, number=number, **details), solution=number)


def _solution_faults(turn: Turn, scorer: Scorer) -> Iterator[tuple[str, dict[str, object]]]:
    for step in [*(scorer.inspectors["false_step"](turn) or ())][:1]:
        words = turn.text[step.start : step.end][:_QUOTED]
        yield "false_step", {"words": words, "message": step.message}
    if turn.verdict and turn.verdict.status == "wrong":
        yield "solution_misses_key", {"extracted": turn.verdict.extracted, "key": turn.answer}
    elif turn.verdict and turn.verdict.status in ("unanswered", "truncated"):
        yield "solution_without_answer", {"words": turn.text[-_QUOTED:]}


def duplicate_flags(items: Sequence[Item]) -> tuple[dict[str, ItemFlag], dict[str, str]]:
    """By id: a flag for each likely duplicate, and for each exact copy the id of its original."""
    normalised = [NormalisedItem.of(item) for item in items]
    flags, copies = {}, {}
    for group in groups(len(items), duplicate_links(normalised)):
        seen: dict[str, Item] = {}
        keyed = {normalised[at].key: items[at] for at in reversed(group) if any(normalised[at].key)}
        for at in group:
            item, first = items[at], items[group[0]]
            original = seen.setdefault(_content_of(item), item)
            rival = next((each for key, each in keyed.items() if key != normalised[at].key), None)
            if original is not item:
                copies[item.id] = original.id
            elif rival and item.answer is not None and not _linked(item, rival):
                flags[item.id] = flag(item, "conflicting_keys", rival, id=rival.id)
            elif item is not first and not _linked(item, first):
                flags[item.id] = flag(item, "duplicate", first, id=first.id)
    return flags, copies


def lopsided_keys(items: Sequence[Item]) -> Iterator[str]:
    """A warning, if a chi-squared test says that chance would rarely spread the keys so."""
    # A translation repeats its source's key, and would count it twice.
    questions = {item.pair or (item.id,): item for item in items}.values()
    single = [item for item in questions if len(right_letters(item)) == 1 < len(item.options)]
    if len(single) < _FEWEST_KEYS:
        return
    from scipy.stats import chisquare

    found = Counter(item.answer for item in single)
    expected: dict[str, float] = defaultdict(float)
    for item in single:
        for letter in item.options:
            expected[letter] += 1 / len(item.options)
    letters = sorted(expected)
    test = chisquare([found[each] for each in letters], [expected[each] for each in letters])
    if test.pvalue < _RARELY_BY_CHANCE:
        spread = ", ".join(f"{letter} {found[letter]:,}" for letter in letters)
        yield (
            f"The right letters are lopsided ({spread}), so a model that favours a letter gains or "
            "loses by it. Measure with cog run --shuffle-options."
        )


def _content_of(item: Item) -> str:
    """Items that share this are exact copies."""
    content = item.question, item.options, item.answer, item.messages, item.solutions
    pupil = item.grade, item.language, item.curriculum, item.unit, item.term
    return repr((content, pupil, sorted(item.labels.items()), item.pair))


def _linked(one: Item, other: Item) -> bool:
    """A question that is all maths reads the same in both languages."""
    return one.pair is not None and one.pair == other.pair and one.language != other.language
