"""What is sent to a model, and what comes back."""

from collections.abc import Mapping
from typing import Any, Literal

from attrs import evolve, field, frozen

from cogcore.errors import UsageError
from cogcore.types.item import Message

MOST_SAMPLES = 10_000
"""A solver numbers its further attempts in steps of this, so that no two samples share one."""


@frozen
class Sampling:
    """None leaves a setting to the model's own default."""

    temperature: float | None = None
    top_p: float | None = None
    top_k: int | None = None
    max_tokens: int | None = None
    seed: int | None = None
    stop: tuple[str, ...] = ()
    repetition_penalty: float | None = None


@frozen
class Model:
    """A model and how to reach it. Holds the name of the key's variable, never the key."""

    backend: str
    name: str
    base_url: str | None = None
    api_key_env: str | None = None
    sampling: Sampling = Sampling()
    options: Mapping[str, Any] = field(factory=dict)
    """Settings of one backend, such as `dtype` or `device`."""

    @classmethod
    def parse(cls, spec: str, **settings: Any) -> "Model":
        backend, _, name = spec.partition(":")
        if not backend or not name:
            raise UsageError(
                f"'{spec}' is not a model. Write backend:name, such as "
                "hf:HuggingFaceTB/SmolLM2-360M-Instruct or openai:gpt-4o-mini."
            )
        return cls(backend, name, **settings)

    @property
    def spec(self) -> str:
        return f"{self.backend}:{self.name}"


@frozen
class Request:
    messages: tuple[Message, ...]
    sampling: Sampling = Sampling()
    sample: int = 0
    """Tells repeated samples of one prompt apart."""
    logit_bias: Mapping[int, float] = field(factory=dict)
    json_schema: Mapping[str, Any] | None = None
    """What the reply should match. Only some servers enforce it, so the prompt must ask too."""
    opening: str | None = None
    """Text for the reply to begin with and go on from (a prefill). The same holds for it."""

    def with_max_tokens(self, tokens: int) -> "Request":
        return evolve(self, sampling=evolve(self.sampling, max_tokens=tokens))


@frozen
class Reply:
    text: str
    finish: Literal["stop", "length", "error"] = "stop"
    reasoning: str = ""
    """What the model thought but the pupil does not see."""
    error: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None
    """In US dollars; None where the price is unknown."""
    cached: bool = False
    refused: bool = False
    """The provider marked it as a refusal, or its content filter cut it off."""
