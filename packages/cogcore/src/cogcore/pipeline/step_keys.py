"""Reads one step's keys, and remembers where each was written."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from attrs import define, field

from cogcore.errors import UsageError, unknown_name
from cogcore.pipeline.step import Keys, Settings, Tables
from cogcore.pipeline.substitution import Scope, names_in
from cogcore.settings import Address
from cogcore.settings.converter import setting_name
from cogcore.settings.paths import resolve_paths
from cogcore.settings.structuring import mistakes_in


@define
class SettingsReader:
    scope: Scope
    folder: Path
    """Where paths start, unless they come from a variable that was `given` from outside."""
    given: Collection[str]
    refuse: Callable[[Address, object], None]
    places: dict[Address, Address] = field(factory=dict)
    """From a setting's address to the one that it has in the file, which may be spelt otherwise."""

    def table(self, written: Mapping[str, Any], keys: Keys, at: Address = ()) -> Settings:
        """Leaves out whatever is refused."""
        settings: Settings = {}
        for key, value in written.items():
            place = (*self.places.get(at, ()), key)
            try:
                name = setting_name(key, keys)
                if name not in keys:
                    raise unknown_name("setting", key, keys)
                if (*at, name) in self.places:
                    raise UsageError(f"The setting '{key}' is given twice, under two spellings.")
                self.places[*at, name] = place
                settings[name] = self._value(key, value, keys, (*at, name))
            except UsageError as error:
                self.refuse(place, _advice(key, error))
        return settings

    def _value(self, key: str, value: Any, keys: Keys, at: Address) -> Any:
        name = str(at[-1])
        reader = keys[name]
        folder = Path() if names_in(value) & {*self.given} else self.folder
        if callable(reader):
            value = resolve_paths(name, self.scope.filled(value), folder)
            try:
                return resolve_paths("", reader(value), folder)
            except ValueError as error:
                mistakes = mistakes_in(error, (), key, "setting")
                raise UsageError("\n".join(each.message for each in mistakes)) from None
        if isinstance(reader, Tables):
            entries = enumerate(self._entries(value))
            return [self._entry(each, reader, (*at, index)) for index, each in entries]
        if not isinstance(value := self._whole(value), Mapping):
            raise UsageError(f"The setting '{key}' should be a table.")
        return self.table(value, reader, at)

    def _entry(self, written: Any, tables: Tables, at: Address) -> Settings:
        self.places[at] = (*self.places[at[:-1]], at[-1])
        whole = self._whole(written)
        return self.table(
            whole if isinstance(whole, Mapping) else {tables.short: written}, tables.keys, at
        )

    def _entries(self, value: Any) -> list[Any]:
        whole = self._whole(value)
        return whole if isinstance(whole, list) else [value]

    def _whole(self, value: Any) -> Any:
        """A variable may stand for a table or a list."""
        return self.scope.filled(value) if isinstance(value, str) else value


def _advice(key: str, error: UsageError) -> object:
    if key == "out" and str(error).startswith("Unknown"):
        return "This step takes no 'out': it writes to a folder of its name, in the pipeline's."
    return error
