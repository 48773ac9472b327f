"""Each backend's options: what `--option NAME=VALUE` or a model's `options` table may hold."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

from attrs import field, frozen

from cog_backends.endpoint import check_key_variable
from cog_backends.sampling import check_sampling
from cogcore.backend import Price
from cogcore.errors import UsageError
from cogcore.settings import Amount, Check, Count, structure
from cogcore.types import Model

T = TypeVar("T")

_DEVICE = Check(re.compile(r"auto|cpu|mps|cuda(:\d+)?").fullmatch, "auto, cpu, mps, cuda or cuda:N")
_OWN_FIELDS = ("model", "messages", "stream", "n", "max_completion_tokens", "logit_bias")
_ONLY_FOR_SPEED = ("gpu_memory_utilization", "tensor_parallel_size", "enforce_eager")


def read_options(kind: type[T], model: Model) -> T:
    return structure(kind, model.options, model.spec, noun="option", from_text=True)


def check_server_settings(model: Model, option: str, extra: Mapping[str, Any]) -> None:
    """`extra` is what the `option` of that name adds to every request."""
    check_sampling(model)
    check_key_variable(model.api_key_env)
    for name in extra:
        if name in _OWN_FIELDS or hasattr(model.sampling, name):
            raise UsageError(
                f"The option {option} of {model.spec} cannot hold '{name}', which cog sets itself."
            )
        if name in ("api_key", "api_base", "base_url"):
            raise UsageError(
                f"The option {option} cannot hold '{name}'. Use base_url and api_key_env."
            )


@frozen
class ServerOptions:
    timeout: Amount = 600.0
    weights: str | None = None
    input_price: Amount | None = None
    output_price: Amount | None = None
    """Both are US dollars for a million tokens."""

    def __attrs_post_init__(self) -> None:
        if (self.input_price is None) != (self.output_price is None):
            raise UsageError("Give both of the options input_price and output_price, or neither.")

    @property
    def price(self) -> Price | None:
        if self.input_price is None or self.output_price is None:
            return None
        return Price(self.input_price / 1e6, self.output_price / 1e6)


@frozen
class OpenAIOptions(ServerOptions):
    extra_body: Mapping[str, Any] = field(factory=dict)


@frozen
class LiteLLMOptions(ServerOptions):
    params: Mapping[str, Any] = field(factory=dict)


@frozen
class LocalOptions:
    dtype: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    revision: str | None = None
    trust_remote_code: bool = False
    chat_template_kwargs: Mapping[str, Any] = field(factory=dict)

    def identity(self) -> list[object]:
        """The options that change replies. The revision is counted with the weights."""
        return [self.dtype, self.chat_template_kwargs]


@frozen
class HFOptions(LocalOptions):
    device: Annotated[str, _DEVICE] = "auto"
    batch_size: Count = 64


@frozen
class VLLMOptions(LocalOptions):
    batch_size: Count = 512
    engine_args: Mapping[str, Any] = field(factory=dict)

    def identity(self) -> list[object]:
        arguments = {k: v for k, v in self.engine_args.items() if k not in _ONLY_FOR_SPEED}
        return [*super().identity(), arguments]
