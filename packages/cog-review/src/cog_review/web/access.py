"""Middleware that refuses a request with no valid link, or a post from another site."""

from base64 import b64encode
from hashlib import sha256

from fastapi import Request
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cog_review.queues.form import RefusedError
from cog_review.store.people import LINK_PREFIX, person_with_token
from cog_review.web.pages import REFUSAL_STYLE, Visit, browser_language, refusal
from cog_review.web.site import Site
from cogcore.cli.listening import is_our_host

LARGEST_FORM = 1_000_000

_STYLE_DIGEST = b64encode(sha256(REFUSAL_STYLE.encode()).digest()).decode()
_HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{_STYLE_DIGEST}'; "
        "connect-src 'self'; img-src data:; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    # This leaves out the path, and so the token. With no-referrer, forms would hide their Origin.
    "Referrer-Policy": "strict-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "no-store",
}


class AccessCheck:
    """Routes see the path after the token, and the visit in the request's state."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            admitted = self._admitted(Request(scope))
        except RefusedError as error:
            await refusal(error)(scope, receive, send_with_headers)
        else:
            await self._app(admitted, receive, send_with_headers)

    def _admitted(self, request: Request) -> Scope:
        headers, path = request.headers, request.scope["path"]
        if not is_our_host(headers.get("host", ""), self._site.url):
            raise RefusedError("wrong_host", 403)
        token, _, rest = path.removeprefix(LINK_PREFIX).partition("/")
        with self._site.reading() as database:
            person = person_with_token(database, token)
        if person is None:
            raise RefusedError("no_link", 403)
        if request.method not in ("GET", "HEAD"):
            self._check_post(headers)
        language = person.language or browser_language(headers.get("accept-language", ""))
        visit = Visit(self._site, person, language, f"{LINK_PREFIX}{token}", f"/{rest}")
        return {**request.scope, "path": visit.path, "state": {"visit": visit}}

    def _check_post(self, headers: Headers) -> None:
        """A browser always says where a post comes from. Other clients have only the link."""
        origin = headers.get("origin", self._site.url)
        ours = origin.lower() in (self._site.url, f"http://{headers['host'].lower()}")
        if not ours or headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
            raise RefusedError("other_site", 403)
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > LARGEST_FORM:
            raise RefusedError("too_long", 413)
