"""A step whose keys are a command's flags."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import click

from cogcore.errors import UsageError
from cogcore.export import ITEM_SUFFIXES
from cogcore.pipeline.step import Settings, Step, StepGateError
from cogcore.settings import Check
from cogcore.settings.converter import listed
from cogcore.settings.signatures import parameters_of
from cogcore.settings.structuring import ValueReader, reader

_NOT_KEYS = ("out", "as_json")


def command_step(
    command: Callable[..., Any],
    *,
    out: str | None = None,
    suffixes: tuple[str, ...] = (),
    **more: Any,
) -> Step:
    """`command` is a typed function, or a click command. `more` are fields of the `Step`.

    `out` is the file that its --out names, in the step's folder, or "." for that folder. With
    `suffixes`, the key `out` may name another file.
    """
    if isinstance(command, click.Command):
        params = {_key(each): each for each in command.params if each.name not in _NOT_KEYS}
        keys: dict[str, ValueReader] = {
            key: partial(_cast, command, each) for key, each in params.items()
        }
        required = [key for key, each in params.items() if each.required]
        command = partial(_invoke, command, params)
    else:
        declared = [each for each in parameters_of(command) if each.name not in _NOT_KEYS]
        keys = {each.name: reader(each.annotation) for each in declared}
        required = [each.name for each in declared if each.default is each.empty]
    if suffixes:
        wanted = f"a file's name with no folder, ending in {', '.join(suffixes)}"
        keys["out"] = reader(Annotated[str, Check(partial(_is_name, suffixes), wanted)])

    def run(settings: Settings, folder: Path) -> None:
        try:
            command(**settings | ({"out": folder / settings.get("out", out)} if out else {}))
        except SystemExit as ended:
            if ended.code == StepGateError.exit_status:
                raise StepGateError("A gate failed.") from None
            if ended.code:
                raise

    made: dict[str, Any] = {
        "keys": keys,
        "run": run,
        "required": tuple(required),
        "outputs": lambda settings: {"out": settings.get("out", out)} if out else {},
    }
    return Step(**made | more)


def dataset_step(command: Callable[..., Any], **more: Any) -> Step:
    """A step for a command whose --out is a dataset."""
    return command_step(command, out="items.jsonl", suffixes=ITEM_SUFFIXES, **more)


def _is_name(suffixes: tuple[str, ...], name: str) -> bool:
    return Path(name).name == name and not name.startswith(".") and Path(name).suffix in suffixes


def _key(param: click.Parameter) -> str:
    name = max(param.opts, key=len).lstrip("-").replace("-", "_")
    return f"{name}s" if param.name == f"{name}s" else name


def _cast(command: click.Command, param: click.Parameter, value: Any) -> Any:
    several = param.multiple or param.nargs == -1
    if isinstance(param.type, click.Path):  # An earlier step may have yet to write it.
        return reader(list[Path] if several else Path)(value)
    if several and isinstance(value, Mapping):
        value = [f"{k}={v if isinstance(v, str) else json.dumps(v)}" for k, v in value.items()]
    text = _as_text(listed(value) if several else value)
    try:
        return param.type_cast_value(click.Context(command), text)
    except (click.BadParameter, TypeError):
        raise ValueError(f"a valid {param.type.name}") from None


def _as_text(value: object) -> object:
    """click checks only text: given the number 2.5 for an integer, it would take 2."""
    if isinstance(value, list | tuple):
        return [*map(_as_text, value)]
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _invoke(command: click.Command, params: Mapping[str, click.Parameter], **settings: Any) -> None:
    values = {params[key].name if key in params else key: each for key, each in settings.items()}
    try:
        with command.make_context(command.name, [], default_map=values) as context:
            command.invoke(context)
    except click.exceptions.Exit as ended:
        raise SystemExit(ended.exit_code) from None
    except click.ClickException as error:
        raise UsageError(error.format_message()) from None
