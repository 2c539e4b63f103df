"""A call with its backward pass, through `PACKAGE.torch`, against eager PyTorch."""

import importlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import torch
from torch.nn import functional

import opwright.torch

from ..case import Case, Contest, Peer
from ..checking import compare_to_scale
from ..user_library import user_ops
from ._custom_ops import CUSTOM_OPS, CustomOp

_Gradients = Sequence[torch.Tensor]


def cases() -> Iterator[Case]:
    yield from (Case(name, partial(_custom, op)) for name, op in CUSTOM_OPS.items() if op.trains)
    yield Case("Conv2d 3x3 64-64 at 56x56", _convolution)
    yield Case("Mish 16", _tiny)


def subgroup(case: Case) -> str:
    return "training, a user's ops" if case.name in CUSTOM_OPS else "training, our ops"


def _custom(case: CustomOp, threads: int) -> Contest:
    torch.manual_seed(0)
    library = user_ops("custom")
    module = importlib.import_module(f"{library.__name__}.torch")
    ours = partial(getattr(module, library.registry[case.op].signature.function), **case.attrs)
    return _contest(ours, case.eager, case.inputs(), _drop_alike if case.is_random else _agree)


def _convolution(threads: int) -> Contest:
    inputs = torch.randn(1, 64, 56, 56), torch.randn(64, 64, 3, 3)
    return _contest(
        partial(opwright.torch.conv2d, pads=1), partial(functional.conv2d, padding=1), inputs, _agree
    )


def _tiny(threads: int) -> Contest:
    return _contest(opwright.torch.mish, functional.mish, [torch.randn(16)], _agree)


def _contest(
    ours: Callable[..., Any], theirs: Callable[..., Any], inputs: Sequence[torch.Tensor], check: Any
) -> Contest:
    leaves = [each.requires_grad_() for each in inputs if each.is_floating_point()]

    def floats(function: Callable[..., Any]) -> list[torch.Tensor]:
        results = function(*inputs)
        return [each for each in (results if isinstance(results, tuple) else [results]) if each.requires_grad]

    def step(function: Callable[..., Any]) -> _Gradients:
        return [*torch.autograd.grad(floats(function), leaves, seeds)]

    seeds = [*map(torch.randn_like, floats(theirs))]
    return Contest(partial(step, ours), [Peer("PyTorch", partial(step, theirs))], check=check)


def _agree(ours: _Gradients, theirs: _Gradients) -> None:
    for number, (mine, other) in enumerate(zip(ours, theirs, strict=True)):
        arrays = ({f"gradient {number}": each.double().numpy()} for each in (mine, other))
        compare_to_scale(2e-2 if mine.dtype == torch.bfloat16 else 1e-4, *arrays)


def _drop_alike(ours: _Gradients, theirs: _Gradients) -> None:
    both = (ours[0] != 0) & (theirs[0] != 0)
    _agree([ours[0][both]], [theirs[0][both]])
    if abs(float((ours[0] == 0).float().mean() - (theirs[0] == 0).float().mean())) > 2e-3:
        raise AssertionError("the shares of dropped values differ")
