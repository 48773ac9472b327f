"""Writes a run folder, under a lock and atomically."""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import zip_longest
from pathlib import Path

from cogcore.errors import FolderTakenError, UsageError
from cogcore.files import (
    MANIFEST,
    OWNER_ONLY,
    REPLIES,
    RESULTS,
    RUN_FILES,
    SUMMARY,
    atomic_write,
    write_text,
)
from cogcore.plugins import registry
from cogcore.runs.folder import RunFolder
from cogcore.runs.manifest import differences
from cogcore.runs.reply_log import StoredReplies
from cogcore.terminal import warn
from cogcore.types.rows import Row

_LOCK = ".lock"


@contextmanager
def locked(path: Path) -> Iterator["Store"]:
    """The system releases the lock when its process dies, so a crash never leaves it stale."""
    from filelock import FileLock, Timeout

    if path.exists() and not path.is_dir():
        raise UsageError(f"{path} is a file, but a run is written to a folder. Give another --out.")
    path.mkdir(0o700, parents=True, exist_ok=True)
    try:
        lock = FileLock(path / _LOCK).acquire(blocking=False)
    except Timeout:
        raise UsageError(
            f"Another process is writing {path}. Wait for it to end, or give another --out."
        ) from None
    with lock:
        yield Store(path)


def refuse_another_run(path: Path, manifest: Row, stored: StoredReplies) -> None:
    """Raises if the folder holds another run. One with no replies may be overwritten."""
    if not (path / MANIFEST).exists():
        if taken := [name for name in RUN_FILES if (path / name).exists()]:
            raise UsageError(
                f"{path} is not a run folder, and its {taken[0]} would be overwritten. "
                "Give another --out."
            )
    elif (found := _differences(path, manifest)) and stored.answered:
        listed = "".join(f"\n  - {difference}" for difference in found)
        raise FolderTakenError(
            f"{path} holds a run with other settings:{listed}\n"
            "Give another --out, or use `cog score` to change only the scoring."
        )


def blocks_uncached_run(path: Path, *, is_named: bool) -> bool:
    """Whether it has replies that `--no-cache` may not reuse.

    An unfinished run resumes, if it began without the cache too or the user named its folder.
    """
    if not (path / MANIFEST).exists():
        return False
    folder = RunFolder(path)
    manifest = folder.manifest()
    if manifest["settings"]["scoring"]["cache"] and not is_named:
        return bool(StoredReplies(path / REPLIES).answered)
    is_complete = (path / SUMMARY).exists() and folder.summary()["complete"]
    # A reply may have been damaged since the summary was written.
    return is_complete and len(StoredReplies(path / REPLIES).answered) >= manifest["requests"]


def _differences(path: Path, manifest: Row) -> list[str]:
    return differences(RunFolder(path).manifest(), manifest)


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path

    def claim(self, manifest: Row) -> StoredReplies:
        """Makes the folder this run's, and gives the replies that it already has."""
        stored = StoredReplies(self.path / REPLIES)
        refuse_another_run(self.path, manifest, stored)
        if (self.path / MANIFEST).exists() and _differences(self.path, manifest):
            self._clear()
            stored = StoredReplies(self.path / REPLIES)
        self.write_manifest(manifest)
        (self.path / REPLIES).touch(OWNER_ONLY)
        return self._repaired(stored)

    def replies(self) -> StoredReplies:
        return self._repaired(StoredReplies(self.path / REPLIES))

    def replace_replies(self, lines: Iterable[bytes]) -> None:
        """The new lines must start with the stored ones, which may have been paid for."""
        self.write(REPLIES, self._extending(lines))

    def write_manifest(self, manifest: Row) -> None:
        if (self.path / RESULTS).exists():
            with_stored_functions = registry.load("services", "with_stored_functions")
            manifest = with_stored_functions(manifest, RunFolder(self.path).manifest())
        content = json.dumps(manifest, ensure_ascii=False, indent=2) + "\n"
        write_text(self.path / MANIFEST, content, run_file=True)
        # The first release left a folder's files readable by everyone.
        for name in RUN_FILES:
            with suppress(OSError):
                (self.path / name).chmod(OWNER_ONLY)

    def write(self, name: str, chunks: Iterable[bytes]) -> None:
        with atomic_write(self.path / name, run_file=True) as partial, partial.open("wb") as file:
            file.writelines(chunks)

    def discard_if_empty(self) -> None:
        """Removes a folder with no replies, so that a mistyped model or URL leaves none behind."""
        if not (self.path / REPLIES).stat().st_size:
            self._clear()
            with suppress(OSError):
                (self.path / _LOCK).unlink()
                self.path.rmdir()

    def _extending(self, lines: Iterable[bytes]) -> Iterator[bytes]:
        with (self.path / REPLIES).open("rb") as had:
            for line, old in zip_longest(lines, had):
                if old not in (line, None):
                    raise UsageError(f"{self.path} holds other replies. Give another --out.")
                yield line

    def _repaired(self, stored: StoredReplies) -> StoredReplies:
        if not stored.damaged:
            return stored
        warn(f"Dropped damaged lines of {self.path / REPLIES}: {len(stored.damaged)}.")
        with closing(stored):
            self.write(REPLIES, stored.intact_lines())
        return StoredReplies(self.path / REPLIES)

    def _clear(self) -> None:
        for name in RUN_FILES:
            (self.path / name).unlink(missing_ok=True)
