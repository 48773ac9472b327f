"""Training on reference solutions: SFT, DPO, and both."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from attrs import evolve

from cog_train.data.material import Material
from cog_train.trainer import Stage, Trainer
from cogcore.errors import UsageError
from cogcore.types.rows import Row, to_line


def _sft(material: Material) -> Stage:
    schedule = material.settings.sft
    return Stage(
        name="sft",
        method="SFT",
        rows=material.sft_rows(),
        needs="a question with a solution",
        schedule=schedule,
        arguments={"completion_only_loss": True, "max_length": schedule.max_length},
    )


def _dpo(material: Material) -> Stage:
    schedule = material.settings.dpo
    return Stage(
        name="dpo",
        method="DPO",
        rows=material.dpo_rows(),
        needs="a question with solutions at two grades",
        schedule=schedule,
        arguments={"beta": schedule.beta, "max_length": schedule.max_length},
    )


def _joint(material: Material) -> Stage:
    """TRL's SFT term sees only preferred replies, so every other SFT pair enters as a tie.

    A reply set against itself has a DPO loss of log 2 whatever the weights, and so no gradient.
    """
    stage = _dpo(material)
    preferred = {_pair(row["prompt"], row["chosen"]) for row in stage.rows}
    ties = [
        {"id": row["id"], "prompt": row["prompt"], "chosen": reply, "rejected": reply}
        for row in material.sft_rows()
        if _pair(row["prompt"], reply := row["completion"]) not in preferred
    ]
    return evolve(
        stage,
        name="joint",
        rows=[*stage.rows, *ties] if stage.rows else [],
        arguments={**stage.arguments, "loss_type": ["sft", "sigmoid"]},
        measured_arguments=partial(_joint_weights, material.settings.dpo.weight),
    )


def _pair(prompt: list[Row], reply: list[Row]) -> str:
    return to_line({"messages": prompt + reply})


def _joint_weights(weight: float, rows: Sequence[Row]) -> Row:
    """The paper's loss divided by a reply's mean length, since TRL averages where it sums."""
    mean_length = fmean(row["reply_tokens"] for row in rows)
    # TRL averages the DPO term over the ties as well, which would dilute it.
    share = fmean(row["chosen"] != row["rejected"] for row in rows)
    if not share:
        raise UsageError("Every DPO pair is longer than [dpo] max_length. Raise it.")
    return {"loss_weights": [1.0, weight / (mean_length * share)]}


def _dpo_alone(material: Material) -> list[Stage]:
    if material.settings.dpo.joint:
        raise UsageError('[dpo] joint = true adds the SFT loss. Set trainer = "sft-dpo" for it.')
    return [_dpo(material)]


def _both(material: Material) -> list[Stage]:
    return [_joint(material)] if material.settings.dpo.joint else [_sft(material), _dpo(material)]


sft = Trainer(lambda material: [_sft(material)])
dpo = Trainer(_dpo_alone)
sft_dpo = Trainer(_both)
