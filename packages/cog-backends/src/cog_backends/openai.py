"""The `openai` backend: any server with a /chat/completions route."""

import json
from typing import Any

from attrs import evolve, frozen
from yarl import URL

from cog_backends.chat_format import chat_body, prefill_fields, read_completion, with_opening
from cog_backends.connection import Connection
from cog_backends.endpoint import openai_base_url, openai_key, proxy_for, routes_under
from cog_backends.errors import ErrorResponse, Server
from cog_backends.local.vocabulary import StoredVocabulary, served_vocabulary
from cog_backends.options import OpenAIOptions, check_server_settings, read_options
from cog_backends.prices import PROVIDERS_BY_HOST, listed_price
from cog_backends.sampling import given, reject_settings
from cogcore.backend import Backend, Price
from cogcore.types import Model, Reply, Request

_NOT_AT_OPENAI = ("top_k", "repetition_penalty")
_MOST_STOPS_AT_OPENAI = 4


@frozen
class _Variant:
    """Where servers differ in the protocol. It starts as a guess, which an error corrects."""

    routes: tuple[URL, ...]
    token_limit: str
    repeat_penalty: bool = True
    """Whether to add llama.cpp's name for repetition_penalty. It ignores the usual one."""
    takes_schema: bool = True
    takes_prefill: bool = True

    def corrected(self, failure: ErrorResponse, request: Request) -> "_Variant":
        routes, token_limit, repeat_penalty = self.routes, self.token_limit, self.repeat_penalty
        if failure.is_unknown_route:
            routes = routes[1:] or routes
        if failure.is_unknown_setting and "max_completion_tokens" in failure.message:
            token_limit = "max_completion_tokens"
        if failure.status in (400, 422) and "repeat_penalty" in failure.message:
            repeat_penalty = False
        takes_schema = self.takes_schema and not (request.json_schema and failure.rejects_schema)
        variant = _Variant(routes, token_limit, repeat_penalty, takes_schema, self.takes_prefill)
        # Servers refuse a prefill in many words, so it goes when nothing else explains a refusal.
        if variant == self and request.opening and failure.status in (400, 422):
            return evolve(self, takes_prefill=False)
        return variant


class OpenAIBackend(Backend):
    default_max_tokens = None
    concurrency = 16
    _route = "chat/completions"
    _connection: Connection

    def __init__(self, model: Model) -> None:
        self._model = model
        self._options = read_options(OpenAIOptions, model)
        self._base = openai_base_url(model.base_url)
        self._provider = PROVIDERS_BY_HOST.get(self._base.host or "")
        limit = "max_completion_tokens" if self._provider == "openai" else "max_tokens"
        self._variant = _Variant(
            routes_under(self._base, self._route), limit, takes_prefill=not self._provider
        )
        check_server_settings(model, "extra_body", self._options.extra_body)
        if self._provider == "openai":
            reject_settings(
                model, [name for name in _NOT_AT_OPENAI if name in given(model.sampling)]
            )
            if len(model.sampling.stop) > _MOST_STOPS_AT_OPENAI:
                reject_settings(model, [f"more than {_MOST_STOPS_AT_OPENAI} stop strings"])

    def identity(self) -> str:
        parts = ["openai", str(self._base), self._model.name, self._options.extra_body]
        return json.dumps(parts, sort_keys=True, default=str)

    def price(self) -> Price | None:
        return self._options.price or listed_price(self._provider, self._model.name)

    def vocabulary(self) -> StoredVocabulary:
        return served_vocabulary(self._options.weights)

    def check_key(self) -> None:
        self._key()

    async def open(self) -> None:
        variable, key = self._key()
        missing = f"The server wants an API key. Set the environment variable {variable}."
        advice = f"Check the API key in {variable}." if key else missing
        server = Server(self._model, self._base, advice)
        self._connection = Connection(server, key, proxy_for(self._base), self._options.timeout)

    async def generate(self, request: Request) -> Reply:
        variant = self._variant
        failures: list[ErrorResponse] = []
        while True:
            fields = self._fields(request, variant)
            body = {"model": self._model.name, **fields, **self._options.extra_body}
            response = await self._connection.post(variant.routes[0], body)
            if not isinstance(response, ErrorResponse):
                reply = self._reply(response, request)
                self._variant = variant
                return with_opening(reply, request) if variant.takes_prefill else reply
            failures.append(response)
            if (corrected := variant.corrected(response, request)) == variant:
                # If no route was found, what matters is the answer at the user's own URL.
                failure = failures[0] if response.is_unknown_route else response
                raise self._connection.server.error_for(failure)
            variant = corrected

    async def close(self) -> None:
        if hasattr(self, "_connection"):
            await self._connection.close()

    def _key(self) -> tuple[str, str | None]:
        return openai_key(self._base, self._model.api_key_env, required=bool(self._provider))

    def _fields(self, request: Request, variant: _Variant) -> dict[str, Any]:
        body = chat_body(request, with_schema=variant.takes_schema)
        if "max_tokens" in body:
            body[variant.token_limit] = body.pop("max_tokens")
        if variant.repeat_penalty and "repetition_penalty" in body:
            body["repeat_penalty"] = body["repetition_penalty"]
        return body | (prefill_fields(request) if variant.takes_prefill else {})

    def _reply(self, body: Any, request: Request) -> Reply:
        return read_completion(body)
