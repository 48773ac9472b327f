"""Faster linear layers on a CPU.

Decoding multiplies a few rows by large matrices, and the usual kernel rearranges each matrix at
every call. oneDNN can do that once. The operators are those that `torch.compile` itself emits.
"""

from functools import cache, partial
from typing import Any

import torch

from cog_backends.hf.memory import free_memory

_USUAL_ROWS = 16
_SHARE_OF_FREE_MEMORY = 0.25


def pack_linear_layers(model: Any) -> None:
    layers = [each for each in model.modules() if _is_plain_linear(each)]
    # The packed weights are a second copy, as some models read a layer's weight directly.
    copy = sum(layer.weight.nbytes for layer in layers)
    if 0 < copy < _SHARE_OF_FREE_MEMORY * free_memory(torch.device("cpu")) and _works():
        for layer in layers:
            layer.forward = partial(_multiply, _pack(layer.weight), layer.bias)


def _is_plain_linear(layer: Any) -> bool:
    if type(layer) is not torch.nn.Linear:
        return False
    kind = type(layer.weight), layer.weight.dtype, layer.weight.device.type
    return kind == (torch.nn.Parameter, torch.float32, "cpu")


def _pack(weight: Any) -> Any:
    return torch.ops.mkldnn._reorder_linear_weight(weight.detach(), _USUAL_ROWS)


def _multiply(packed: Any, bias: Any, rows: Any) -> Any:
    return torch.ops.mkldnn._linear_pointwise(rows, packed, bias, "none", [], "")


@cache
def _works() -> bool:
    """The operators are private, and some builds lack them, so they are tried first."""
    weight, rows = torch.arange(12.0).reshape(3, 4), torch.arange(8.0).reshape(2, 4)
    try:
        return bool(torch.equal(_multiply(_pack(weight), None, rows), rows @ weight.T))
    except (AttributeError, RuntimeError):
        return False
