"""The `litellm` backend: hosted APIs, each in its own protocol."""

import json
import os
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from cog_backends.chat_format import chat_body, read_completion
from cog_backends.endpoint import is_openai_key_withheld, parse_base_url, read_key
from cog_backends.errors import Server
from cog_backends.litellm_errors import connection_failure, error_response, finish_without_message
from cog_backends.local.vocabulary import StoredVocabulary, served_vocabulary
from cog_backends.options import LiteLLMOptions, check_server_settings, read_options
from cog_backends.prices import PROVIDERS_BY_HOST, listed_price
from cog_backends.sampling import LEAVE_IT_OUT, given, reject_settings
from cogcore.backend import Backend, Price
from cogcore.errors import UsageError
from cogcore.types import Model, Reply, Request
from cogcore.types.finish_reasons import is_cut_off

# litellm checks only OpenAI's own settings. It passes others on unread, and some providers would
# ignore them, so they are allowed only for those that have them.
_OPEN_MODEL_HOSTS = ("deepinfra", "fireworks_ai", "hosted_vllm", "openrouter", "together_ai")
_UNCHECKED_SETTINGS = {
    "top_k": (*_OPEN_MODEL_HOSTS, "anthropic", "gemini", "vertex_ai"),
    "repetition_penalty": _OPEN_MODEL_HOSTS,
}
# Anthropic rejects temperature and top_p together from Claude 4.1 on, which litellm does not check.
_ANTHROPIC_HOSTS = ("anthropic", "azure_ai", "bedrock", "vertex_ai")
_TEMPERATURE_OR_TOP_P = re.compile(r"claude-[a-z]+-(4-[1-9](?!\d)|[5-9])")
# To litellm, None means its own ten minutes.
_NO_TIMEOUT = 365 * 24 * 3600.0
# Without these it downloads its price list on import, and exchange rates, tokenizers and
# Anthropic's headers on first use. Older releases know only the last two.
_STAY_OFFLINE = (
    "LITELLM_OFFLINE_MODE",
    "LITELLM_LOCAL_MODEL_COST_MAP",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS",
)


@cache
def _import_litellm() -> Any:
    """It has to be told first to stay off the network, so nothing else may import it."""
    os.environ.update(dict.fromkeys(_STAY_OFFLINE, "True"))
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")  # Or it loads any .env file it finds.
    import litellm

    litellm.suppress_debug_info = True  # Advice that it prints to standard output.
    litellm.drop_params = False
    litellm.disable_hf_tokenizer_download = True
    litellm.disable_stop_sequence_limit = True  # Or it keeps the first four, and says nothing.
    return litellm


