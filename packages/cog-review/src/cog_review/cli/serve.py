"""`cog review serve`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Unpack

from cog_review.cli.link import show_links
from cog_review.material import Source
from cog_review.opening import add_masked_names, add_people, default_path, prepare
from cog_review.queues import QUEUES
from cog_review.store.database import is_database, opened, set_setting
from cog_review.web.server import last_address, link_base, run
from cogcore.cli.listening import listen
from cogcore.errors import UsageError
from cogcore.settings import Check, Flag, whole
from cogcore.settings.flags import DataFlags, ScoringFlags, among
from cogcore.settings.models import scoring_from
from cogcore.taxonomies import load_taxonomy
from cogcore.terminal import note

Queue = Annotated[str, Check(QUEUES.__contains__, f"one of {', '.join(QUEUES)}")]
_QUEUES = f"{', '.join(QUEUES)}. Default: those that suit the source."


class ServeFlags(DataFlags, ScoringFlags):
    pass


def serve(
    sources: Annotated[tuple[str, ...], Flag(metavar="DATASET | RUN [RUN] | DB")],
    *,
    queues: Annotated[tuple[Queue, ...], Flag(_QUEUES, "NAME", "--queue")] = (),
    taxonomies: Annotated[tuple[str, ...], Flag("Label in it.", "ID|FILE", "--taxonomy")] = (),
    reviewers: Annotated[tuple[str, ...], Flag("", "NAME", "--reviewer")] = (),
    arbiters: Annotated[tuple[str, ...], Flag("", "NAME", "--arbiter")] = (),
    reviews: Annotated[
        int | None, whole(1, 100), Flag("How many reviewers see each card. Default: 2.")
    ] = None,
    db: Annotated[
        Path | None, Flag("Where the review is kept. Default: NAME.review.db, here.")
    ] = None,
    host: Annotated[
        str | None, Flag("Where to listen. Default: as last time, or 127.0.0.1.")
    ] = None,
    port: Annotated[int | None, whole(0, 65535), Flag("Default: as last time, or 8765.")] = None,
    url: Annotated[
        str | None, Flag("The address that reviewers use, if it is another.", "URL")
    ] = None,
    masked: Annotated[tuple[str, ...], Flag("Hide this name too.", "NAME", "--mask")] = (),
    **flags: Unpack[ServeFlags],
) -> None:
    """Open the web app where people review and rate.

    It prints a private link for each new person: two reviewers and an arbiter, unless you name
    your own. The same command goes on where it stopped, and so does giving the database.
    """
    loaded = {each.id: each for each in map(load_taxonomy, taxonomies)}
    source = Source(sources, among(flags, DataFlags), scoring_from(flags), tuple(loaded.values()))
    resuming = is_database(sources[0])
    if resuming and (db or queues or source != Source(sources[:1])):
        raise UsageError(f"What {sources[0]} reviews is fixed. Give only its people and address.")
    path = Path(sources[0]) if resuming else db or default_path(sources)
    last = last_address(path)
    host, url = last.host if host is None else host, url or last.url
    # Listens first, so that no link is given out for a port that is taken.
    with listen(host, last.port if port is None else port) as listener:
        port = listener.getsockname()[1]
        base = link_base(host, port, url)
        if not resuming:
            prepare(path, source, queues)
        with opened(path) as database:
            add_masked_names(database, masked)
            set_setting(database, "address", [host, port, url])
            show_links(add_people(database, base, reviewers, arbiters, reviews))
        note(f"Serving {path} at {base}. Stop with Ctrl+C.")
        note(f"Links are shown once, and go on working. For another: cog review link {path} NAME")
        with suppress(KeyboardInterrupt):
            run(path, base, listener)
