"""`cog check`."""

import os
import sys
from collections import Counter, deque
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from cogcore.checking import Checks
from cogcore.cli.check_output import Linter
from cogcore.cli.model_options import given_flags
from cogcore.cli.options import field_option, json_option, scoring_options
from cogcore.errors import UsageError
from cogcore.export import SHEET_SUFFIXES, refuse_overwrite, write_rows
from cogcore.readers import limits, read_text
from cogcore.result_sheet import for_people
from cogcore.rows import Row, to_line, to_row
from cogcore.types import Checked, Item


@click.command()
@click.argument("text", required=False)
@click.option("--data", metavar="FILE", help="A file whose rows each have a response.")
@field_option
@click.option("--grade", type=int, metavar="N", help="The pupil's grade. Default: each row's own.")
@click.option("--question", metavar="TEXT", help="What TEXT replies to.")
@click.option("--answer", metavar="KEY", help="The right answer, to check TEXT against.")
@click.option("--limit", type=int, metavar="N", help="Only the first N rows.")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write the results to a .jsonl, .json, .csv, .tsv or .xlsx file.",
)
@json_option
@scoring_options
def check(as_json: bool, out: Path | None, **_: object) -> None:
    """Grade replies that you already have, and check them where there is an answer.

    The reply is TEXT, standard input, or each row of --data. Exits with status 1 if any uses
    what is above the pupil's grade.
    """
    flags = {name: value for name, value in given_flags().items() if name not in ("as_json", "out")}
    data = flags.pop("data", None)
    text = _text(flags.pop("text", None), data)
    checks = Checks(text, data, flags.pop("question", ""), flags.pop("answer", None), flags)
    placements: Counter[str | None] = Counter()
    linter = Linter(checks.scorer, single=data is None)

    def shown() -> Iterator[tuple[Item, Checked]]:
        for item, checked in checks:
            placements[checked.placement] += 1
            if as_json:
                click.echo(to_line(to_row(checked)), nl=False)
            else:
                linter.add(item, checked, quietly=out is not None and data is not None)
            yield item, checked

    if out:
        refuse_overwrite(out, data)
        write_rows(out, (_row(item, checked, out) for item, checked in shown()))
    else:
        deque(shown(), maxlen=0)
    if not as_json:
        linter.finish(out)
    if placements["above"]:
        raise SystemExit(1)


def _text(given: str | None, data: str | None) -> str | None:
    if given is not None and os.path.isfile(given) and Path(given).suffix:
        raise UsageError(
            f"{given} is a file. For rows of replies use --data {given}, "
            f"and for one reply use < {given}."
        )
    if given == "-" or (given is None and data is None and not sys.stdin.isatty()):
        return _standard_input()
    return given


def _standard_input() -> str:
    content = sys.stdin.buffer.read(limits.LINE_CHARACTERS + 1)
    limits.refuse_size("Standard input", len(content), limits.LINE_CHARACTERS, "Use --data.")
    if not content.strip():
        raise UsageError("There is nothing to check. Give the text of a reply, or --data FILE.")
    # The readers tell encodings apart from a file.
    with TemporaryDirectory() as folder:
        path = Path(folder, "standard input")
        path.write_bytes(content)
        return read_text(path)


def _row(item: Item, checked: Checked, out: Path) -> Row:
    if out.suffix.lower() not in SHEET_SUFFIXES:
        return to_row(checked)
    asked = {"question": item.question, "answer": item.answer, "response": item.response}
    found = for_people(checked, item.response or "")
    return {"id": item.id, "target": checked.target} | asked | found
