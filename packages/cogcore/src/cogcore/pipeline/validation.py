"""Validates every step before any runs, and lists the mistakes with their places."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from attrs import define, field

from cogcore.backend import build_backend
from cogcore.errors import UsageError
from cogcore.pipeline.inputs import Inputs
from cogcore.pipeline.nested_settings import leaves, without
from cogcore.pipeline.plan import PlannedStep
from cogcore.pipeline.step import Settings
from cogcore.plugins import registry
from cogcore.settings import Address
from cogcore.settings.toml_file import TomlFile
from cogcore.terminal import printable

Probe = Callable[[PlannedStep, Settings], list[str]]
"""The faults that a step would have with these settings."""


@define
class Mistakes:
    file: TomlFile
    _found: list[tuple[int, str]] = field(factory=list, init=False)

    def __len__(self) -> int:
        return len(self._found)

    def add(self, address: Address, message: object, step: str | None = None) -> None:
        line = self.file.line(address)
        parts = self.file.path, line and f"line {line}", step and f"step '{step}'"
        place = ", ".join(str(part) for part in parts if part)
        self._found.append((line or 0, f"{place}: {message}".replace("\n", "\n    ")))

    def raise_any(self) -> None:
        lines = [text for _, text in sorted(dict.fromkeys(self._found), key=lambda each: each[0])]
        if lines:
            count = "a mistake" if len(lines) == 1 else f"{len(lines)} mistakes"
            opening = f"The pipeline has {count}, so nothing was run."
            raise UsageError(printable("\n  ".join([opening, *lines])))


def check_settings(planned: PlannedStep, mistakes: Mistakes) -> None:
    """Validates each setting on its own, and then their combination."""
    known = set()
    for address, fault in _faults_of_each_setting(planned):
        mistakes.add(_place(planned, address), fault, planned.name)
        known.add(fault)
    _check_combination(planned, _conflicts, mistakes, known)


def check_api_keys(planned: PlannedStep, mistakes: Mistakes) -> None:
    _check_combination(planned, _missing_api_keys, mistakes, known=set())


def _faults_of_each_setting(planned: PlannedStep) -> Iterator[tuple[Address, str]]:
    with suppress(UsageError):  # The check of the combination reports it.
        inputs = Inputs(planned.step, planned.settings, planned.needs.values())
        for leaf in leaves(inputs.settings):
            try:
                list(inputs.of_leaf(leaf))
            except UsageError as error:
                yield leaf.address, str(error)


def _check_combination(
    planned: PlannedStep, probe: Probe, mistakes: Mistakes, known: set[str]
) -> None:
    faults = probe(planned, planned.settings) if planned.has_required else []
    for fault in faults:
        if not any(each in fault for each in known):
            address = _cause(planned, probe, set(faults) - {fault})
            mistakes.add(_place(planned, address), fault, planned.name)


def _conflicts(planned: PlannedStep, settings: Settings) -> list[str]:
    faults: list[str] = []
    for part in planned.step.check, planned.step.outputs:
        with _collecting(faults):
            part(settings)
    with _collecting(faults):
        inputs = Inputs(planned.step, settings, planned.needs.values())
        with _collecting(faults):
            list(inputs.scoring_versions())
        for model in inputs.models():
            with _collecting(faults):
                registry.load("backends", model.backend)
                if not inputs.is_pending(model.name):
                    build_backend(model)
    return list(dict.fromkeys(faults))


def _missing_api_keys(planned: PlannedStep, settings: Settings) -> list[str]:
    faults: list[str] = []
    with suppress(UsageError):
        for model in Inputs(planned.step, settings, planned.needs.values()).models():
            with suppress(UsageError):
                backend = build_backend(model)
                with _collecting(faults, f"{model.spec}: "):
                    backend.check_key()
    return faults


def _cause(planned: PlannedStep, probe: Probe, others: set[str]) -> Address:
    """Finds the setting that causes a fault, by removing each in turn, innermost first."""
    written = [leaf.address for leaf in leaves(planned.settings)]
    whole = {address[:length]: 0 for address in written for length in range(len(address), 0, -1)}
    # A model's table goes whole or not at all, since it means nothing without its `model`.
    kept = {(key,) for key in planned.step.required}
    removable = (each for each in whole if each not in kept and each[1:][-1:] != ("model",))
    for address in sorted(removable, key=lambda each: ("model" in str(each[0]), -len(each))):
        if set(probe(planned, without(planned.settings, address))) <= others:
            return address
    return ()


def _place(planned: PlannedStep, address: Address) -> Address:
    starts = (address[:length] for length in range(len(address), -1, -1))
    return next(planned.places[start] for start in starts if start in planned.places)


@contextmanager
def _collecting(faults: list[str], opening: str = "") -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        faults.append(f"{opening}{error}")
