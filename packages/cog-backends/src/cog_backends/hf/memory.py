"""How much memory a device has to spare."""

from pathlib import Path
from typing import Any

import psutil  # type: ignore[import-untyped]
import torch

_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


def free_memory(device: Any) -> int:
    if device.type == "cuda":
        torch.cuda.empty_cache()  # What an earlier model left behind counts as used.
        return int(torch.cuda.mem_get_info(device)[0])
    available = int(psutil.virtual_memory().available)
    try:
        limit = int(_CONTAINER_LIMIT.read_text())
    except (OSError, ValueError):
        return available
    return min(available, limit - int(psutil.Process().memory_info().rss))
