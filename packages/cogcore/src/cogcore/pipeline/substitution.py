"""Fills in `${variable}`, `${step}` and `${step.output}`."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from attrs import define, field

from cogcore.errors import UsageError, unknown_name

_REFERENCE = re.compile(r"\$(\$?)\{([^{}]*)\}")


@define
class Scope:
    """What a step may refer to."""

    variables: Mapping[str, Any]
    steps: Collection[str]
    """Every name in the file."""
    out: Path = Path()
    earlier: dict[str, Mapping[str, Path] | None] = field(factory=dict)
    """The outputs of each earlier step. None if its mistakes leave them unknown."""

    def filled(self, value: Any) -> Any:
        """Substitutes references. A string that is just one variable takes its value and type."""
        if isinstance(value, Mapping):
            return {name: self.filled(cell) for name, cell in value.items()}
        if isinstance(value, list):
            return [self.filled(each) for each in value]
        if not isinstance(value, str):
            return value
        whole = _REFERENCE.fullmatch(value)
        return self._value(whole) if whole else _REFERENCE.sub(self._text, value)

    def _text(self, found: re.Match[str]) -> str:
        if isinstance(value := self._value(found), Mapping | list):
            raise UsageError(f"{found[0]} is a list or a table, and cannot be part of a text.")
        return str(value)

    def _value(self, found: re.Match[str]) -> Any:
        escaped, reference = found.groups()
        if escaped:
            return found[0][1:]
        name, _, output = reference.partition(".")
        if reference in self.variables:
            return self.variables[reference]
        if name in self.earlier:
            return str(self._output(name, output).absolute())
        if name in self.steps:
            raise UsageError(f"The step '{name}' has not run by then. Refer to an earlier one.")
        raise unknown_name("step or variable", reference, [*self.variables, *self.earlier])

    def _output(self, step: str, name: str) -> Path:
        if (outputs := self.earlier[step]) is None:
            return self.out / step
        if not outputs:
            raise UsageError(f"The step '{step}' has no outputs.")
        if name and name not in outputs:
            raise unknown_name("output", f"{step}.{name}", [f"{step}.{each}" for each in outputs])
        return outputs[name or next(iter(outputs))]


def names_in(value: object) -> set[str]:
    return {
        name.partition(".")[0] for escaped, name in _REFERENCE.findall(str(value)) if not escaped
    }
