"""The one writer of files: it decides what may be replaced, and writes atomically."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path

from cogcore.errors import IncompleteError, UsageError

MANIFEST = "run.json"
ITEMS = "items.jsonl"
REPLIES = "replies.jsonl"
RESULTS = "results.jsonl"
SUMMARY = "summary.json"
REPORT = "report.html"
RUN_FILES = (ITEMS, REPLIES, RESULTS, SUMMARY, REPORT, MANIFEST)

OWNER_ONLY = 0o600


def cache_dir() -> Path:
    return Path(os.environ.get("COG_CACHE_DIR") or user_cache_path("cog-align"))


def write_text(path: Path, text: str, *, private: bool = False, run_file: bool = False) -> None:
    with atomic_write(path, private=private, run_file=run_file) as temporary:
        temporary.write_bytes(text.encode(errors="backslashreplace"))


@contextmanager
def atomic_write(path: Path, *, private: bool = False, run_file: bool = False) -> Iterator[Path]:
    """Yields a temporary file, which replaces `path` if the block succeeds.

    Pass `private` for pupils' words: only its owner can then read a new file. A run folder's files
    are always private, and only `run_file` replaces one.
    """
    if not run_file:
        refuse_overwrite(path)
    target = path.resolve()
    temporary = target.with_name(f".{uuid4().hex}.part")
    try:
        with disk_space(f"Cannot write {path}"):
            target.parent.mkdir(parents=True, exist_ok=True)
            temporary.touch(OWNER_ONLY if private or run_file else 0o666)
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from error
    try:
        with disk_space(f"Cannot write {path}"):
            if target.exists() and not run_file:
                shutil.copymode(target, temporary)
            yield temporary
            temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)


def refuse_overwrite(out: str | Path, *inputs: object) -> None:
    """Call it before the work starts. Inputs that are not files, such as names, are ignored."""
    target = Path(out).resolve()
    if not target.exists():
        return
    if not target.is_file():
        raise UsageError(
            f"Cannot write {out}: it is {'a folder' if target.is_dir() else 'no file'}."
        )
    for each in inputs:
        if isinstance(each, str | Path) and os.path.exists(each) and target.samefile(each):
            raise UsageError(f"{out} is also an input, and would be lost. Choose another name.")
    if target.name.lower() in RUN_FILES and target.with_name(MANIFEST).exists():
        raise UsageError(f"{out} is part of a run folder, and would be lost. Choose another name.")


@contextmanager
def disk_space(opening: str = "Stopped, with the replies so far kept") -> Iterator[None]:
    """Turns a full disk into an `IncompleteError`, whose message starts with `opening`."""
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise IncompleteError(
            f"{opening}: the disk is full ({error.strerror}). Make room for the output and for "
            "temporary files, then run the same command again."
        ) from None
