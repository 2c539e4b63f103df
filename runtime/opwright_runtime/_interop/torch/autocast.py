"""Under autocast, products run in the lower precision, and other ops in the widest of their inputs'."""

from collections.abc import Sequence
from typing import Any

import torch

from ..._calls.inputs import variable_of
from ..._calls.op import Op
from ..._dtypes import FLOATS
from ..._gradients.pullback import flatten

_CAST = (torch.float16, torch.bfloat16, torch.float32)  # float64 is left alone, as PyTorch does
_PRODUCTS = {"contraction", "grouped"}


class Autocast:
    def __init__(self, op: Op) -> None:
        signature = op.signature
        self._dtypes = {device: _torch_floats(dtypes) for device, dtypes in signature.dtypes.items()}
        stages = getattr(op._module, "_STAGES", ())
        self._lowers = any(_PRODUCTS.intersection(stage.schedules.get("cpu", ())) for stage in stages)
        # Weights of a type of their own go with the data.
        own = {name for name, dtypes in signature.types.items() if self._lowers and _torch_floats(dtypes)}
        self._follows = tuple(variable_of(tensor) in ("T", *own) for tensor in signature.inputs)

    def __call__(self, inputs: Sequence[Any]) -> Sequence[Any]:
        members = flatten([value for value, follows in zip(inputs, self._follows) if follows])
        floats = [each for each in members if isinstance(each, torch.Tensor) and each.dtype in _CAST]
        device = floats[0].device.type if floats else ""
        if device not in self._dtypes or not torch.is_autocast_enabled(device):
            return inputs
        lower, offered = torch.get_autocast_dtype(device), self._dtypes[device]
        is_lower = (self._lowers or all(each.dtype == lower for each in floats)) and lower in offered
        dtype = lower if is_lower else torch.float32
        return [_cast(value, dtype) if follows else value for value, follows in zip(inputs, self._follows)]


def _torch_floats(dtypes: Sequence[str]) -> tuple[Any, ...]:
    return tuple(getattr(torch, dtype) for dtype in dtypes if dtype in FLOATS)


def _cast(value: Any, dtype: Any) -> Any:
    if isinstance(value, (list, tuple)):
        return [_cast(member, dtype) for member in value]
    return value.to(dtype) if isinstance(value, torch.Tensor) and value.dtype in _CAST else value
