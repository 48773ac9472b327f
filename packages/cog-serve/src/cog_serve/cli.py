"""`cog serve`."""

from typing import Annotated, Unpack

from cog_serve.server import run
from cog_serve.service import Service
from cog_serve.settings import TOKEN_VARIABLE, ServiceFlags, read_token
from cogcore.cli.listening import is_loopback, listen, url_of
from cogcore.errors import UsageError
from cogcore.settings import Flag, whole
from cogcore.terminal import note, warn


def serve(
    *,
    host: Annotated[
        str, Flag(f"Where to listen. Beyond loopback it needs {TOKEN_VARIABLE}.", "ADDRESS")
    ] = "127.0.0.1",
    port: Annotated[int, whole(0, 65535), Flag("0 takes a free one.")] = 8080,
    workers: Annotated[int, whole(1, 256), Flag("Processes.")] = 1,
    **flags: Unpack[ServiceFlags],
) -> None:
    """Serve the HTTP API, the guarding proxy and the teachers' page.

    To guard a tutor, give its model's server as --base-url, and point its client at this one.
    """
    if not (read_token() or is_loopback(host)):
        raise UsageError(
            f"Other machines can reach {host or 'that address'}, so it needs a token. "
            f"Set {TOKEN_VARIABLE}, and give it to clients as their API key."
        )
    with listen(host, port) as socket:
        service, url = Service(flags), url_of(host, socket.getsockname()[1])
        if not is_loopback(host):
            warn("Pupils' text and the token cross the network unencrypted. Put TLS in front.")
        if service.upstream:
            doing = "Observing" if service.observes else "Guarding"
            note(f"{doing} {service.upstream.name}. Give your client the base URL {url}/v1")
        note(f"Serving at {url}. Stop with Ctrl+C.")
        run(service, socket, workers)
