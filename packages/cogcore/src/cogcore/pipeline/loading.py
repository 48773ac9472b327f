"""Builds a pipeline from its TOML file, collecting every mistake."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import evolve

from cogcore.errors import PluginError, UsageError, unknown_name
from cogcore.pipeline.nested_settings import leaves, points_into
from cogcore.pipeline.plan import Pipeline, PlannedStep
from cogcore.pipeline.state import EARLIER
from cogcore.pipeline.step import Settings, Step
from cogcore.pipeline.step_keys import SettingsReader
from cogcore.pipeline.substitution import Scope
from cogcore.pipeline.validation import Mistakes
from cogcore.plugins import registry
from cogcore.settings import Address
from cogcore.settings.structuring import reader
from cogcore.settings.toml_file import TomlFile

FORMAT_VERSION = 1

_TOP = ("format_version", "out", "notes", "vars", "steps")
_NAME = re.compile(r"\w[\w-]{0,59}")


class PipelineReader:
    """`variables` override the file's, and `shared` settings go to each step that has them."""

    def __init__(self, file: TomlFile, variables: Mapping[str, Any], shared: Settings) -> None:
        self.mistakes = Mistakes(file)
        self._file, self._given, self._shared = file, variables, shared
        self._tables = self._step_tables()
        self._scope = Scope(self._variables(), [_name_of(each) for each in self._tables])

    def read(self, out: Path | None) -> Pipeline:
        self._check_top()
        from_file = self._top("out", Path)
        self._scope.out = out or from_file or Path("runs", self._file.path.stem)
        notes = self._top("notes", str) or ""
        steps = (self._step(index, table) for index, table in enumerate(self._tables))
        return Pipeline(self._scope.out, tuple(filter(None, steps)), notes.strip())

    def _check_top(self) -> None:
        content = self._file.content
        if content.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
            raise UsageError(f"{self._file.path}: this cog reads format_version {FORMAT_VERSION}.")
        for key in content.keys() - set(_TOP):
            advice = "A step's settings go under its [[steps]], and shared values under [vars]."
            self.mistakes.add((key,), f"{unknown_name('key of a pipeline', key, _TOP)} {advice}")

    def _top(self, key: str, kind: type) -> Any:
        written = {name: cell for name, cell in self._file.content.items() if name == key}
        return self._reader((), None).table(written, {key: reader(kind)}).get(key)

    def _step_tables(self) -> list[dict[str, Any]]:
        tables = self._file.content.get("steps")
        if tables and isinstance(tables, list) and all(isinstance(each, dict) for each in tables):
            return tables
        self.mistakes.add(("steps",), "Start each step with a line [[steps]]. Give one or more.")
        return []

    def _variables(self) -> dict[str, Any]:
        from_file = self._file.content.get("vars", {})
        if not isinstance(from_file, dict):
            self.mistakes.add(("vars",), "'vars' should be a table, which starts with [vars].")
            return {}
        for name in self._given.keys() - from_file.keys():
            self.mistakes.add(("vars",), f"--set: {unknown_name('variable', name, from_file)}")
        return from_file | dict(self._given)

    def _step(self, index: int, table: dict[str, Any]) -> PlannedStep | None:
        at, name = ("steps", index), _name_of(table)
        for fault in self._name_faults(name) if "name" in table or "step" in table else ():
            self.mistakes.add((*at, "name"), fault, name)
        try:
            step = _load(table.get("step"))
        except UsageError as error:
            self.mistakes.add((*at, "step"), error, name)
            self._scope.earlier.setdefault(name, None)
            return None
        planned = self._read_step(at, table, step)
        outputs = _outputs(planned)
        self._scope.earlier.setdefault(name, outputs)
        return evolve(planned, outputs=outputs or {})

    def _read_step(self, at: Address, table: dict[str, Any], step: Step) -> PlannedStep:
        name = _name_of(table)
        read = self._reader(at, name)
        written = {key: cell for key, cell in table.items() if key not in ("name", "step")}
        settings = read.table(written, step.keys)
        for key in (key for key in step.required if (key,) not in read.places):
            self.mistakes.add(at, f"The setting '{key}' is missing.", name)
        return PlannedStep(
            name=name,
            kind=table["step"],
            step=step,
            settings=settings | {key: on for key, on in self._shared.items() if key in step.keys},
            folder=self._scope.out / name,
            outputs={},
            needs=self._needs(settings),
            places={key: (*at, *place) for key, place in ({(): ()} | read.places).items()},
        )

    def _reader(self, at: Address, step: str | None) -> SettingsReader:
        def refuse(place: Address, message: object) -> None:
            self.mistakes.add((*at, *place), message, step)

        return SettingsReader(self._scope, self._file.path.parent, self._given, refuse)

    def _needs(self, settings: Settings) -> dict[str, Path]:
        return {
            name: self._scope.out / name
            for name in self._scope.earlier
            if any(points_into(leaf.value, [self._scope.out / name]) for leaf in leaves(settings))
        }

    def _name_faults(self, name: str) -> Iterator[str]:
        # Some file systems ignore case.
        taken = {each.casefold() for each in (*self._scope.earlier, *self._scope.variables)}
        if not _NAME.fullmatch(name):
            yield "A name is up to 60 letters, digits, - and _. It also names the step's folder."
        elif name.casefold() == EARLIER:
            yield f"The folder '{EARLIER}' holds what is set aside. Choose another name."
        elif name.casefold() in taken:
            yield 'An earlier step or a variable has this name. Give it its own: name = "…".'


def _name_of(table: Mapping[str, Any]) -> str:
    return str(table.get("name", table.get("step", "")))


def _load(kind: object) -> Step:
    if not isinstance(kind, str):
        kinds = ", ".join(sorted(registry.installed().entries("steps")))
        raise UsageError(f'It needs a line such as step = "evaluate". Choose from: {kinds}.')
    step = registry.load("steps", kind)
    if not isinstance(step, Step):
        title = registry.installed().find("steps", kind).title
        raise PluginError(f"{title} is broken: it should be a cogcore.pipeline.Step.")
    return step


def _outputs(planned: PlannedStep) -> dict[str, Path] | None:
    """What is wrong with the settings is reported when they are checked."""
    with suppress(UsageError):
        if planned.has_required:
            named = planned.step.outputs(planned.settings)
            return {name: planned.folder / path for name, path in named.items()}
    return None
