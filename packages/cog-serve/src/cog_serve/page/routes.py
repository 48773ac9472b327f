"""The page, and the requests that its script makes. They are not part of the API."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from cog_metrics.rendering import (
    LANGUAGES,
    app_style,
    assets_of,
    script_data,
    shared_script,
    strings_of,
    templates_of,
)
from cog_serve import limits
from cog_serve.messages import json_response, request_object
from cog_serve.page.bank import FIELDS, SUFFIXES, Upload, checked_bank, columns_of, json_line
from cog_serve.page.views import view_of
from cog_serve.service import Service, service_of
from cog_serve.streaming import Stream
from cogcore.curricula import CURRENT_PEP, default_curriculum, load_curriculum
from cogcore.settings.flags import ScoringFlags, among
from cogcore.types.rows import Row

router = APIRouter(include_in_schema=False)

_TEMPLATES = templates_of(__package__)
_WORDS = {language: strings_of(__package__, language) for language in LANGUAGES}
_SCRIPTS = [f"static/{name}.js" for name in ("service", "result", "solution", "bank", "start")]
_LINES = {"content-type": "application/x-ndjson"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; "
    "form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
)


@router.get("/")
async def page(request: Request, lang: str = "") -> Response:
    service = service_of(request)
    preferred = lang or request.headers.get("accept-language", "")[:2].lower()
    language = preferred if preferred in LANGUAGES else "en"
    words, curricula = _WORDS[language], _curricula(service)
    units = {each["id"]: each["units"] for each in curricula}
    html = _TEMPLATES.get_template("page.html").render(
        words=words,
        curricula=curricula,
        usual_curriculum=default_curriculum(language),
        grade=service.grade,
        suffixes=",".join(SUFFIXES),
        data=script_data({"words": words, "units": units, "largest": limits.LARGE_BODY_BYTES}),
    )
    return HTMLResponse(html, headers={"Content-Security-Policy": _POLICY})


@router.get("/page/style.css")
async def style() -> Response:
    content = f"{app_style()}\n{assets_of(__package__, 'static/page.css')}"
    return Response(content, media_type="text/css")


@router.get("/page/script.js")
async def script() -> Response:
    content = f"{shared_script()}\n{assets_of(__package__, *_SCRIPTS)}"
    return Response(content, media_type="text/javascript")


@router.post("/page/solution")
async def solution(request: Request) -> Response:
    service, body = service_of(request), request.state.body

    def view() -> Row:
        return view_of(service.guard.scorer, *service.check_rows([request_object(body)])[0][-1])

    return json_response(await service.run(len(body), view))


@router.post("/page/columns")
async def columns(request: Request, name: str) -> Response:
    upload = Upload(name, request.state.body)
    return json_response(await service_of(request).banks.run(lambda: columns_of(upload)))


@router.post("/page/bank")
async def bank(
    request: Request, name: str, curriculum: str, grade: int | None = None, questions: bool = False
) -> Response:
    """`column.FIELD` names the column of a field."""
    service, query = service_of(request), request.query_params
    chosen = {each: query[f"column.{each}"] for each in FIELDS if f"column.{each}" in query}
    # Always set, so that no cell of the bank can name a curriculum's file.
    spec = (
        service.flags.get("curriculum")
        or service.curriculum_id(curriculum)
        or default_curriculum("en")
    )
    flags = among(service.flags, ScoringFlags) | {"curriculum": spec, "questions": questions}
    lines = checked_bank(Upload(name, request.state.body), chosen, flags | {"grade": grade})
    return Stream(service.banks.iterate(lines), json_line, _LINES)


def _curricula(service: Service) -> list[Row]:
    """With --curriculum, only that one."""
    given = service.flags.get("curriculum")
    offered = *map(default_curriculum, ("en", "zh")), *service.curricula
    specs = [str(given)] if given else [id for id in offered if id != CURRENT_PEP]
    return [
        {
            "id": "" if given else spec,
            "name": curriculum.full_name,
            "units": [[each.grade, each.term, each.name] for each in curriculum.units],
        }
        for spec in specs
        for curriculum in [load_curriculum(spec)]
    ]
