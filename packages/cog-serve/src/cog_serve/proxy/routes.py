"""/v1/chat/completions and /v1/models."""

from collections.abc import AsyncGenerator

from fastapi import APIRouter, Request, Response

from cog_serve.errors import HttpError
from cog_serve.messages import encoded, json_response
from cog_serve.proxy.stream import GuardedStream, observed_chunks
from cog_serve.proxy.turn import ProxiedTurn
from cog_serve.proxy.upstream import Answer, Upstream
from cog_serve.proxy.whole import checked_completion
from cog_serve.schemas import operation
from cog_serve.service import service_of
from cog_serve.streaming import Stream

router = APIRouter()

_DONE = b"data: [DONE]\n\n"
_EVENTS = {"content-type": "text/event-stream; charset=utf-8"}
_OPENAIS = {"type": "object", "description": "As in OpenAI's Chat Completions API."}
_GRADE = {"name": "X-Cog-Grade", "in": "header", "schema": {"type": "string"}}


@router.post(
    "/v1/chat/completions", openapi_extra=operation(_OPENAIS, _OPENAIS) | {"parameters": [_GRADE]}
)
async def chat_completions(request: Request) -> Response:
    """Forwards to the model's server, and sends on only what fits the pupil.

    The grade is that in X-Cog-Grade, else `metadata.grade`, else the service's --grade.
    """
    upstream = _upstream_of(request)
    turn = await service_of(request).run(0, lambda: ProxiedTurn(request))
    failures = turn.service.metrics.failures
    try:
        asking = upstream.request("chat/completions", turn.body, turn.clients_key)
        answer: Answer = await request.state.held.enter_async_context(asking)
        if answer.status >= 400:
            failures.labels("upstream_error").inc()
            return await answer.as_it_came()
        if turn.body.get("stream"):
            return Stream(_events(turn, answer), _last_events, answer.headers | _EVENTS)
        completion = await checked_completion(turn, await answer.json())
        return json_response(completion, headers=answer.headers)
    except HttpError as error:
        failures.labels(error.code).inc()
        raise


@router.get("/v1/models")
async def models(request: Request) -> Response:
    """The upstream's list, or the one --model."""
    upstream = _upstream_of(request)
    if upstream.model:
        only = {"id": upstream.model, "object": "model", "created": 0, "owned_by": "upstream"}
        return json_response({"object": "list", "data": [only]})
    async with upstream.request("models", None, service_of(request).clients_key(request)) as answer:
        return await answer.as_it_came()


async def _events(turn: ProxiedTurn, answer: Answer) -> AsyncGenerator[bytes]:
    observes = turn.service.observes
    chunks = observed_chunks(turn, answer) if observes else GuardedStream(turn, answer).chunks()
    try:
        async for chunk in chunks:
            if chunk.get("error"):
                turn.service.metrics.failures.labels("upstream_error").inc()
            yield _event(chunk)
    except HttpError as error:
        turn.service.metrics.failures.labels(error.code).inc()
        raise
    yield _DONE


def _last_events(error: object) -> bytes:
    return _event(error) + _DONE


def _event(value: object) -> bytes:
    return b"data: %b\n\n" % encoded(value)


def _upstream_of(request: Request) -> Upstream:
    if upstream := service_of(request).upstream:
        return upstream
    raise HttpError(404, "no_upstream", "The proxy is off. Start cog serve with --base-url URL.")
