"""Ops as users write them, on a GPU: those that memory limits against torch.compile, and attention."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import torch

from ..case import Case
from . import _torch_forms as forms
from ._custom_ops import CUSTOM_OPS, CustomOp
from .cuda import has_gpu
from .custom import contest

ONCE = True


def _normal(*shape: int, dtype: Any = torch.float32) -> Any:
    return torch.randn(shape, dtype=dtype, device="cuda")


def _targets() -> Any:
    targets = torch.randint(32000, (4096,), device="cuda")
    return targets.masked_fill(torch.rand(4096, device="cuda") < 0.1, -100)


# The CPU's cases, at sizes that outgrow a card's cache.
_MEMORY_BOUND = {
    "rope": lambda: [_normal(8, 32, 2048, 128), _normal(2048, 64), _normal(2048, 64)],
    "add, rms norm": lambda: [_normal(16384, 4096), _normal(16384, 4096), _normal(4096)],
    "swiglu, bfloat16": lambda: [_normal(16384, 8192, dtype=torch.bfloat16) for _ in range(2)],
    "cross entropy": lambda: [_normal(4096, 32000), _targets()],
    "causal conv1d": lambda: [_normal(8, 2048, 4096), _normal(2048, 4), _normal(2048)],
    "adamw": lambda: [*(_normal(1 << 26) for _ in range(3)), _normal(1 << 26).abs()],
    "dropout": lambda: [_normal(1 << 26)],
    "fake quant": lambda: [_normal(1 << 26)],
}


def _attention(batch: int, heads: int, length: int, depth: int) -> CustomOp:
    def inputs() -> list[Any]:
        return [_normal(batch, heads, length, depth, dtype=torch.bfloat16) for _ in range(3)]

    return CustomOp("Attention", inputs, partial(forms.attention, is_causal=True), {"causal": True})


def cases() -> Iterator[Case]:
    if not has_gpu():
        return
    ops = {
        name: CUSTOM_OPS[name]._replace(inputs=inputs, compiles=True)
        for name, inputs in _MEMORY_BOUND.items()
    }
    ops["adamw"] = ops["adamw"]._replace(compiled=forms.plain_adamw)
    for shape in ((4, 16, 4096, 128), (4, 32, 4096, 64), (16, 16, 1024, 128)):
        ops[f"attention, causal, bfloat16 {'x'.join(map(str, shape))}"] = _attention(*shape)
    for name, op in ops.items():
        yield Case(name, partial(contest, op, synchronize=torch.cuda.synchronize))


def subgroup(case: Case) -> str:
    return "cuda attention" if case.name.startswith("attention") else "cuda custom, memory-bound"
