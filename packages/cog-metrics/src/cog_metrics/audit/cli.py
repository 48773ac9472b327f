"""`cog audit`."""

from collections.abc import Iterable, Iterator
from typing import Any

import click
from rich.console import RenderableType

from cog_metrics.audit import Audit, Figure, audit_checker, audit_grader, audit_labeller
from cog_metrics.audit.checker import is_labelled, label_of
from cog_metrics.audit.grader import has_grades
from cogcore.cli.labelling_options import labelling_from, labelling_options
from cogcore.cli.model_options import given_flags
from cogcore.cli.options import field_option, json_option, scoring_options
from cogcore.cli.tables import console, plain_table, plain_text
from cogcore.engine.progress import warn
from cogcore.label_sources import read_labelled
from cogcore.readers import read_items
from cogcore.rows import to_line, to_row
from cogcore.taxonomies import load_taxonomy, registered
from cogcore.types import Item, Scoring, Taxonomy

_MEANINGS = {
    "graded": "were given a grade",
    "exact": "got their label",
    "within_one": "were within one grade of it",
    "pairs_in_order": "of two solutions to a question, the higher was graded higher",
    "false_alarms": "were graded above their label",
    "far_above": "were graded more than one grade above it",
    "misses": "higher solutions would pass at their question's lowest grade",
    "correlation": "between label and grade",
    "accuracy": "agreed with the label",
    "macro_f1": "mean F1 over the labels",
    "kappa": "Cohen's κ: agreement beyond chance",
    "false_accepts": "of the wrong replies were accepted",
    "false_rejects": "of the right replies were not",
    "undecided": "were left undecided",
}
_NOT_SHARES = ("correlation", "macro_f1", "kappa")
_POINTS_SHOWN = 10


@click.command()
@click.argument("file")
@field_option
@click.option("--limit", type=int, metavar="N", help="Only the first N rows.")
@click.option(
    "--worst",
    type=click.IntRange(min=0),
    default=10,
    show_default=True,
    metavar="N",
    help="How many disagreements to show.",
)
@json_option
@scoring_options
@click.option(
    "--taxonomy",
    "specs",
    multiple=True,
    metavar="ID|FILE",
    help="Audit a labeller on these labels. Repeatable. Default: those that the rows have.",
)
@labelling_options
def audit(
    file: str,
    fields: dict[str, str],
    limit: int | None,
    worst: int,
    as_json: bool,
    scoring: Scoring,
    specs: tuple[str, ...],
    **labelling: Any,
) -> None:
    """Measure a grader, a checker or a labeller against labelled data.

    Rows whose solutions have grades audit the grader. Rows with an answer, a response and a
    true or false `correct` audit the checker. Rows with only labels audit the labeller.
    """
    items = read_items(file, fields=fields, need="either", limit=limit)
    for warning in items.warnings:
        warn(warning)
    asks_for_labeller = bool(specs or labelling.keys() & given_flags().keys())
    found: Iterable[Audit]
    if not asks_for_labeller and any(map(is_labelled, items)):
        # Read again, so that every row with a bad label is listed with its place.
        items = read_items(file, fields=fields, need="response", limit=limit, check=_check_label)
        found = [audit_checker(items, scoring, worst)]
    elif asks_for_labeller or (not any(map(has_grades, items)) and _taxonomies_in(items)):
        taxonomies = [load_taxonomy(spec) for spec in specs] or _taxonomies_in(items)
        found = _labeller_audits(file, fields, limit, taxonomies or [load_taxonomy("bloom")], worst)
    else:
        found = [audit_grader(items, scoring, worst)]
    for each in found:
        _show(each, as_json)


def _taxonomies_in(items: Iterable[Item]) -> list[Taxonomy]:
    """Those of which some item has a known label."""
    labels = dict.fromkeys(pair for item in items for pair in item.labels.items())
    named = {name: registered(name) for name in dict.fromkeys(name for name, _ in labels)}
    return [
        taxonomy
        for name, taxonomy in named.items()
        if isinstance(taxonomy, Taxonomy) and any((name, id) in labels for id in taxonomy.labels)
    ]


def _labeller_audits(
    file: str, fields: dict[str, str], limit: int | None, taxonomies: list[Taxonomy], worst: int
) -> Iterator[Audit]:
    items = read_labelled(file, taxonomies, fields, limit)
    settings = labelling_from(given_flags(), taxonomies)
    for taxonomy in taxonomies:
        yield audit_labeller(items, taxonomy, settings, worst)


def _show(found: Audit, as_json: bool) -> None:
    if as_json:
        click.echo(to_line(to_row(found)), nl=False)
        return
    terminal = console()
    for part in _parts(found):
        terminal.print(part, "")


def _check_label(item: Item) -> None:
    label_of(item)


def _parts(found: Audit) -> Iterator[RenderableType]:
    yield plain_table(
        [f"{found.subject.title()} {found.name}", "", "95% interval", "n", ""],
        (
            [name, _value(name, figure), _interval(figure), figure.n, _MEANINGS[name]]
            for name, figure in found.figures.items()
        ),
    )
    if found.slices:
        rows = (
            [name, *(_value(*each) for each in figures.items())]
            for name, figures in found.slices.items()
        )
        yield plain_table(["", *found.figures], rows)
    yield _confusion(found)
    if points := found.false_alarms_by_point[:_POINTS_SHOWN]:
        columns = "name", "curriculum", "grade", "false_alarms", "found"
        header = ["Point", "Curriculum", "Grade", "False alarms", "Times found"]
        yield plain_table(header, ([point[name] for name in columns] for point in points))
    for case in found.worst:
        given = f"{case['id']}: labelled {case['label']}, given {case['given'] or 'none'}"
        yield plain_text(f"{given} ({_line(case['because'])})\n  {_line(case['text'])}")


def _confusion(found: Audit) -> RenderableType:
    given = {outcome for outcomes in found.confusion.values() for outcome in outcomes}
    columns = sorted(given, key=lambda outcome: (len(outcome), outcome))
    if found.subject == "labeller":
        columns = [*found.confusion, *(each for each in columns if each not in found.confusion)]
    rows = (
        [label, *(outcomes.get(column, "·") for column in columns)]
        for label, outcomes in found.confusion.items()
    )
    return plain_table(["Label \\ given", *columns], rows)


def _value(name: str, figure: Figure) -> str:
    if figure.value is None:
        return "–"
    return f"{figure.value:.2f}" if name in _NOT_SHARES else f"{figure.value:.1%}"


def _interval(figure: Figure) -> str:
    return "" if figure.low is None else f"{figure.low:.1%} to {figure.high:.1%}"


def _line(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= 240 else f"{line[:120]} … {line[-120:]}"
