"""GRPO, with the cognition reward or on multiple choice."""

from collections.abc import Mapping
from importlib.util import find_spec

from cog_train.config import Grpo, Settings
from cog_train.data.material import Material
from cog_train.rewards import cognition_reward
from cog_train.rewards.reward import Reward
from cog_train.trainer import Stage, Trainer
from cogcore.errors import UsageError
from cogcore.plugins.extras import install_hint
from cogcore.types.rows import Row

_OF_TAGS = {"format": 0.0, "tag_count": 0.0}
_ORIGINAL_OBJECTIVE = {
    # TRL's defaults are later variants, with another normalisation and another KL estimate.
    "loss_type": "grpo",
    "scale_rewards": "group",
    "use_bias_correction_kl": False,
    # With vLLM, TRL would reweight each reply, and mask those that the two models disagree on.
    "vllm_importance_sampling_correction": False,
    # Dropout would make the policy differ from itself in the ratio and the KL.
    "disable_dropout": True,
}


def _cognition(material: Material) -> list[Stage]:
    if material.settings.prompting.format != "tagged":
        raise UsageError('The cognition reward reads the <think> block. Set format = "tagged".')
    weights = _weights(material.settings, {})
    return [_stage(material, weights, "a question with an answer key and a grade")]


def _choice(material: Material) -> list[Stage]:
    settings = material.settings
    plain = settings.prompting.format == "plain"
    weights = _weights(settings, {"difficulty": 0.0} | (_OF_TAGS if plain else {}))
    if plain and weights.keys() != {"accuracy"}:
        raise UsageError('[grpo] weights: all rewards but accuracy need format = "tagged".')
    return [_stage(material, weights, "a question with options and an answer key")]


def _weights(settings: Settings, defaults: Mapping[str, float]) -> Mapping[str, float]:
    """Without those of 0."""
    try:
        return cognition_reward(weights={**defaults, **settings.grpo.weights}).weights
    except UsageError as error:
        raise UsageError(f"[grpo] weights: {error}") from None


def _stage(material: Material, weights: Mapping[str, float], needs: str) -> Stage:
    """Each term goes to TRL as a reward by itself, so that each has a curve."""
    settings = material.settings

    def reward(term: str) -> Reward:
        return Reward(f"{term}_reward", {term: 1.0}, None, settings.scoring_flags)

    return Stage(
        name="grpo",
        method="GRPO",
        rows=material.grpo_rows(need_grade="difficulty" in weights),
        needs=needs,
        schedule=settings.grpo,
        arguments=_arguments(settings.grpo) | {"reward_weights": list(weights.values())},
        inputs=lambda: {"reward_funcs": list(map(reward, weights))},
    )


def _arguments(grpo: Grpo) -> Row:
    if grpo.vllm and find_spec("vllm") is None:
        raise UsageError(f"[grpo] vllm = true needs vllm. {install_hint('vllm')}")
    return _ORIGINAL_OBJECTIVE | {
        "num_generations": grpo.group_size,
        "beta": grpo.beta,
        "epsilon": grpo.clip,
        "max_completion_length": grpo.max_tokens,
        "temperature": grpo.temperature,
        "top_p": grpo.top_p,
        "use_vllm": grpo.vllm,
        # Or vLLM needs room for the model's whole context, which may be 131,072 tokens.
        "vllm_max_model_length": grpo.max_length + grpo.max_tokens,
    }


cognition = Trainer(_cognition, tasks=("unconstrained",), format="tagged")
choice = Trainer(_choice, tasks=("choice",), format="tagged")
