"""Reads a curriculum from YAML, with the files that it includes and extends."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from attrs import asdict, evolve

from cog_kg.curriculum.circular import reading_base_of
from cog_kg.curriculum.definition import CurriculumDefinition, PointInFile
from cog_kg.curriculum.schema import CurriculumFile, IncludedFile, Move, PointEntry
from cog_kg.faults import FaultList, Location, quoted, refusal
from cog_kg.skills import plugin_skills, skills
from cog_kg.yaml_reader import place_of, read_yaml, structured
from cog_notation import literal_phrase
from cogcore.curricula import BEYOND, is_beyond, load_curriculum
from cogcore.errors import UsageError
from cogcore.readers.language import detect_language, named_language
from cogcore.types import Curriculum, Point

SUFFIXES = (".yaml", ".yml")
NO_SOURCE = "none"
_FIND_A_POINT = "`cog kg show --search WORD` finds a point's id."
_FIND_A_SKILL = "`cog kg show --skills` lists them. For a new method, give the point `cues`."
_LONGEST_CUE = 100
_Points = dict[str, PointInFile]


def read_curriculum(path: str | Path) -> Curriculum:
    """Raises one `UsageError` that lists every fault."""
    faults = FaultList()
    definition = read_definition(Path(path), faults)
    if definition is None or faults:
        raise refusal(path, faults)
    return definition.curriculum()


def read_definition(path: Path, faults: FaultList) -> CurriculumDefinition | None:
    """As much as can be read."""
    file = read_yaml(CurriculumFile, path, faults)
    with reading_base_of(path):
        base = _base(file.extends, path.parent, faults) if file and file.extends else None
    if file is None or (file.extends and base is None):
        return None
    points = _points(file, base.entries if base else {}, path, faults)
    if not points and not faults:
        faults.add(Location(str(path)), "there are no points. Give `categories` or `extends`.")
    names = " ".join(each.point.name for each in points.values())
    language = named_language(file.language) or str(file.language)
    ignored_by_base = bool(base and base.ignores_unplaced and not file.unplaced_skills)
    return CurriculumDefinition(
        id=str(file.id or path.stem),
        name=str(file.name or file.id or path.stem),
        language=language or (base.language if base else detect_language(names)),
        place=Location(str(path)),
        entries=points,
        description=str(file.description),
        ignores_unplaced=file.unplaced_skills == "ignore" or ignored_by_base,
        bases=(base.place.file, *base.bases) if base else (),
    )


def _base(spec: str, folder: Path, faults: FaultList) -> CurriculumDefinition | None:
    path = folder / spec
    try:
        if path.suffix.lower() in SUFFIXES and path.is_file():
            return read_definition(path, faults)
        return CurriculumDefinition.of(load_curriculum(str(path if path.suffix else spec)))
    except UsageError as error:
        faults.add(place_of(spec), str(error))
        return None


def _points(
    file: CurriculumFile, base: Mapping[str, PointInFile], path: Path, faults: FaultList
) -> _Points:
    points = {id: PointInFile(each.point, each.place, inherited=True) for id, each in base.items()}
    parts = [*_included(file, path.parent, faults), (file, path)]
    if not base and (changes := [*file.drop, *(each for part, _ in parts for each in part.move)]):
        faults.add(place_of(changes), "`move` and `drop` need `extends`, such as extends: ccss.")
    elif base:
        _drop(points, file.drop, faults)
        for part, _ in parts:
            _move(points, part, file.drop, faults)
    for part, where in parts:
        for each in _new_points(part, str(where), faults):
            _add(points, each, faults)
    _add_cues(points, file.cues, faults)
    for id, each in points.items():
        _check_names(each, points, faults)
        if each.inherited and not points.keys() >= set(each.point.prerequisites):
            kept = tuple(filter(points.__contains__, each.point.prerequisites))
            points[id] = evolve(each, point=evolve(each.point, prerequisites=kept))
    return points


def _included(
    file: CurriculumFile, folder: Path, faults: FaultList
) -> Iterator[tuple[IncludedFile, Path]]:
    for name in dict.fromkeys(file.include):
        if not (folder / name).is_file():
            faults.add(place_of(name), f"the included file {folder / name} does not exist.")
        elif part := read_yaml(IncludedFile, folder / name, faults):
            yield evolve(part, source=part.source or file.source), folder / name


def _new_points(part: IncludedFile, file: str, faults: FaultList) -> Iterator[PointInFile]:
    for category in part.categories:
        for subfield in category.subfields:
            for written in subfield.points:
                if entry := structured(PointEntry, written, file, faults):
                    layers = {"category": category.name, "subfield": subfield.name}
                    values = asdict(evolve(entry, source=_source(entry, part))) | layers
                    point = Point(**{key: _plain(value) for key, value in values.items()})
                    names = (*entry.prerequisites, *entry.skills, *entry.cues)
                    yield PointInFile(point, place_of(written), {n: place_of(n) for n in names})
                elif isinstance(written, dict) and isinstance(id := written.get("id"), str):
                    # Its id is kept, so that the points that need it are not blamed too.
                    yield PointInFile(Point(str(id), "", 0), place_of(written))


def _plain(value: Any) -> Any:
    """Without the places that text from a file carries, and without repeats."""
    if isinstance(value, tuple | list):
        return tuple(dict.fromkeys(map(str, value)))
    return str(value) if isinstance(value, str) else value


def _source(entry: PointEntry | Move, part: IncludedFile) -> str:
    source = str(entry.source or part.source)
    return "" if source == NO_SOURCE else source


def _drop(points: _Points, ids: Collection[str], faults: FaultList) -> None:
    for id in dict.fromkeys(ids):
        if points.pop(id, None) is None:
            faults.unknown(place_of(id), "point to drop", id, points, _FIND_A_POINT)


def _move(points: _Points, part: IncludedFile, dropped: Collection[str], faults: FaultList) -> None:
    for id, move in (pair for moves in part.move for pair in moves.items()):
        if id in points:
            given = {k: _plain(v) for k, v in asdict(move, recurse=False).items() if v is not None}
            given["source"] = _source(move, part)
            point = evolve(points[id].point, **given)
            mentions = {name: place_of(name) for name in move.prerequisites or ()}
            points[id] = evolve(points[id], point=point, moved=place_of(id), mentions=mentions)
        elif id in dropped:
            faults.add(place_of(id), f"{quoted(id)} is both moved and dropped. Choose one.")
        else:
            faults.unknown(place_of(id), "point to move", id, points, _FIND_A_POINT)


def _add(points: _Points, new: PointInFile, faults: FaultList) -> None:
    id = new.point.id
    if is_beyond(id):
        faults.add(new.place, f"ids that start {quoted(BEYOND)} are reserved.")
    if (taken := points.setdefault(id, new)) is not new:
        advice = "List it under `drop` to replace it." if taken.inherited else "Rename one."
        faults.add(new.place, f"the id {quoted(id)} is taken ({taken.place}). {advice}")


def _add_cues(points: _Points, cues: Mapping[str, tuple[str, ...]], faults: FaultList) -> None:
    for id, phrases in cues.items():
        if not (old := points.get(id)):
            faults.unknown(place_of(id), "point", id, points, _FIND_A_POINT)
            continue
        point = evolve(old.point, cues=_plain((*old.point.cues, *phrases)))
        mentions = {**old.mentions, **{each: place_of(each) for each in phrases}}
        points[id] = evolve(old, point=point, mentions=mentions)


def _check_cue(cue: str, place: Location, faults: FaultList) -> None:
    if len(cue) > _LONGEST_CUE:
        faults.add(place, f"a cue is a phrase of at most {_LONGEST_CUE} characters.")
        return
    try:
        literal_phrase(cue)
    except ValueError:
        faults.add(place, f"the cue {quoted(cue)} has no word or number.")


def _check_names(each: PointInFile, points: _Points, faults: FaultList) -> None:
    for name, place in each.mentions.items():
        if name in each.point.skills and name not in skills() and name not in plugin_skills():
            faults.unknown(place, "skill", name, [*skills(), *plugin_skills()], _FIND_A_SKILL)
        if name in each.point.cues:
            _check_cue(name, place, faults)
        if name in each.point.prerequisites and name not in points:
            faults.unknown(place, "prerequisite", name, points, "Give a point's id.")
