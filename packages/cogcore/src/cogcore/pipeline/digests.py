"""Digests of values, files, folders and datasets."""

import json
from collections.abc import Iterable
from functools import lru_cache
from hashlib import file_digest, sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from cogcore.curricula import curriculum_for
from cogcore.errors import UsageError
from cogcore.readers import read_items
from cogcore.readers.sources import STANDARD_INPUT
from cogcore.types.rows import to_line, to_row

_LENGTH = 16


def digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:_LENGTH]


def file_content(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest()[:_LENGTH]
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {error.strerror}.") from None


def content(path: Path) -> str:
    """The digest of a file, or of everything in a folder."""
    return digest(contents(path.rglob("*"), path)) if path.is_dir() else file_content(path)


def contents(paths: Iterable[Path], root: Path) -> dict[str, str]:
    """Each file's digest, by its path from the root. Hidden files and locks are left out."""
    named = {path.relative_to(root).as_posix(): path for path in paths if path.is_file()}
    return {name: file_content(named[name]) for name in sorted(named) if not _is_hidden(name)}


def templates(*packages: str) -> str:
    """The digest of the prompts that these packages bundle, for a step's `version`."""
    specs = filter(None, map(find_spec, packages))
    folders = [Path(each) for spec in specs for each in spec.submodule_search_locations or ()]
    return digest([contents(folder.rglob("*.j2"), folder) for folder in folders])


def dataset_content(source: str, **options: Any) -> tuple[str, list[str]]:
    """A digest of the items, and their curricula. `options` are those of `read_items`.

    The bytes would not do, since saving the same sheet again changes them.
    """
    path = Path(source)
    if path.is_file():
        return _read_once(source, json.dumps(options), file_content(path))
    if source == STANDARD_INPUT or path.exists():
        raise UsageError("A pipeline reads its data more than once. Save it to a file.")
    return _read(source, options)


@lru_cache(maxsize=64)
def _read_once(source: str, options: str, _digest: str) -> tuple[str, list[str]]:
    """A file is read again only if its bytes have changed."""
    return _read(source, json.loads(options))


def _read(source: str, options: dict[str, Any]) -> tuple[str, list[str]]:
    items, curricula = sha256(), set()
    for item in read_items(source, need="either", **options):
        items.update(to_line(to_row(item)).encode())
        curricula.add(curriculum_for(item))
    return items.hexdigest(), sorted(curricula)


def _is_hidden(name: str) -> bool:
    return any(part.startswith((".", "~$")) for part in name.split("/"))
