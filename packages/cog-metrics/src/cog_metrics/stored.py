"""Reads a run's results, and its curricula, in little time and memory."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from cattrs import BaseValidationError, Converter

from cog_metrics.grouping import grouped
from cogcore.curricula import earlier_pep, load_curriculum
from cogcore.errors import CogError, UsageError
from cogcore.files import ITEMS, RESULTS
from cogcore.runs.folder import RunFolder
from cogcore.types import Curriculum, PointUse, Result
from cogcore.types.rows import Row, from_row


class Cell(NamedTuple):
    """One model on one task: what a score is about."""

    model: str
    task: str


def load_results(run: RunFolder) -> list[Result]:
    """Without spans of evidence, so that equal parts are one object and a large run fits."""
    structure = _sharing_converter().get_structure_hook(Result)
    try:
        return [structure(row, Result) for row in run.result_rows()]
    except (BaseValidationError, LookupError, TypeError, ValueError, ArithmeticError) as error:
        raise UsageError(
            f"{run.path / RESULTS} is damaged ({error!r}). Make it again with: cog score {run.path}"
        ) from error


def _sharing_converter() -> Converter:
    @cache
    def point(*fields: tuple[str, Any]) -> PointUse:
        return from_row(dict(fields), PointUse)

    def points(rows: list[Row], _: Any) -> tuple[PointUse, ...]:
        return shared(*[point(*(row | {"evidence": ()}).items()) for row in rows])

    @cache
    def shared(*values: Any) -> tuple[Any, ...]:
        return values

    def names(texts: list[str], _: Any = None) -> tuple[str, ...]:
        return shared(*texts)

    @cache
    def mapping(*pairs: tuple[str, Any]) -> Row:
        return dict(pairs)

    hooks: dict[Any, Callable[[Any, Any], Any]] = {
        Mapping[str, str]: lambda row, _: mapping(*row.items()),
        tuple[str, ...]: names,
        tuple[tuple[str, ...], ...]: lambda lists, _: tuple(map(names, lists)),
        tuple[PointUse, ...]: points,
    }
    converter = Converter(detailed_validation=False)
    converter.register_structure_hook(str, lambda text, _: sys.intern(text))
    converter.register_structure_hook_factory(hooks.__contains__, lambda kind: hooks[kind])
    return converter


def by_cell(results: Iterable[Result]) -> dict[Cell, list[Result]]:
    cells = grouped(results, lambda result: (result.model, result.task))
    return {Cell(*cell): rows for cell, rows in cells.items()}


def answered(results: Iterable[Result]) -> list[Result]:
    """A failed request says nothing about the model."""
    return [result for result in results if result.status != "error"]


def load_curricula(run: RunFolder, ids: Iterable[str]) -> dict[str, Curriculum]:
    """Those of the ids that can still be loaded: a custom file may have moved or broken since."""
    fullest = fullest_ids(ids)
    wanted = set(fullest.values())
    found: dict[str, Curriculum] = {}
    edition = earlier_pep(run.manifest().get("versions", {}))
    for spec in _curriculum_specs(run, wanted):
        with suppress(CogError, OSError):
            curriculum = load_curriculum(spec, edition)
            found.setdefault(spec if spec in wanted else fullest.get(curriculum.id, ""), curriculum)
        if wanted <= found.keys():
            break
    return {id: found[full] for id, full in sorted(fullest.items()) if full in found}


def fullest_ids(ids: Iterable[str]) -> dict[str, str]:
    """Results under `ccss+ngss` say `ccss` if they show no science, and still belong together."""
    ordered = sorted(set(ids) - {""}, key=lambda id: (len(id), id))
    longest = {id.partition("+")[0]: id for id in ordered}
    return longest | {id: longest[id.partition("+")[0]] for id in ordered}


def _curriculum_specs(run: RunFolder, ids: set[str]) -> Iterator[str]:
    if chosen := (run.manifest()["settings"].get("scoring") or {}).get("curriculum"):
        yield chosen
        return
    yield from sorted(ids)
    yield from {row.get("curriculum") or "" for row in run.rows(ITEMS)} - {""}
