"""The API's bodies, for its OpenAPI description."""

from typing import Any, get_args, get_origin

import attrs
from pydantic import BaseModel, Field, TypeAdapter

from cogcore.types.rows import Row


class _AboutThePupil(BaseModel):
    id: str | int | None = None
    grade: int | str | None = Field(None, description="1 to 12. Default: the service's --grade.")
    curriculum: str | None = Field(None, description="The id of an installed curriculum.")
    unit: str | int | None = None
    term: str | int | None = None
    language: str | None = Field(None, description="en or zh. Default: the text's.")
    answer: str | int | float | None = Field(None, description="The answer key.")


class CheckRow(_AboutThePupil):
    """A row of `cog check --data`, under any of the column names that it reads."""

    response: str | None = Field(None, description="Default: each assistant turn of messages.")
    question: str | None = None
    options: dict[str, str] | list[str] | None = None
    messages: list[Row] | None = None


class GuardRow(_AboutThePupil):
    """A tutor's draft, and the conversation that it replies to."""

    messages: list[Row]
    response: str = Field(description="The draft.")
    met: list[str] = Field([], description="Points that this pupil knows, whatever the grade.")
    not_met: list[str] = Field([], description="Points that this pupil does not know.")
    deadline: float | None = Field(None, description="Seconds to wait for a revision. Default: 5.")


class _Fault(BaseModel):
    message: str
    type: str
    code: str


def operation(request: Row, response: Row) -> Row:
    """The routes read their own bodies, so FastAPI cannot infer these."""
    error = {"type": "object", "properties": {"error": _Fault.model_json_schema()}}
    return {
        "requestBody": {"required": True, **_json(request)},
        "responses": {
            "200": _json(response),
            "default": {"description": "An error, in OpenAI's shape.", **_json(error)},
        },
    }


def schema_of(kind: Any) -> Row:
    """Pydantic does not know attrs classes."""
    if attrs.has(kind):
        fields = {each.name: schema_of(each.type) for each in attrs.fields(kind)}
        return {"type": "object", "title": kind.__name__, "properties": fields}
    if get_origin(kind) is tuple:
        return {"type": "array", "items": schema_of(get_args(kind)[0])}
    return TypeAdapter(kind).json_schema()


def _json(schema: Row) -> Row:
    return {"content": {"application/json": {"schema": schema}}}
