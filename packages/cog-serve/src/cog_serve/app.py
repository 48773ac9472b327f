"""Puts the app together."""

from typing import NoReturn

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from cog_serve import api
from cog_serve.admission import Admission
from cog_serve.page import routes as page
from cog_serve.proxy import routes as proxy
from cog_serve.service import Service, service_of
from cogcore.errors import UsageError

_monitoring = APIRouter()


def create_app(service: Service) -> ASGIApp:
    app = FastAPI(
        title="cog",
        summary="Does a reply use only what the pupil has been taught?",
        version="1",
        lifespan=service.upstream.connected if service.upstream else None,
        # Their pages load scripts from another site.
        docs_url=None,
        redoc_url=None,
    )
    app.state.service = service
    for router in (api.router, proxy.router, _monitoring, page.router):
        app.include_router(router)
    app.add_middleware(Admission, service=service)
    for kind in (HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _leave_to_admission)
    return app


@_monitoring.get("/healthz")
async def health() -> dict[str, str]:
    """Answers once the grader is warm. It does not ask the upstream."""
    return {"status": "ok"}


@_monitoring.get("/metrics", response_class=Response)
async def metrics(request: Request) -> Response:
    """In Prometheus's text format."""
    return Response(service_of(request).metrics.text(), media_type=CONTENT_TYPE_PLAIN_0_0_4)


async def _leave_to_admission(_: Request, error: Exception) -> NoReturn:
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        raise UsageError(f"{fault['loc'][-1]}: {fault['msg']}.")
    raise error
