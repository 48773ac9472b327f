"""`cog data rationale`."""

from pathlib import Path
from typing import Any

import click

from cog_gen.cli import curating
from cog_gen.curating.rationales import add_rationales
from cogcore import registry
from cogcore.types import Scoring


@click.command()
@curating.dataset_options
@click.option(
    "--attempts",
    type=click.IntRange(1, 20),
    default=1,
    show_default=True,
    metavar="N",
    help="How many times to try for a rationale that reaches the key.",
)
@curating.one_model_options()
@curating.checker_option
def rationale(file: str, out: Path, attempts: int, checker: str, **flags: Any) -> None:
    """Add a rationale to each question: the knowledge, the deduction, why each distractor fails.

    The model is not shown the key, and its rationale is kept only if it reaches the key.
    """
    curating.check_out(out, file)
    items = curating.items_in(file, fields=flags["fields"], limit=flags["limit"])
    judge = registry.load("checkers", checker)(Scoring(checker=checker))
    with curating.client_from(curating.model_flags()) as client:
        revision = add_rationales(items, client, judge, attempts)
    curating.save(revision, out, as_json=flags["as_json"])
