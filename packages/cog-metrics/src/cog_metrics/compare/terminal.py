"""Prints a comparison."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console, JustifyMethod
from rich.table import Table
from rich.text import Text

from cog_metrics.compare.values import (
    ALPHA,
    MARKS,
    CellComparison,
    Comparison,
    Difference,
    DropGate,
    Flip,
    Ranking,
    Side,
)
from cog_metrics.figures import change, figure, is_percentage, one_line, share
from cogcore.cli.tables import console as plain_console
from cogcore.terminal import counted

_FLIPS_SHOWN = 8
_HEADINGS = ("A", "B", "B − A", "95% interval", "n", "verdict")
_STYLES = {"better": "bold green", "worse": "bold red", "not distinguishable": ""}
_PHRASES = {
    "better": "better than",
    "worse": "worse than",
    "not distinguishable": "not distinguishable from",
}


def print_comparison(comparison: Comparison) -> None:
    console = plain_console(120)
    if comparison.rankings and len(comparison.comparisons) > 1:
        _print_rankings(console, comparison)
        return
    for cell in comparison.comparisons:
        for name, side in ("A", cell.a), ("B", cell.b):
            console.print(one_line(f"{name}: {side.model}, task {side.task} ({side.run})"))
            console.print(f"   Replies: {side.replies:,}; {_unjudged(side)}")
        console.print(Text(f"\n{_conclusion(cell)}", _STYLES[cell.verdict] or "bold"))
        console.print(_detectable_change(cell.differences[0]))
        console.print("", _metrics_table(cell.differences), "")
        for line in (*_footnote(cell.differences), *_flips(cell)):
            console.print(line, no_wrap=line.startswith(" "), overflow="ellipsis")
        console.print()
    for gate in comparison.gates:
        console.print(
            Text(gate_in_words(gate), "green" if gate.passed else "bold red"), soft_wrap=True
        )


def _print_rankings(console: Console, comparison: Comparison) -> None:
    names = comparison.labels()
    for task in dict.fromkeys(each.task for each in comparison.rankings):
        of_task = [each for each in comparison.rankings if each.task == task]
        leads = [each for each in of_task if each.is_headline and not each.slice]
        others = [each for each in of_task if each not in leads]
        cells = [each for each in comparison.comparisons if task in (None, each.a.task)]
        console.print(Text(one_line(f"Task {task}" if task else cells[0].a.model), "bold"))
        for lead in leads:
            rows = (
                (
                    MARKS[one.mark],
                    names[one.side],
                    figure(lead.metric, one.value),
                    _unjudged(one.side),
                )
                for one in lead.standings
            )
            console.print(_table(("", "", lead.metric, ""), rows, left=2), "")
        pairs = (
            (names[each.a], names[each.b], each.metric, *_figures(each.differences[0])[2:])
            for each in cells
        )
        console.print(_table(("A", "B", "on", *_HEADINGS[2:]), pairs, left=3), "")
        headings = "", f"{MARKS['leader']} leader", f"{MARKS['tied']} cannot be told from it"
        console.print(_table(headings, (_leaders(each, names) for each in others), left=3), "")
    console.print(
        f"{MARKS['leader']} leads, and {MARKS['tied']} cannot be told from the leader. Verdicts "
        f"are on B, with Holm's correction for {counted(len(comparison.comparisons), 'pair')}.",
        *_footnote([each.differences[0] for each in comparison.comparisons]),
        "For one pair in full, add --model A --model B. For a page, add --out FILE.html.",
        sep="\n",
    )


def _leaders(ranking: Ranking, names: dict[Side, str]) -> tuple[str, str, str]:
    leaders, tied = (
        ", ".join(names[each.side] for each in ranking.standings if each.mark == mark)
        for mark in ("leader", "tied")
    )
    if ranking.is_level:
        leaders = "all alike"
    elif ", " in tied and all(each.mark in ("leader", "tied") for each in ranking.standings):
        tied = "all the others"
    return " ".join(filter(None, [ranking.metric, ranking.slice])), leaders, tied or "–"


def _unjudged(side: Side) -> str:
    counts = {
        name: n for name, n in side.faults().items() if n or name in ("undecided", "truncated")
    }
    shares = ", ".join(f"{share(count, side.replies)} {name}" for name, count in counts.items())
    return shares.replace("truncated", "cut off").replace("_", " ")


def _conclusion(cell: CellComparison) -> str:
    lead = cell.differences[0]
    moved = f"{change(lead.metric, lead.difference)}{_unit(lead.metric)}"
    return (
        f"B is {_PHRASES[cell.verdict]} A on {lead.metric}: {moved}, "
        f"95% interval {_interval(lead)}."
    )


def _detectable_change(lead: Difference) -> str:
    questions = counted(lead.n, "question")
    if lead.detectable is None:
        return f"With {questions}, no change could be detected reliably."
    smallest = _amount(lead.metric, lead.detectable)
    return f"With {questions}, the smallest detectable change is about {smallest}."


def _metrics_table(differences: Sequence[Difference]) -> Table:
    rows: list[Sequence[str | Text]] = []
    sliced = None
    for each in differences:
        if each.slice and each.metric != sliced:
            sliced = each.metric
            rows.append([Text(f"\n{each.metric} by slice", "bold")])
        rows.append([each.slice or each.metric, *_figures(each)])
    return _table(("", *_HEADINGS), rows, left=1)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str | Text]], left: int) -> Table:
    """The first `left` columns hold names, which may fold. The others hold figures."""
    table = Table(box=None, padding=(0, 2, 0, 0), pad_edge=False)
    for at, heading in enumerate(headings):
        is_figure = at >= left and heading not in ("verdict", "")
        justify: JustifyMethod = "right" if is_figure else "left"
        table.add_column(one_line(heading), justify=justify, no_wrap=is_figure, overflow="fold")
    for row in rows:
        table.add_row(*(each if isinstance(each, Text) else one_line(each) for each in row))
    return table


def _figures(found: Difference) -> list[str | Text]:
    return [
        figure(found.metric, found.a),
        figure(found.metric, found.b),
        change(found.metric, found.difference),
        _interval(found),
        f"{found.n:,}",
        Text(found.verdict + "*" * _fails_correction(found), _STYLES[found.verdict]),
    ]


def _fails_correction(found: Difference) -> bool:
    return found.p_value < ALPHA <= found.p_adjusted


def _footnote(differences: Sequence[Difference]) -> Iterator[str]:
    if any(map(_fails_correction, differences)):
        yield "* The interval excludes 0, but among this many comparisons that may be chance."


def _flips(cell: CellComparison) -> Iterator[str]:
    if not cell.flipped:
        yield f"No question flipped on {cell.metric}."
    for better, word in (False, "worse"), (True, "better"):
        if flips := [flip for flip in cell.flipped if flip.better == better]:
            yield f"Questions that flipped to {word} on {cell.metric}: {len(flips):,}"
            yield from map(_flip, flips[:_FLIPS_SHOWN])
            if len(flips) > _FLIPS_SHOWN:
                yield f"  and {len(flips) - _FLIPS_SHOWN:,} more; --json lists them all"


def _flip(flip: Flip) -> str:
    used = [f"used {'; '.join(flip.above)}"] if flip.above else []
    faults = ", ".join([*flip.statuses, *flip.findings, *used])
    why = f"({'A' if flip.better else 'B'}: {faults})" if faults else ""
    return "  " + one_line(f"{flip.id} {flip.a:.2g} → {flip.b:.2g} {why} {flip.question[:200]}")


def gate_in_words(gate: DropGate) -> str:
    subject = one_line(f"{gate.metric} of {gate.b.model} on {gate.b.task}")
    limit = _amount(gate.metric, gate.max_drop)
    if gate.passed:
        return f"PASS {subject}: the interval rules out a worsening of {limit}."
    why = f" Replies that could not be judged count against it: {gate.unjudged:,}."
    if gate.worst_drop is None:
        return f"FAIL {subject}:{why if gate.unjudged else ' B has nothing to measure.'}"
    worst = _amount(gate.metric, gate.worst_drop)
    failure = f"FAIL {subject}: it may have worsened by up to {worst}, and the limit is {limit}."
    return failure + why * bool(gate.unjudged)


def _interval(found: Difference) -> str:
    return f"{change(found.metric, found.low)} to {change(found.metric, found.high)}"


def _amount(metric: str, value: float) -> str:
    return change(metric, value, sign="") + _unit(metric)


def _unit(metric: str) -> str:
    return " points" if is_percentage(metric) else ""
