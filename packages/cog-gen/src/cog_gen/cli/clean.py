"""`cog data clean`."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Literal

import click

from cog_gen.cli import curating
from cog_gen.curating import cleaning
from cogcore.cli.saying import counted, say, say_json
from cogcore.engine.flags import Flags
from cogcore.engine.progress import warn
from cogcore.errors import UsageError
from cogcore.rows import to_row
from cogcore.scoring import Scorer
from cogcore.types import Scoring


@click.command()
@curating.dataset_options
@click.option(
    "--decisions",
    multiple=True,
    type=click.Path(path_type=Path, exists=True, dir_okay=False),
    metavar="FILE",
    help="A filled-in sheet from elsewhere, or the review app's export. Repeatable.",
)
@click.option(
    "--unreviewed",
    type=click.Choice(["wait", "keep", "drop"]),
    default="wait",
    show_default=True,
    help="What becomes of a flagged item with no decision.",
)
@click.option("--light-model", metavar="SPEC", help="Answers what is left, for the final check.")
@click.option("--light-base-url", metavar="URL", help="Its server, if not that of --model.")
@click.option("--light-api-key-env", metavar="NAME", help="The variable with its key.")
@curating.one_model_options("The strong model. Without one, only the rules flag items.")
@curating.checker_option
def clean(
    file: str,
    out: Path,
    decisions: tuple[Path, ...],
    unreviewed: Literal["wait", "keep", "drop"],
    **flags: Any,
) -> None:
    """Flag faulty questions for people, and apply what they decide.

    Flagged items go to a sheet beside --out. Write keep, repair or drop in it, and run the same
    command again. --out gets the kept and repaired items; a ledger beside it accounts for all.
    """
    curating.check_out(out, file, *decisions)
    cleaning.ReviewFiles(out).refuse_as_input(file, decisions)
    items = curating.items_in(file, fields=flags["fields"], limit=flags["limit"], loose_keys=True)
    given = curating.model_flags()
    with ExitStack() as stack:
        strong, light = (
            stack.enter_context(curating.client_from(each)) if "model" in each else None
            for each in (given, _light_flags(given, flags))
        )
        scorer = Scorer(Scoring(checker=flags["checker"]))
        funnel = cleaning.Funnel(strong=strong, light=light, unreviewed=unreviewed, scorer=scorer)
        cleaned = cleaning.clean(items, out, funnel, decisions)
    for warning in cleaned.warnings:
        warn(warning)
    if flags["as_json"]:
        say_json({"out": str(out)} | to_row(cleaned))
    else:
        say("\n".join(_account(cleaned, out, asked=bool(strong or light))))
    curating.fail_if_any(cleaned.failures)


def _light_flags(strong: Flags, flags: Flags) -> Flags:
    """The strong model's key is never sent to another server."""
    names = "model", "base_url", "api_key_env"
    own = {name: value for name in names if (value := flags[f"light_{name}"])}
    if "model" not in own:
        if own or ("model" not in strong and "base_url" in strong):
            raise UsageError("A server or key is given for no model. Add --model or --light-model.")
        return {}
    backends = {each.get("model", own["model"]).partition(":")[0] for each in (strong, own)}
    elsewhere = len(backends) > 1 or "base_url" in own
    apart = (*names, "options", "concurrency") if elsewhere else ()
    return {name: value for name, value in strong.items() if name not in apart} | own


def _account(cleaned: cleaning.Cleaned, out: Path, *, asked: bool) -> Iterator[str]:
    outcomes = cleaned.outcomes
    yield f"{counted(sum(outcomes.values()), 'item')}: {curating.tally(outcomes)}."
    if cleaned.flags:
        yield f"Flags: {curating.tally(cleaned.flags)}."
    if not asked:
        yield "No model checked the keys. Add --model to find those that are wrong."
    usable = counted(outcomes["kept"] + outcomes["repaired"], "item")
    yield f"Wrote {usable} to {out}, and every item's outcome and reason to {cleaned.ledger}."
    if cleaned.queue:
        yield (
            f"Next, write keep, repair or drop in {' and '.join(cleaned.sheets)}, and run this "
            f"command again.\nOr decide in the browser: cog review serve {cleaned.queue}"
        )