class LiteLLMBackend(Backend):
    default_max_tokens = None
    concurrency = 16

    def __init__(self, model: Model) -> None:
        self._model = model
        self._options = read_options(LiteLLMOptions, model)
        check_server_settings(model, "params", self._options.params)
        self._litellm = _import_litellm()
        self._name, self._provider = self._route()
        written = model.base_url or _base_url_in_environment(self._provider)
        self._base = parse_base_url(written) if written else None
        self._key: str | None = None
        self._reached = False
        self._takes_schema = True
        self._check_settings()

    def identity(self) -> str:
        parts = ["litellm", self._base, self._provider, self._name, self._options.params]
        return json.dumps(parts, sort_keys=True, default=str)

    def price(self) -> Price | None:
        host_is_theirs = (
            self._base is None
            or self._provider == "azure"  # Each customer has a host of their own.
            or PROVIDERS_BY_HOST.get(self._base.host or "") == self._provider
        )
        return self._options.price or listed_price(
            self._provider if host_is_theirs else None, self._name
        )

    def vocabulary(self) -> StoredVocabulary:
        if not self._takes("logit_bias", {"0": -1.0}, {}):
            raise UsageError("It does not take logit_bias.")
        return served_vocabulary(self._options.weights)

    def check_key(self) -> None:
        self._read_key()

    async def open(self) -> None:
        self._key = self._read_key()

    async def generate(self, request: Request) -> Reply:
        with_schema = request.json_schema and self._takes_schema
        try:
            response = await self._litellm.acompletion(**self._arguments(request))
        except Exception as error:
            if is_cut_off(finish := finish_without_message(error)):
                return read_completion({"choices": [{"finish_reason": finish}]})
            if with_schema and error_response(error).rejects_schema:
                self._takes_schema = False
                return await self.generate(request)
            raise self._explain(error) from None  # The chain may hold the key.
        self._reached = True
        return read_completion(_as_sent(response.model_dump(warnings=False)))

    async def close(self) -> None:
        """litellm keeps its connections for the whole process, and closes them at exit."""

    def _read_key(self) -> str | None:
        """None leaves it to litellm to read the provider's variable."""
        if self._model.api_key_env:
            return read_key(self._model.api_key_env, required=True)
        is_given = self._provider == "openai" and self._model.base_url
        if is_given and self._base and is_openai_key_withheld(self._base):
            return "none"
        if not (missing := self._missing_keys()):
            return None
        if self._base is None:
            raise UsageError(f"There is no API key. Set the environment variable {missing}.")
        return "none"  # litellm insists on one, even for a server that does not.

    def _arguments(self, request: Request) -> dict[str, Any]:
        return {
            **chat_body(request, with_schema=self._takes_schema),
            **self._options.params,
            "model": self._model.name,
            "api_base": self._base and str(self._base),
            "api_key": self._key,
            "timeout": self._options.timeout or _NO_TIMEOUT,
            "num_retries": 0,
            "max_retries": 0,
            "drop_params": False,
            "caching": False,
        }

    def _route(self) -> tuple[str, str]:
        try:
            name, provider, *_ = self._litellm.get_llm_provider(self._model.name)
        except self._litellm.BadRequestError:
            raise UsageError(
                f"litellm does not know who serves '{self._model.name}'. Write "
                "litellm:PROVIDER/NAME, with a provider such as anthropic, gemini or openai."
            ) from None
        return name, provider

    def _check_settings(self) -> None:
        """Adds one setting at a time, since a model may take either of two but not both."""
        taken: dict[str, Any] = {}
        refused = []
        for name, value in (dict(self._options.params) | given(self._model.sampling)).items():
            if self._takes(name, value, taken):
                taken[name] = value
            else:
                refused.append(name)
        reject_settings(self._model, refused)

    def _takes(self, name: str, value: object, others: Mapping[str, Any]) -> bool:
        if name in _UNCHECKED_SETTINGS and self._provider not in _UNCHECKED_SETTINGS[name]:
            return False
        if name == "top_p" and "temperature" in others and self._provider in _ANTHROPIC_HOSTS:
            return not _TEMPERATURE_OR_TOP_P.search(self._name) and self._takes(name, value, {})
        try:
            sent = self._translated({**others, name: value})
        except self._litellm.UnsupportedParamsError:
            return False
        # A setting that changes nothing has been dropped. `params` may also hold litellm's own.
        return name in self._options.params or sent != self._translated(others)

    def _translated(self, settings: Mapping[str, Any]) -> Any:
        return self._litellm.get_optional_params(
            model=self._name, custom_llm_provider=self._provider, **settings
        )

    def _missing_keys(self) -> str:
        """Only plain keys. Cloud credentials come from more places than litellm looks in."""
        report = self._litellm.validate_environment(self._model.name)
        names = [] if report["keys_in_environment"] else report["missing_keys"]
        return " or ".join(names) if all(name.endswith("_API_KEY") for name in names) else ""

    def _explain(self, error: Exception) -> Exception:
        variable = self._model.api_key_env or "the provider's environment variable"
        server = Server(self._model, self._base, f"Check the API key in {variable}.")
        if isinstance(error, self._litellm.UnsupportedParamsError):
            said = server.quote(str(error).partition(" To drop")[0])  # Its advice is to drop them.
            return UsageError(f"{said}\n{LEAVE_IT_OUT}")
        if (cause := connection_failure(error)) is not None:
            return server.unreachable(cause, reached_before=self._reached)
        self._reached = True
        return server.error_for(error_response(error))


def _base_url_in_environment(provider: str) -> str | None:
    """litellm reads these itself, so the cache and the price must know of them too."""
    prefix = provider.removesuffix("_chat").upper()
    return os.environ.get(f"{prefix}_BASE_URL") or os.environ.get(f"{prefix}_API_BASE")


def _as_sent(body: dict[str, Any]) -> dict[str, Any]:
    """litellm reports a failed reply as "stop" and unknown usage as zero. This undoes both."""
    for choice in body.get("choices") or ():
        message = choice.get("message") or {}
        message.setdefault(
            "refusal", (message.get("provider_specific_fields") or {}).get("refusal")
        )
        native = (choice.get("provider_specific_fields") or {}).get("native_finish_reason")
        if native and choice.get("finish_reason") == "stop":
            choice["finish_reason"] = native
    counted = (body.get("usage") or {}).get("prompt_tokens")
    return body if counted else body | {"usage": None}
