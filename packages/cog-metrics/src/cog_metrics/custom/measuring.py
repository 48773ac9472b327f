"""Calls the functions that were given as metrics on the replies of a run folder."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing

from attrs import evolve

from cog_metrics.custom.function import MetricFunction
from cogcore.errors import PluginError, UsageError
from cogcore.files import REPLIES
from cogcore.runs.folder import RunFolder
from cogcore.runs.option_order import as_asked
from cogcore.runs.reply_log import StoredReplies
from cogcore.types import Result
from cogcore.types.rows import from_row, to_line, to_row


def measured(
    results: Iterable[Result], functions: Sequence[MetricFunction], run: RunFolder
) -> Iterator[Result]:
    """Each result, with the functions' values added to its `metrics`."""
    wanted = any(function.needs_item for function in functions)
    items = {item.id: item for item in run.items()} if wanted else {}
    with closing(StoredReplies(run.file(REPLIES))) as replies:
        for result in results:
            if result.status == "error":
                yield result
                continue
            if result.slot not in replies.answered or (wanted and result.id not in items):
                raise UsageError(f"{run.path} is damaged: it lacks item {result.id} or its reply.")
            item = as_asked(items[result.id], result.sample) if wanted else None
            text = replies.reply(result.slot).text
            values = {each.definition.name: each.value(result, text, item) for each in functions}
            yield evolve(result, metrics={**result.metrics, **values})


def measured_lines(
    lines: Iterable[bytes], functions: Sequence[MetricFunction], run: RunFolder
) -> Iterator[bytes]:
    """As `measured`, for the lines of results.jsonl."""
    results = (from_row(json.loads(line), Result) for line in lines)
    try:
        yield from (to_line(to_row(each)).encode() for each in measured(results, functions, run))
    except PluginError as error:
        advice = f"The replies are kept in {run.path}. Fix the metric, and run the command again."
        raise PluginError(f"{error}\n{advice}") from error.__cause__
