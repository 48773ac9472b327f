"""/v1/check and /v1/guard."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from cog_gen.guarding.review import Guarded, Review
from cog_gen.guarding.turn import seconds_for
from cog_serve.messages import json_response, request_object
from cog_serve.proxy.revision import revise
from cog_serve.schemas import CheckRow, GuardRow, operation, schema_of
from cog_serve.service import check_length, service_of
from cogcore.errors import UsageError
from cogcore.types import Checked
from cogcore.types.rows import to_row

router = APIRouter()

_CHECK = operation(CheckRow.model_json_schema(), schema_of(Checked))
_GUARD = operation(GuardRow.model_json_schema(), schema_of(Guarded))


@router.post("/v1/check", openapi_extra=_CHECK)
async def check(request: Request) -> Response:
    """Gives the row's line of `cog check --json`.

    For a conversation it is the last assistant turn's, with the others' under `earlier`.
    """
    service, row = service_of(request), request_object(request.state.body)
    found = await service.check(row, len(request.state.body))
    for _, checked in found:
        service.metrics.count_verdict("check", checked)
    *earlier, last = (to_row(checked) for _, checked in found)
    return json_response(last | {"earlier": earlier} if earlier else last)


@router.post("/v1/guard", openapi_extra=_GUARD)
async def guard(request: Request) -> Response:
    """Checks a tutor's draft, and has it revised if there is a --model. Show it only if `ok`."""
    service, row = service_of(request), _guard_row(request.state.body)
    turn: Any = row.model_dump(exclude={"id", "messages", "response"}, exclude_none=True)
    turn = {"grade": service.grade} | turn | {"curriculum": service.curriculum_id(row.curriculum)}
    ends = asyncio.get_running_loop().time() + seconds_for(turn)
    check_length(row.response)

    def first_review() -> Review:
        return Review(service.guard.policy(row.messages, row.response, **turn), row.response)

    review = await service.run(len(row.response), first_review)
    service.metrics.count_verdict("guard", review.result())
    if service.upstream and service.upstream.model:
        await revise(service, review, {}, service.clients_key(request), ends)
    result = to_row(review.result())
    return json_response(result | {"id": str(row.id or result["id"])})


def _guard_row(body: bytes) -> GuardRow:
    try:
        return GuardRow.model_validate(request_object(body))
    except ValidationError as error:
        fault = error.errors()[0]
        raise UsageError(f"{fault['loc'][0]}: {fault['msg']}.") from None
