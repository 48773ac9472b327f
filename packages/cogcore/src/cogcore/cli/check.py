"""`cog check`."""

import os
import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Unpack

import click

from cogcore.cli.options import AsJson, FreeText
from cogcore.errors import IncompleteError, UsageError
from cogcore.readers import Dataset
from cogcore.readers.cells import shown as quoted
from cogcore.scoring.check import CheckedItem, Checks, refuse_overwriting_inputs
from cogcore.scoring.check_gate import CheckGate
from cogcore.settings import Flag
from cogcore.settings.flags import CheckFlags
from cogcore.terminal import note, progress, say_json
from cogcore.text import read_standard_input

_TEXTS_WORTH_A_BAR = 3000
_OUT = (
    "Write the results to a .jsonl, .json, .csv, .tsv or .xlsx file. "
    "A sheet comes back as itself, with columns added, and a .docx with comments."
)


def check(
    text: FreeText | None = None,
    *,
    data: Annotated[
        str | None, Flag("Rows of replies, conversations or solutions.", "FILE")
    ] = None,
    question: Annotated[FreeText, Flag("What TEXT replies to.", "TEXT")] = "",
    answer: Annotated[
        FreeText | None, Flag("The right answer, to check TEXT against.", "KEY")
    ] = None,
    out: Annotated[Path | None, Flag(_OUT)] = None,
    fail_on: Annotated[
        tuple[str, ...], Flag("Exit with 1 on a finding of this kind, such as false_step.", "KIND")
    ] = (),
    as_json: AsJson = False,
    **flags: Unpack[CheckFlags],
) -> None:
    """Grade replies that you already have, and check them where there is an answer.

    The reply is TEXT, standard input, or from each row of --data: its response, each assistant
    turn of its messages, or its worked solution. Exits with status 1 if any uses what the pupil
    has not been taught, or could not be judged.
    """
    text = _text(text, data)
    refuse_overwriting_inputs(out, data, flags)
    checks = Checks(text, data, question, answer, flags, line_by_line=out is None)
    if "response" not in flags.get("fields", {}):
        _name_the_column(checks.items)
    gate = CheckGate(fail_on, checks.scorer.inspectors)
    if not as_json:
        from cogcore.cli.check_output import CheckPrinter  # rich is slow to import.

        printer = CheckPrinter(checks, single=data is None)
    quietly = out is not None and data is not None
    is_silent_for_long = quietly and not as_json and len(checks) >= _TEXTS_WORTH_A_BAR

    def shown() -> Iterator[CheckedItem]:
        with progress("Checked", len(checks), quiet=not is_silent_for_long) as advance:
            for item, checked in checks:
                gate.add(item, checked)
                if as_json:
                    say_json(checked)
                else:
                    printer.add(item, checked, quietly=quietly)
                advance()
                yield item, checked

    if out:
        checks.write(out, shown())
    else:
        deque(shown(), maxlen=0)
    if not as_json:
        printer.finish(out)
    if failures := gate.failures():
        click.echo(f"Failed: {'; '.join(failures)}.", err=True)
    if gate.errors:
        raise IncompleteError(
            f"{len(gate.errors):,} of the requests to the judge failed: {gate.errors[-1]}\n"
            "Run the same command again to retry them."
        )
    if not gate.passed:
        raise SystemExit(1)


def _name_the_column(dataset: Dataset) -> None:
    """Says which column is graded, unless it has the standard name."""
    columns = dataset.columns.responses
    if not {each.lower() for each in columns} <= {"response", "messages"}:
        what = "worked solutions" if dataset.columns.solutions_as_responses else "replies"
        note(
            f"Grading the {what} in {' and '.join(map(quoted, columns))}. "
            "Name another column with --field response=COLUMN."
        )


def _text(given: str | None, data: str | None) -> str | None:
    if given is not None and os.path.isfile(given) and Path(given).suffix:
        raise UsageError(
            f"{given} is a file. For rows of replies use --data {given}, "
            f"and for one reply use < {given}."
        )
    if given == "-" or (given is None and data is None and not sys.stdin.isatty()):
        given = read_standard_input()
        if not given.strip():
            raise UsageError("There is nothing to check. Give the text of a reply, or --data FILE.")
    return given
