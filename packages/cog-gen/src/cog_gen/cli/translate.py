"""`cog data translate`."""

from pathlib import Path
from typing import Any

import click

from cog_gen.cli import curating
from cog_gen.curating.translating import add_translations


@click.command()
@curating.dataset_options
@click.option(
    "--to", type=click.Choice(["en", "zh"]), help="Only into this language. Default: both ways."
)
@click.option(
    "--match-options/--no-match-options",
    default=True,
    help="Check the order of options that are only words, with one more request. Default: on.",
)
@curating.one_model_options()
def translate(file: str, out: Path, to: str | None, match_options: bool, **flags: Any) -> None:
    """Put each item beside its translation, Chinese or English, linked by `pair`.

    A translation whose numbers, formulas, option order or key changed gets translation_flags,
    which sends it to a person in cog data clean.
    """
    curating.check_out(out, file)
    items = curating.items_in(file, fields=flags["fields"], limit=flags["limit"])
    with curating.client_from(curating.model_flags()) as client:
        revision = add_translations(items, client, to=to, match_options=match_options)
    curating.save(revision, out, as_json=flags["as_json"])
