"""`cog kg export`."""

from pathlib import Path

import click

from cog_kg.cli.options import chosen_curriculum, counted, curriculum_option, say
from cog_kg.curriculum.export import FORMATS, format_of, save
from cog_kg.curriculum.sources import open_definition
from cogcore.export import refuse_overwrite


@click.command()
@click.argument("source", metavar="[CURRICULUM]", required=False)
@curriculum_option
@click.option(
    "--out",
    type=click.Path(path_type=Path, dir_okay=False),
    help="A .yaml, .graphml or .json (triples) file. Default: standard output.",
)
@click.option("--format", type=click.Choice(list(FORMATS)), help="Default: by --out, else yaml.")
def export(
    source: str | None, curriculum: str | None, out: Path | None, format: str | None
) -> None:
    """Write a curriculum as one YAML file, as GraphML, or as CogBench triples."""
    definition = open_definition(chosen_curriculum(source, curriculum))
    text = FORMATS[format or (format_of(out) if out else "yaml")](definition)
    if out is None:
        click.echo(text, nl=False)
        return
    refuse_overwrite(out, *definition.files)
    save(text, out)
    say(f"Wrote {counted(len(definition.written), 'point')} to {out}.")
