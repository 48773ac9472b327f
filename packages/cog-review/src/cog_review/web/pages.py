"""Turns a template into a page. Every value is escaped."""

import re
from collections.abc import Iterable

from attrs import frozen
from fastapi.responses import HTMLResponse, RedirectResponse
from markupsafe import Markup

from cog_metrics.rendering import LANGUAGES, drawable, drawable_answer, script_data, templates_of
from cog_review.queues.form import RefusedError
from cog_review.store.people import Person
from cog_review.web import assets
from cog_review.web.site import Site
from cog_review.words import words_in
from cogcore.types.rows import Row

_TEMPLATES = templates_of(__package__)
# The style sheet needs a link, like everything else.
REFUSAL_STYLE = (
    "body { max-width: 34rem; margin: 15vh auto; padding: 1rem; font: 1rem/1.6 sans-serif }"
)


@frozen
class Visit:
    site: Site
    person: Person
    language: str
    base: str
    """The private link's path, which every address in a page begins with."""
    path: str

    def page(self, template: str, status: int = 200, **context: object) -> HTMLResponse:
        words = words_in(self.language)
        texts = _PageTexts({name: words["report"][name] for name in ("viewer", "grade", "beyond")})
        context |= {"visit": self, "base": self.base, "words": words, "texts": texts}
        return _response(template, status, context)

    def redirect(self, path: str) -> RedirectResponse:
        return RedirectResponse(self.base + path, 303)


class _PageTexts:
    """Untrusted texts go out escaped, and the shared script then draws their Markdown and maths."""

    def __init__(self, words: Row) -> None:
        self._texts: list[Row] = []
        self._words = words

    def show(
        self, text: str, spans: Iterable[tuple[int, int]] = (), *, answer: bool = False
    ) -> Markup:
        self._texts.append(drawable_answer(text) if answer else drawable(text, spans))
        template = Markup('<div class="text" data-text="{}">{}</div>')
        return template.format(len(self._texts) - 1, self._texts[-1]["text"])

    def data(self) -> Markup:
        return Markup(script_data({"texts": self._texts, "words": self._words}, ensure_ascii=True))


def refusal(error: RefusedError) -> HTMLResponse:
    """For someone unknown, and so in every language."""
    messages = {each: words_in(each)["problems"][error.problem] for each in LANGUAGES}
    return _response("refused.html", error.status, {"messages": messages, "style": REFUSAL_STYLE})


def browser_language(accepted: str) -> str:
    wanted = re.findall(r"(?:^|,)\s*([a-z]+)", accepted.lower())
    return next((each for each in wanted if each in LANGUAGES), LANGUAGES[0])


def _response(template: str, status: int, context: dict[str, object]) -> HTMLResponse:
    page = _TEMPLATES.get_template(template).render(context, assets_version=assets.VERSION)
    return HTMLResponse(page.encode(errors="replace"), status)
