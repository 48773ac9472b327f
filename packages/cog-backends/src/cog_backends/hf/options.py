"""The settings of the `hf` backend."""

import re

from attrs import frozen

from cog_backends.local.backend import LocalOptions
from cog_backends.options import count, option


def _device(value: object) -> str:
    if not re.fullmatch(r"auto|cpu|mps|cuda(:\d+)?", str(value)):
        raise ValueError("auto, cpu, mps, cuda or cuda:N")
    return str(value)


@frozen
class HFOptions(LocalOptions):
    device: str = option(_device, "auto")
    batch_size: int = option(count, 64)
