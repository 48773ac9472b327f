"""`score`: stored or logged replies, scored into a run folder with no call to the model."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any, Unpack

from cogcore import readers
from cogcore.engine.background import run_to_end
from cogcore.engine.executor import Executor
from cogcore.errors import UsageError
from cogcore.files import ITEMS, REPLIES, disk_space
from cogcore.plugins import registry
from cogcore.runs.finishing import finish, start_executor
from cogcore.runs.folder import RunFolder
from cogcore.runs.from_flags import ScoreSettings, score_settings
from cogcore.runs.logged import LoggedReplies
from cogcore.runs.manifest import default_folder, differences, scoring_versions, stored_scoring
from cogcore.runs.option_order import as_asked
from cogcore.runs.reply_log import StoredReplies
from cogcore.runs.scoring_queue import scoring_queue
from cogcore.runs.store import Store, locked
from cogcore.scoring.scorer import Answered, Scorer
from cogcore.scoring.turns import each_turn
from cogcore.settings.flags import Flags, ScoreFlags, ScoreKeywords, read_flags
from cogcore.spool import Spool
from cogcore.terminal import Advance, progress, warn
from cogcore.types import Item, Slot
from cogcore.types.rows import Row

_FOR_FILES = {"grade": "--grade", "fields": "--field", "limit": "--limit"}


def score(
    source: str | Path | RunFolder | Iterable[Any], /, **flags: Unpack[ScoreKeywords]
) -> RunFolder:
    """Does what `cog score` does, and raises as `run` does.

    `source` is a run folder, a file of replies, or such rows in memory.
    """
    given = read_flags(flags, ScoreFlags)
    if isinstance(source, str | Path) and Path(source).is_dir():
        source = RunFolder(source)
    with disk_space():
        if isinstance(source, RunFolder):
            return _score_run(source, given)
        return _score_rows(source, given)


def _score_rows(source: str | Path | Iterable[Mapping[str, Any] | Item], flags: Flags) -> RunFolder:
    settings = score_settings(flags)
    dataset = readers.read_items(
        source,
        fields=settings.fields,
        need="response",
        limit=settings.limit,
        encoding=settings.encoding,
        shared_ids=True,
    )
    scorer = Scorer(settings.scoring)
    logged = LoggedReplies(dataset.name, scorer, flags.get("grade"))
    logged.add(each_turn(dataset))
    warn(*dataset.warnings, *logged.warnings())
    manifest = logged.manifest(settings)
    return _score_copy(manifest, logged.items.lines, logged.lines, settings, scorer)


def _score_run(source: RunFolder, flags: Flags) -> RunFolder:
    """Rescores in place, unless that would replace results that were scored another way."""
    stored = source.manifest()
    if unfit := [flag for name, flag in _FOR_FILES.items() if flags.get(name)]:
        raise UsageError(f"{unfit[0]} is for files: a run keeps its own items and targets.")
    earlier = stored["settings"]
    is_installed = registry.load("services", "is_installed_metric")
    inherited = {"metrics": [name for name in earlier["metrics"] if is_installed(earlier, name)]}
    settings = score_settings(inherited | flags, stored_scoring(stored))
    scorer = Scorer(settings.scoring)
    manifest = _rescored(stored, settings, scorer, source.items())
    if settings.out:
        in_place = settings.out.resolve() == source.path.resolve()
    else:
        in_place = not differences(stored, manifest)
    if "metrics" not in flags:
        _warn_of_dropped(earlier, settings, in_place=in_place)
    if in_place:
        with locked(source.path) as store:
            store.write_manifest(manifest)
            return _score_folder(store, settings, scorer)
    replies = StoredReplies(source.file(REPLIES)).intact_lines()
    with source.file(ITEMS).open("rb") as items:
        return _score_copy(manifest, items, replies, settings, scorer)


def _warn_of_dropped(earlier: Row, settings: ScoreSettings, *, in_place: bool) -> None:
    sources = dict.fromkeys(earlier["metrics"], "not installed")
    functions = {each["name"]: each["source"] for each in earlier.get("metric_functions", ())}
    kept = {*settings.metrics, *(each["name"] for each in settings.chosen.definitions)}
    for name, source in (sources | functions).items():
        if name not in kept and not (in_place and name in functions):
            warn(
                f"The metric '{name}' ({source}) is left out. A run folder can ask only for "
                "installed metrics: to measure another again, give it with --metric."
            )


def _rescored(stored: Row, settings: ScoreSettings, scorer: Scorer, items: Iterable[Item]) -> Row:
    versions = scoring_versions(scorer, {scorer.curriculum(item) for item in items})
    return stored | {
        "settings": stored["settings"] | settings.row(),
        "versions": stored["versions"] | versions,
    }


def _score_copy(
    manifest: Row,
    items: Iterable[bytes],
    replies: Iterable[bytes],
    settings: ScoreSettings,
    scorer: Scorer,
) -> RunFolder:
    with locked(settings.out or default_folder(manifest)) as store:
        store.claim(manifest)
        store.replace_replies(replies)
        store.write(ITEMS, items)
        return _score_folder(store, settings, scorer)


def _score_folder(store: Store, settings: ScoreSettings, scorer: Scorer) -> RunFolder:
    folder = RunFolder(store.path)
    for gate in settings.gates:
        gate.check_task(folder.manifest()["settings"]["tasks"])
    stored, results = store.replies(), Spool()
    total = len(stored.answered) + len(stored.failed)
    with (
        closing(stored),
        start_executor(settings, scorer, total) as executor,
        progress("Replies", total, quiet=settings.quiet) as advance,
    ):
        run_to_end(_score_all(_in_order(folder, stored), executor, results, advance))
    return finish(store, results, settings)


async def _score_all(
    replies: Iterable[Answered], executor: Executor, results: Spool, advance: Advance
) -> None:
    async with scoring_queue(executor, results) as submit:
        for position, answered in enumerate(replies):
            await submit(position, answered)
            advance()


def _in_order(folder: RunFolder, stored: StoredReplies) -> Iterator[Answered]:
    """The order of the run's plan: by model, item, task, target and sample."""
    settings = folder.manifest()["settings"]
    ranks = {task: rank for rank, task in enumerate(settings["tasks"])}
    slots: defaultdict[str, defaultdict[str, list[Slot]]] = defaultdict(lambda: defaultdict(list))
    for slot in stored.answered | stored.failed:
        slots[slot.model][slot.id].append(slot)

    def place(slot: Slot) -> tuple[int, int, int]:
        return ranks.get(slot.task, len(ranks)), slot.target or 0, slot.sample

    for model in settings["models"]:
        for item in folder.items():
            for slot in sorted(slots[model].pop(item.id, []), key=place):
                yield Answered(as_asked(item, slot.sample), slot, stored.reply(slot))
