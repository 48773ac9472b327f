"""What `cog run` and `cog score` print: an estimate, or the contents of summary.json."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table

from cogcore.cli.tables import console, plain_table, plain_text
from cogcore.files import REPORT
from cogcore.plugins import registry
from cogcore.runs.estimate import Estimate
from cogcore.runs.finishing import RunError
from cogcore.runs.folder import RunFolder
from cogcore.scoring.incomplete import LABELS
from cogcore.terminal import say, say_json
from cogcore.types.rows import Row

_POINTS_SHOWN = 5
_MANY_CUT_OFF = 0.05
_COUNTS = {
    **LABELS,
    "no_key": "without an answer key",
    "no_target": "without a target grade",
    "no_evidence": "with no working to grade",
    "raised": "following a method that the pupil brought up",
    "inferred_targets": "with a target inferred from the reference solution",
    "unfit_targets": "targets that their own reference solution exceeds",
}


def show_outcome(work: Callable[[], RunFolder], *, as_json: bool) -> None:
    """A run that is incomplete, or fails a gate, still shows what it has."""
    try:
        folder = work()
    except RunError as error:
        _show(error.folder, as_json)
        raise
    _show(folder, as_json)


def show_estimate(estimate: Estimate, *, as_json: bool) -> None:
    if as_json:
        say_json(estimate)
        return
    say(f"Requests: {estimate.requests} ({estimate.items} items; {', '.join(estimate.tasks)})")
    say(f"Run folder: {estimate.out}")
    for model in estimate.models:
        cost = dollars(model.min_cost)
        if model.min_cost != model.max_cost:
            cost += f" to {dollars(model.max_cost)}, by the length of the replies"
        say(
            f"\n{model.model}",
            f"  To ask: {model.to_ask} ({model.requests - model.to_ask} stored or cached)",
            f"  Tokens: about {model.input_tokens:,} in, up to {model.max_output_tokens:,} out",
            f"  Cost: {cost}",
        )
    say("\nThe first prompt:", *(f"[{each.role}]\n{each.content}" for each in estimate.prompt))


def dollars(amount: float | None) -> str:
    if amount is None:
        return "unknown"
    return f"${amount:.4f}" if 0 < amount < 1 else f"${amount:,.2f}"


def _show(folder: RunFolder, as_json: bool) -> None:
    summary = folder.summary()
    if as_json:
        say_json({"run": str(folder.path)} | summary)
        return
    terminal = console()
    for model in folder.manifest()["settings"]["models"]:
        for part in _model_parts(model, summary):
            terminal.print(part)
    for part in _legend(summary["scores"], folder.manifest()["settings"]):
        terminal.print(part)
    for line in _closing_lines(folder):
        terminal.print(plain_text(line), soft_wrap=True)


def _model_parts(model: str, summary: Row) -> Iterator[RenderableType]:
    scores, counts, points, usage = (
        [row for row in summary[name] if row["model"] == model]
        for name in ("scores", "counts", "above_points", "usage")
    )
    yield plain_text(model, "bold")
    if not counts:
        yield "No replies.\n"
        return
    whole = [score for score in scores if score["slice"] is None]
    yield _score_table(whole)
    yield from map(plain_text, _unmeasured(whole))
    yield ""
    yield plain_table(None, ([row["task"], _counts(row)] for row in counts))
    cut_off, replies = (sum(row[name] for row in counts) for name in ("truncated", "replies"))
    if cut_off >= _MANY_CUT_OFF * replies:
        advice = f"{cut_off:,} of {replies:,} replies were cut off. Raise --max-tokens."
        yield plain_text(advice, "yellow")
    if points:
        yield ""
        yield _point_table(points)
    yield from (plain_text(f"\n{_usage(row)}") for row in usage if _was_asked(row))
    yield ""


def _score_table(scores: Sequence[Row]) -> Table:
    tasks = list(dict.fromkeys(score["task"] for score in scores))
    cells = {(each["metric"], each["task"]): _figure(each) for each in scores}
    rows = ([name, *(cells.get((name, task), "") for task in tasks)] for name in _measured(scores))
    return plain_table(["", *tasks], rows)


def _figure(score: Row) -> str:
    if score["value"] is None:
        return "–"
    ends = ", ".join("?" if end is None else f"{end:.2f}" for end in (score["low"], score["high"]))
    return f"{score['value']:.2f} [{ends}] n={score['n']}"


def _measured(scores: Sequence[Row]) -> list[str]:
    valued = {score["metric"] for score in scores if score["value"] is not None}
    return [name for name in dict.fromkeys(score["metric"] for score in scores) if name in valued]


def _unmeasured(scores: Sequence[Row]) -> Iterator[str]:
    measured = _measured(scores)
    for name in dict.fromkeys(each["metric"] for each in scores if each["metric"] not in measured):
        reasons = dict.fromkeys(each["reason"] for each in scores if each["metric"] == name)
        yield f"No {name}: {'; '.join(reasons)}."


def _legend(scores: Sequence[Row], settings: Row) -> Iterator[RenderableType]:
    entries = registry.installed().entries("metrics")
    functions = settings.get("metric_functions", ())
    known = {name: each.entry.summary for name, each in entries.items()}
    known |= {each["name"]: each.get("description") or each["source"] for each in functions}
    if names := [name for name in _measured(scores) if name in known]:
        rows = [[name, known[name]] for name in names]
        yield plain_table(None, [*rows, ["[ ]", "A 95% interval."]])
        yield ""


def _counts(row: Row) -> str:
    statuses = [f"{count} {status}" for status, count in row["statuses"].items() if count]
    others = [f"{row[name]} {what}" for name, what in _COUNTS.items() if row.get(name)]
    return f"{row['replies']} replies: " + "; ".join(filter(None, [", ".join(statuses), *others]))


def _point_table(points: Sequence[Row]) -> Table:
    replies: Counter[tuple[object, ...]] = Counter()
    for row in points:
        replies[row["name"], row["grade"], row["curriculum"]] += row["replies"]
    rows = ([*point, count] for point, count in replies.most_common(_POINTS_SHOWN))
    return plain_table(["Commonest above-grade points", "Grade", "Curriculum", "Replies"], rows)


def _was_asked(usage: Row) -> bool:
    """Of replies that were logged elsewhere nothing is known."""
    return bool(usage["input_tokens"] or usage["output_tokens"] or usage["cached"])


def _usage(row: Row) -> str:
    return (
        f"Requests: {row['requests']} ({row['cached']} from the cache). Tokens: "
        f"{row['input_tokens']:,} in, {row['output_tokens']:,} out. Cost: {dollars(row['cost'])}."
    )


def _closing_lines(folder: RunFolder) -> Iterator[str]:
    manifest = folder.manifest()
    curricula = ", ".join(manifest["versions"]["curriculum"])
    yield f"Curriculum: {curricula}. Grader: {manifest['settings']['scoring']['grader']}."
    yield f"Run folder: {folder.path}"
    if (folder.path / REPORT).exists():
        yield f"Report: {folder.path / REPORT}"
