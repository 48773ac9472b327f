"""From the metrics that a user gives, or that a run folder lists, to what is measured."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from attrs import evolve, field, frozen
from cattrs import BaseValidationError

from cog_metrics.custom.earlier_values import with_stored_values
from cog_metrics.custom.function import FROM_PACKAGE, Definition, MetricFunction, unwrapped
from cog_metrics.custom.measuring import measured_lines
from cog_metrics.custom.validation import definition_fault
from cog_metrics.metrics import finding_share
from cogcore.errors import PluginError, UsageError
from cogcore.plugins import registry
from cogcore.plugins.registry import Registered
from cogcore.plugins.user_files import Files, file_and_name, names_file
from cogcore.runs.folder import RunFolder
from cogcore.types import Metric
from cogcore.types.rows import Row, from_row, to_row

MetricSpec = str | Callable[..., Any]
"""A registered name, `FILE.py:FUNCTION`, or a function."""

_PASS_AT_K = re.compile(r"(?<=^acc)_pass@[1-9]\d*$|(?<=^ca)_pass@[1-9]\d*$")


@frozen
class Chosen:
    names: Mapping[MetricSpec, str] = field(factory=dict)
    """What each spec is called in the scores."""
    bounds: Mapping[str, tuple[float, float]] = field(factory=dict)
    functions: tuple[MetricFunction, ...] = ()

    @property
    def definitions(self) -> list[Row]:
        return [to_row(each.definition) for each in self.functions]

    def measured(self, lines: Iterable[bytes], run: RunFolder) -> Iterable[bytes]:
        lines = with_stored_values(lines, run, self.definitions)
        return measured_lines(lines, self.functions, run) if self.functions else lines


def choose(specs: Iterable[MetricSpec], kinds: Iterable[str] = ()) -> Chosen:
    """Loads and checks each. A function that is given may also be referred to by its name.

    `kinds` are those of the inspectors in use, each of which is a metric too.
    """
    known, distinct = registry.installed().entries("metrics"), dict.fromkeys(specs)
    files, shares = Files(), {kind: finding_share(kind) for kind in kinds if kind not in known}
    from_file = cache(partial(_from_file, files))
    found: dict[MetricSpec, Metric | MetricFunction] = {
        spec: from_file(*_resolved(spec)) if isinstance(spec, str) else _given(spec)
        for spec in distinct
        if callable(spec) or names_file(spec)
    }
    given = _by_name([each for each in found.values() if isinstance(each, MetricFunction)], known)
    for name in (str(spec) for spec in distinct if spec not in found):
        found[name] = (
            given.get(name) or shares.get(name) or registered_metric(_PASS_AT_K.sub("", name))
        )
    names, bounds, functions = {}, {}, {}
    for spec, each in found.items():
        if isinstance(each, MetricFunction):
            names[spec] = name = each.definition.name
            bounds[name], functions[name] = each.definition.bounds, each
        else:
            names[spec], bounds[str(spec)] = str(spec), each.bounds
    return Chosen(names, bounds, tuple(functions.values()))


def registered_metric(name: str, found: Registered | None = None) -> Metric | MetricFunction:
    try:
        found = found or registry.installed().find("metrics", name)
    except UsageError as error:
        raise type(error)(f"{error} A function of yours is FILE.py:FUNCTION.") from None
    target, title = found.load(), found.title
    if isinstance(target, Metric):
        if fault := definition_fault(target):
            raise PluginError(f"{title} is broken: {fault}.")
        return target
    function = MetricFunction.of(target, name, FROM_PACKAGE + found.package, title)
    description = function.definition.description or found.entry.summary
    return evolve(function, definition=evolve(function.definition, description=description))


def stored_definitions(settings: Row) -> dict[str, Definition]:
    """Of the functions whose values a run holds, by name."""
    try:
        definitions = [from_row(row, Definition) for row in settings.get("metric_functions", ())]
    except (BaseValidationError, TypeError) as error:
        raise UsageError("The metric_functions in run.json are damaged.") from error
    return {each.name: each for each in definitions}


def is_installed(settings: Row, name: str) -> bool:
    """Whether a name from a run folder is of an installed metric. No file of a user's ever is."""
    definition = stored_definitions(settings).get(name)
    if names_file(name) or (definition and not definition.installed):
        return False
    return _PASS_AT_K.sub("", name) in registry.installed().entries("metrics")


def _resolved(spec: str) -> tuple[Path, str]:
    file, name = file_and_name(spec)
    return Path(file).expanduser().resolve(), name


def _from_file(files: Files, path: Path, name: str) -> MetricFunction:
    shown = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    function, title = files.load(f"{shown}:{name}"), f"The metric {shown}:{name}"
    if isinstance(function, Metric):
        raise UsageError(
            f"{title} is a Metric, which needs a package: see docs/plugins.md. "
            "From a file, give a function of one reply."
        )
    return MetricFunction.of(function, name, f"{path.name}:{name}", title)


def _given(function: Callable[..., Any]) -> MetricFunction:
    inner = unwrapped(function)
    name = getattr(inner, "__name__", type(inner).__name__).strip("<>")
    return MetricFunction.of(function, name, "Python", f"The metric '{name}'")


def _by_name(
    functions: Iterable[MetricFunction], known: Mapping[str, Registered]
) -> dict[str, MetricFunction]:
    """One may stand in for a package's metric, as while that is being written."""
    named: dict[str, MetricFunction] = {}
    for each in functions:
        name = each.definition.name
        built_in = name in known and known[name].built_in
        if built_in or named.setdefault(name, each) is not each:
            owner = "a built-in metric" if built_in else "another function"
            raise UsageError(f"{each.title} has the name of {owner}. Rename it.")
    return named
