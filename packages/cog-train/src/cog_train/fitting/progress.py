"""Logs TRL's progress, draws the curves, and warns of flat rewards."""

import math
import time
from datetime import timedelta
from typing import Any

from transformers import TrainerCallback

from cog_train.output.curves import Curves
from cogcore.errors import UsageError
from cogcore.terminal import note, warn
from cogcore.types.rows import Row

_SECONDS_BETWEEN_LINES = 10
_STEPS_BEFORE_WARNING = 3
_MOSTLY = 0.5
_FLAT = "frac_reward_zero_std"


class ProgressCallback(TrainerCallback):  # type: ignore[misc]
    def __init__(self, stage: str, curves: Curves, *, quiet: bool) -> None:
        self._stage = stage
        self._curves = curves
        self._quiet = quiet
        self._flat: list[float] = []
        self._warned = False
        self._first_step = 0
        self._started = self._logged_at = 0.0

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._first_step, self._started = state.global_step, time.monotonic()
        if state.is_world_process_zero:
            self._curves.rewind(self._stage, state.global_step)

    def on_log(self, args: Any, state: Any, control: Any, logs: Row, **_: Any) -> None:
        if "loss" not in logs:
            return
        if state.is_world_process_zero:
            self._curves.add(self._stage, state.global_step, logs)
            self._log(state, logs)
            self._check_variance(state, logs)
        if not math.isfinite(logs["loss"]):
            raise UsageError(
                f"The loss of the stage '{self._stage}' became {logs['loss']} at step "
                f"{state.global_step}. Lower learning_rate, and train into another folder."
            )

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if state.is_world_process_zero:
            self._curves.draw()

    def _log(self, state: Any, logs: Row) -> None:
        now, step, steps = time.monotonic(), state.global_step, state.max_steps
        if self._quiet or (now - self._logged_at < _SECONDS_BETWEEN_LINES and step < steps):
            return
        self._logged_at = now
        pace = (now - self._started) / max(step - self._first_step, 1)
        left = timedelta(seconds=round(pace * (steps - step)))
        figures = ", ".join(
            f"{name} {logs[name]:.3f}" for name in ("loss", "reward") if name in logs
        )
        note(f"{self._stage} step {step}/{steps}: {figures}, {pace:.1f} s a step, {left} left")

    def _check_variance(self, state: Any, logs: Row) -> None:
        if _FLAT not in logs or self._warned:
            return
        self._flat.append(logs[_FLAT])
        recent = self._flat[-_STEPS_BEFORE_WARNING:]
        enough = len(recent) == _STEPS_BEFORE_WARNING or state.global_step == state.max_steps
        if enough and (share := sum(recent) / len(recent)) > _MOSTLY:
            self._warned = True
            warn(
                f"By step {state.global_step}, {share:.0%} of recent groups have no variance in "
                "reward, and such a group teaches nothing. If rewards are low, start from an SFT "
                "adapter in this format or raise max_tokens; if high, use harder questions."
            )
