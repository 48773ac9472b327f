"""`cog compare`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from cog_metrics import compare as comparing
from cog_metrics.compare.terminal import print_comparison
from cog_metrics.rendering import Language
from cog_metrics.report import write_comparison
from cogcore.cli.options import AsJson
from cogcore.errors import IncompleteError
from cogcore.files import refuse_overwrite, write_text
from cogcore.settings import Flag, Read
from cogcore.terminal import say_json, warn
from cogcore.types.rows import to_line, to_row

_METRICS = "Compare only these; the first is the headline. FILE.py:FUNCTION is one of your own."
_ONLY = "Compare only these. With two runs, twice names A's and then B's."
_MAX_DROP = "Exit 1 unless the interval rules out worsening by X, such as 0.02."


def _drops(given: object) -> dict[str | None, float]:
    """From "0.02", "acc=2%" or, in a pipeline, a number or a table by metric."""
    pairs = given.items() if isinstance(given, Mapping) else [str(given).rpartition("=")[::2]]
    try:
        return {
            name or None: float(str(drop).removesuffix("%")) / (100 if "%" in str(drop) else 1)
            for name, drop in pairs
        }
    except ValueError:
        raise ValueError("like 0.02 or acc=0.02") from None


Drops = Annotated[dict[str | None, float], Read(_drops)]


def compare(
    a: Annotated[Path, Flag(metavar="RUN")],
    b: Annotated[Path | None, Flag(metavar="[RUN]")] = None,
    more: Annotated[tuple[Path, ...], Flag(metavar="[RUN]...")] = (),
    *,
    metrics: Annotated[tuple[str, ...], Flag(_METRICS, "NAME", "--metric")] = (),
    models: Annotated[tuple[str, ...], Flag(_ONLY, "SPEC", "--model")] = (),
    tasks: Annotated[tuple[str, ...], Flag(_ONLY, "NAME", "--task")] = (),
    max_drops: Annotated[tuple[Drops, ...], Flag(_MAX_DROP, "[METRIC=]X", "--max-drop")] = (),
    out: Annotated[Path | None, Flag("Also write a page, if it ends in .html, or JSON.")] = None,
    language: Annotated[Language | None, Flag("Of the page.")] = None,
    as_json: AsJson = False,
) -> None:
    """Which model is better? Paired by question.

    With two runs, compares the second with the first. With one, or more than two, compares every
    pair of models and marks the leaders.
    """
    if out:
        refuse_overwrite(out)
    drops = {name: drop for each in max_drops for name, drop in each.items()}
    found = comparing.compare(
        a, b, *more, metrics=metrics, models=models, tasks=tasks, max_drops=drops
    )
    warn(*found.warnings)
    if out and out.suffix.lower() in (".html", ".htm"):
        write_comparison(found, out, language=language)
    elif out:
        write_text(out, to_line(to_row(found)), private=True)
    if as_json:
        say_json(found)
    else:
        print_comparison(found)
    if found.gates and not found.complete:
        raise IncompleteError("--max-drop needs complete runs. Resume the run, then compare again.")
    if not all(gate.passed for gate in found.gates):
        raise SystemExit(1)
