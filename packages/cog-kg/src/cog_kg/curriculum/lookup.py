"""Finds a curriculum's points by what people know of them, and what each builds on."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from itertools import chain

from cog_kg.curriculum.beyond import taught
from cog_kg.curriculum.topics.index import TopicIndex
from cogcore.errors import UsageError
from cogcore.types import Curriculum, Point


def meant_by(curriculum: Curriculum, name: str) -> list[Point]:
    """By id; else by name, standard or skill, which several points may share; else by topic."""
    wanted, points, named = name.casefold().strip(), taught(curriculum), curriculum.named(name)
    found = [point for point in points if point.id.casefold() == wanted] or [
        point for point in points if point in named or wanted in point.skills
    ]
    close = get_close_matches(wanted, [point.id for point in points], n=1, cutoff=0.8)
    is_cut_short = any(id.startswith(wanted) for id in close)
    if not (found := found or ([] if is_cut_short else of_topic(curriculum, name))):
        close += [point.id for point in search(points, name)]
        hint = f"Did you mean '{close[0]}'?" if close else "Look for it with --search."
        raise UsageError(f"No point has the id, name or standard '{name}'. {hint}")
    return found


def of_topic(curriculum: Curriculum, name: str) -> list[Point]:
    """The points that an everyday name such as "Percentage" stands for, if it is understood."""
    match = TopicIndex(curriculum).match(name)
    return list(dict.fromkeys(chain(*match.topics))) if match.is_sure else []


def search(points: Collection[Point], query: str) -> list[Point]:
    """The points that hold every word of the query, those that are named so first."""
    words = query.casefold().split()
    found = [point for point in points if _holds(words, _everything(point))]
    return sorted(found, key=lambda each: (not _holds(words, each.name + each.id), each.grade))


def prerequisite_chain(points: Mapping[str, Point], id: str) -> list[tuple[Point, int]]:
    """Everything that a point builds on, with how many steps back it is, the nearest first."""
    # A guard asks this of a live reply, and building the whole graph takes longer than grading.
    steps, waiting = {id: 0}, [id]
    for reached in waiting:
        needs = (each for each in points[reached].prerequisites if each in points)
        for need in [each for each in needs if each not in steps]:
            steps[need] = steps[reached] + 1
            waiting.append(need)
    found = [(points[each], count) for each, count in steps.items() if count]
    return sorted(found, key=lambda link: (link[1], -link[0].grade, link[0].id))


def _holds(words: Collection[str], text: str) -> bool:
    return all(word in text.casefold() for word in words)


def _everything(point: Point) -> str:
    texts = point.id, point.name, point.standard, point.description, point.subfield
    return " ".join((*texts, *point.skills, *point.cues, *point.terms))
