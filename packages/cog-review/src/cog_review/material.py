"""Reads what is to be reviewed: a dataset, or one or two runs."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import chain, islice, starmap
from pathlib import Path

from attrs import field, frozen

from cog_metrics.entries import distinct_runs, run_names
from cog_review.masking import without_reasoning
from cogcore.curricula import curriculum_for, load_curriculum
from cogcore.errors import UsageError
from cogcore.files import MANIFEST
from cogcore.readers import read_items, read_rows
from cogcore.runs.folder import RunFolder
from cogcore.runs.manifest import stored_scoring
from cogcore.runs.option_order import ORDERS, as_asked
from cogcore.settings.flags import Flags
from cogcore.terminal import warn
from cogcore.types import Curriculum, Item, Message, Result, Scoring, Taxonomy
from cogcore.types.rows import Row, to_row

# Fixed, so that a review still resumes after a release that adds fields to a result.
_DIGESTED = (
    *("id", "grade", "placement", "fits", "status", "extracted", "points", "above", "target"),
    *("curriculum", "reason", "raised", "unit", "taught_in", "model", "task", "sample", "cluster"),
    *("language", "labels", "target_inferred", "reference_grade", "reference_points"),
    *("reference_fits", "metrics"),
)


@frozen
class RunReply:
    """A reply of a run, with its result."""

    run: int
    author: str
    """The model, and its run too where that alone would not tell two apart."""
    result: Result
    text: str
    scoring: Scoring

    @property
    def visible(self) -> str:
        return self.text if self.scoring.format == "tagged" else without_reasoning(self.text).text


@frozen
class Source:
    paths: tuple[str, ...]
    reading: Flags = field(factory=dict)
    """--field, --limit and --encoding, where they were given."""
    scoring: Scoring = field(factory=Scoring)
    taxonomies: tuple[Taxonomy, ...] = ()


@frozen
class ReviewMaterial:
    source: Source
    items: Sequence[Item]
    replies: Mapping[str, Sequence[RunReply]] = field(factory=dict)
    """By item. Empty for a dataset."""

    def models(self) -> list[str]:
        models = {reply.result.model for reply in chain.from_iterable(self.replies.values())}
        named = {str(item.extra["model"]) for item in self.items if item.extra.get("model")}
        return sorted(models | named)

    def curricula(self) -> dict[str, Curriculum]:
        """Those that its solutions are graded against."""
        scorings = [each.scoring for each in chain.from_iterable(self.replies.values())]
        chosen = {(each.curriculum, each.pep_edition) for each in scorings or [self.source.scoring]}
        specs = {(curriculum_for(item, spec), pep) for item in self.items for spec, pep in chosen}
        return {curriculum_key(each): each for each in starmap(load_curriculum, specs)}

    def question_fields(self, item: Item) -> Row:
        """The part of a card that shows the question."""
        messages = [[one.role, without_reasoning(one.content).text] for one in _conversation(item)]
        return {
            "question": item.question,
            "options": dict(item.options),
            "answer": item.answer,
            "messages": messages,
            "language": item.language,
        }

    def first_samples(self) -> Iterator[tuple[int, Item, list[RunReply]]]:
        for position, item in enumerate(self.items):
            replies = self.replies.get(item.id, ())
            yield position, item, [reply for reply in replies if reply.result.sample == 0]

    def digest(self) -> str:
        """Changes when any item, reply or result does."""
        digest = sha256()
        for item in self.items:
            replies = [
                (_digested(each.result), each.text) for each in self.replies.get(item.id, ())
            ]
            digest.update(json.dumps([to_row(item), replies], sort_keys=True).encode())
        return digest.hexdigest()


def _digested(result: Result) -> Row:
    row = to_row(result)
    return {name: row[name] for name in _DIGESTED}


def read_material(source: Source, *, cleaning: bool = False) -> ReviewMaterial:
    """With `cleaning`, a key that is none of the options is let in, to be repaired."""
    are_runs = all(Path(path, MANIFEST).is_file() for path in source.paths)
    if are_runs and len(source.paths) <= 2:
        return _from_runs(source)
    if len(source.paths) > 1:
        raise UsageError("Give one dataset, or one or two run folders.")
    path = source.paths[0]
    loose = cleaning or _is_queue(path)
    dataset = read_items(path, need="either", loose_keys=loose, **source.reading)
    warn(*dataset.warnings)
    return ReviewMaterial(source, list(dataset))


def curriculum_key(curriculum: Curriculum) -> str:
    """Two runs may have used two versions of one curriculum."""
    return f"{curriculum.id}@{curriculum.version}"


def own_reply(item: Item) -> str:
    """The reply that a row brings with it: its response, or a chat's closing turn."""
    closing = [each.content for each in item.messages[-1:] if each.role == "assistant"]
    return "".join(closing) if item.response is None else item.response


def is_flagged(row: Mapping[str, object]) -> bool:
    """Whether `cog data clean` has put this row before people."""
    return "queue" in row and "flags" in row


def _is_queue(path: str) -> bool:
    return Path(path).is_file() and any(is_flagged(row.cells) for row in islice(read_rows(path), 1))


def _from_runs(source: Source) -> ReviewMaterial:
    if "fields" in source.reading or source.scoring != Scoring():
        raise UsageError(
            "A run is reviewed as it was scored. Leave out --field and the scoring flags, "
            "or score it again with `cog score`."
        )
    runs = distinct_runs(source.paths)
    if len(runs) < len(source.paths):
        raise UsageError("The two runs are the same folder.")
    items = _merged_items(runs, source.reading.get("limit"))
    replies = defaultdict(list)
    # Later samples of a shuffled question saw its options under other letters.
    shuffled = {item.id for run in runs for item in run.items() if ORDERS in item.extra}
    for reply in _replies(runs):
        if reply.result.sample == 0 or reply.result.id not in shuffled:
            replies[reply.result.id].append(reply)
    return ReviewMaterial(source, items, replies)


def _merged_items(runs: Sequence[RunFolder], limit: int | None) -> list[Item]:
    items: dict[str, Item] = {}
    for item in (as_asked(stored, 0) for run in runs for stored in run.items()):
        first = items.setdefault(item.id, item)
        if _asked(first) != _asked(item):
            raise UsageError(
                f"The runs have different questions under the id {item.id!r}. "
                "Review runs of the same dataset together."
            )
    return list(items.values())[:limit]


def _replies(runs: Sequence[RunFolder]) -> Iterator[RunReply]:
    scorings = [stored_scoring(run.manifest()) for run in runs]
    results = [[each for each in run.results() if each.status != "error"] for run in runs]
    models = [{each.model for each in found} for found in results]
    repeated = models[0] & models[1] if len(runs) > 1 else set()
    for number, (run, name) in enumerate(run_names(runs).items()):
        texts = {slot: reply.text for slot, reply in run.replies() if reply.finish != "error"}
        for result in sorted(results[number], key=_in_order):
            author = f"{result.model} ({name})" if result.model in repeated else result.model
            if result.slot in texts:
                yield RunReply(number, author, result, texts[result.slot], scorings[number])


def _in_order(result: Result) -> tuple[str, str, int, int]:
    return result.model, result.task, result.target or 0, result.sample


def _asked(item: Item) -> tuple[object, ...]:
    return item.question, item.options, _conversation(item)


def _conversation(item: Item) -> list[Message]:
    """The turns before the question and its reply. A system prompt may name the model."""
    turns = [each for each in item.messages if each.role != "system"]
    for last in Message("assistant", own_reply(item)), Message("user", item.question):
        if turns[-1:] == [last]:
            turns.pop()
    return turns
