"""Reads a choice that is given by an option's text or value."""

import re
from collections.abc import Iterator, Mapping, Set

from attrs import evolve, frozen

from cog_metrics.checker.keys.assertions import Said, asserted
from cog_metrics.checker.keys.families import any_of
from cog_metrics.checker.keys.marking import Key, Marking, Reading
from cog_metrics.checker.keys.several import listed_values
from cog_metrics.checker.keys.single import Single
from cog_metrics.checker.keys.words import Words
from cog_metrics.checker.reading.statements import Statement

_HAS_WORDS = re.compile(r"[A-Za-z]{2}|[\u3400-\u9fff]")


@frozen
class Option:
    text: str
    """In plain notation."""
    key: Key | None


def chose(letters: Set[str], right: frozenset[str]) -> Reading:
    return Reading(", ".join(sorted(letters)), letters == right)


def copied(statement: Statement, options: Mapping[str, Option]) -> str | None:
    """The option that a stated answer gives word for word, unless its text is a letter too."""
    if not statement.marked and statement.span != (0, len(statement.reply.text)):
        return None
    same = [letter for letter, option in options.items() if statement.quotes(option.text)]
    return same[0] if len(same) == 1 and options[same[0]].text not in options else None


def by_text(
    right: frozenset[str], options: Mapping[str, Option], statement: Statement, marking: Marking
) -> Reading | None:
    keys = [options[letter].key for letter in right]
    if len(keys) > 1 and all(isinstance(key, Single) for key in keys):
        return _by_values(right, options, statement, marking)
    own = keys[0] if len(keys) == 1 else None
    is_value = isinstance(own, Single) and not own.wanted.words
    if not is_value and (quoted := _quoted(options, statement)):
        return chose(quoted, right)
    reading = own.read(statement, marking) if own else None
    if reading and reading.right:
        return _unless_ambiguous(reading, min(right), options, statement, marking)
    if reading and isinstance(own, Words):
        return evolve(reading, right=False, reason=None)
    return reading


def _unless_ambiguous(
    reading: Reading,
    letter: str,
    options: Mapping[str, Option],
    statement: Statement,
    marking: Marking,
) -> Reading:
    """Options may differ only in form or order, as 1/2 and 2/4 do."""
    if _squeezed(reading.extracted) != _squeezed(options[letter].text):
        for name, option in options.items():
            other = option.key.read(statement, marking) if option.key and name != letter else None
            if other and other.right:
                return evolve(reading, right=None, reason=f"It fits both {letter} and {name}.")
    return evolve(reading, extracted=letter)


def _by_values(
    right: frozenset[str], options: Mapping[str, Option], statement: Statement, marking: Marking
) -> Reading | None:
    values = {name: each.key for name, each in options.items() if isinstance(each.key, Single)}
    letters = {
        next((name for name, key in values.items() if key.accepts(each.mention, marking)), "?")
        for each in listed_values(statement, values[min(right)].wanted, len(right), marking)
    }
    return chose(letters, right) if letters else None


def _quoted(options: Mapping[str, Option], statement: Statement) -> set[str]:
    claim = asserted(statement, list(_quotations(options, statement.passage.text)))
    if claim is None or claim.negated:
        return set()
    return {str(each.meaning) for each in (claim.said, *claim.rivals)}


def _quotations(options: Mapping[str, Option], text: str) -> Iterator[Said]:
    worded = {each.text: name for name, each in options.items() if _HAS_WORDS.search(each.text)}
    letters = {_squeezed(spelling): name for spelling, name in worded.items()}
    for match in any_of(worded).finditer(text) if worded else ():
        if letter := letters.get(_squeezed(match[1])):
            yield Said(letter, *match.span())


def _squeezed(text: str) -> str:
    return "".join(text.lower().split())
