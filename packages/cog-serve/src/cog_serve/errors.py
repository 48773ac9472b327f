"""Errors in the shape that OpenAI's clients understand."""

import asyncio
import traceback
from collections.abc import Mapping

from starlette.exceptions import HTTPException
from starlette.responses import Response

from cog_serve.messages import json_response
from cogcore.errors import CogError, UsageError
from cogcore.terminal import warn
from cogcore.types.rows import Row


class HttpError(Exception):
    def __init__(
        self, status: int, code: str, message: str, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(message)
        self.status, self.code, self.headers = status, code, headers

    def body(self) -> Row:
        kind = "invalid_request_error" if self.status < 500 else "server_error"
        return {"error": {"message": str(self), "type": kind, "param": None, "code": self.code}}

    def response(self) -> Response:
        return json_response(self.body(), self.status, self.headers)


def busy(what: str) -> HttpError:
    return HttpError(429, "busy", f"Too many {what} are waiting. Try again.", {"Retry-After": "1"})


def too_large(what: str, limit: str) -> HttpError:
    return HttpError(413, "too_large", f"{what} is over the limit of {limit}.")


def as_http_error(error: BaseException) -> HttpError:
    if isinstance(error, HttpError):
        return error
    if isinstance(error, HTTPException):
        return HttpError(error.status_code, "no_such_route", f"{error.detail}.", error.headers)
    if isinstance(error, asyncio.CancelledError):
        return HttpError(503, "shutting_down", "The service is shutting down. Try again.")
    if type(error) is UsageError:
        return HttpError(400, "invalid_request", str(error))
    if isinstance(error, CogError):
        return HttpError(500, "check_failed", str(error))
    # Without its message, which may quote a pupil.
    stack = "".join(traceback.format_tb(error.__traceback__))
    warn(f"A request failed with {type(error).__name__}:\n{stack}")
    return HttpError(500, "internal_error", "The service failed on this request.")
