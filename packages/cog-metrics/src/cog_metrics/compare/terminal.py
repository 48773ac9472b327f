"""Prints a comparison."""

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from cog_metrics.compare.values import ALPHA, CellComparison, Comparison, Difference, Flip, Gate
from cog_metrics.figures import change, figure, is_percentage, one_line

_FLIPS_SHOWN = 8
_STYLES = {"better": "bold green", "worse": "bold red", "not distinguishable": ""}
_PHRASES = {
    "better": "better than",
    "worse": "worse than",
    "not distinguishable": "not distinguishable from",
}


def print_comparison(comparison: Comparison) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 120
    for cell in comparison.comparisons:
        for name, run, side in ("A", comparison.a, cell.a), ("B", comparison.b, cell.b):
            console.print(one_line(f"{name}: {side.model}, task {side.task} ({run})"))
        console.print(Text(f"\n{_conclusion(cell)}", _STYLES[cell.verdict] or "bold"))
        console.print(_resolution(cell.differences[0]))
        console.print("", _table(cell.differences, console.width), "")
        for line in (*_footnote(cell.differences), *_flips(cell)):
            console.print(line, no_wrap=line.startswith(" "), overflow="ellipsis")
        console.print()
    for gate in comparison.gates:
        console.print(Text(_gate(gate), "green" if gate.passed else "bold red"), soft_wrap=True)


def _conclusion(cell: CellComparison) -> str:
    lead = cell.differences[0]
    moved = f"{change(lead.metric, lead.difference)}{_unit(lead.metric)}"
    return (
        f"B is {_PHRASES[cell.verdict]} A on {lead.metric}: {moved}, "
        f"95% interval {_interval(lead)}."
    )


def _resolution(lead: Difference) -> str:
    questions = f"{lead.n:,} question{'s' * (lead.n != 1)}"
    if lead.detectable is None:
        return f"With {questions}, no change could be detected reliably."
    smallest = _amount(lead.metric, lead.detectable)
    return f"With {questions}, the smallest detectable change is about {smallest}."


def _table(differences: Sequence[Difference], width: int) -> Table:
    table = Table(box=None, padding=(0, 1 if width < 100 else 2, 0, 0), pad_edge=False)
    table.add_column("", overflow="fold")
    for heading in ("A", "B", "B − A", "95% interval", "n"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("verdict", no_wrap=True)
    first_slice = next((each for each in differences if each.slice), None)
    for each in differences:
        if each is first_slice:
            table.add_row(f"\n{each.metric} by slice", style="bold")
        table.add_row(
            one_line(each.slice or each.metric),
            figure(each.metric, each.a),
            figure(each.metric, each.b),
            change(each.metric, each.difference),
            _interval(each),
            f"{each.n:,}",
            Text(each.verdict + "*" * _explained_away(each), _STYLES[each.verdict]),
        )
    return table


def _explained_away(found: Difference) -> bool:
    return found.p_value < ALPHA <= found.p_adjusted


def _footnote(differences: Sequence[Difference]) -> Iterator[str]:
    if any(map(_explained_away, differences)):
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
    faults = ", ".join([*flip.statuses, *used])
    why = f"({'A' if flip.better else 'B'}: {faults})" if faults else ""
    return "  " + one_line(f"{flip.id} {flip.a:.2g} → {flip.b:.2g} {why} {flip.question[:200]}")


def _gate(gate: Gate) -> str:
    subject = one_line(f"{gate.metric} of {gate.b.model} on {gate.b.task}")
    if gate.worst_drop is None:
        return f"FAIL {subject}: B has nothing to measure."
    limit = _amount(gate.metric, gate.max_drop)
    if gate.passed:
        return f"PASS {subject}: the interval rules out a worsening of {limit}."
    worst = _amount(gate.metric, gate.worst_drop)
    return f"FAIL {subject}: it may have worsened by up to {worst}, and the limit is {limit}."


def _interval(found: Difference) -> str:
    return f"{change(found.metric, found.low)} to {change(found.metric, found.high)}"


def _amount(metric: str, value: float) -> str:
    return change(metric, value, sign="") + _unit(metric)


def _unit(metric: str) -> str:
    return " points" if is_percentage(metric) else ""
