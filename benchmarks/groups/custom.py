"""Ops as users write them today, on PyTorch's tensors, against the fastest form that PyTorch has."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import torch

from ..case import Case, Contest, Peer
from ..checking import compare_to_scale
from ..user_library import user_ops
from ._custom_ops import CUSTOM_OPS, CustomOp


def cases() -> Iterator[Case]:
    for name, op in CUSTOM_OPS.items():
        yield Case(name, partial(contest, op))


def contest(case: CustomOp, threads: int, synchronize: Callable[[], None] | None = None) -> Contest:
    torch.manual_seed(0)
    inputs = case.inputs()

    def own() -> list[torch.Tensor]:
        return [tensor.clone() if number in case.out else tensor for number, tensor in enumerate(inputs)]

    peers = [Peer("PyTorch", partial(case.eager, *own()))]
    if case.compiles:
        torch.compiler.reset()  # it builds the number of threads in
        peers.append(Peer("torch.compile", partial(torch.compile(case.compiled or case.eager), *own())))
    if case.rival is not None:
        peers.append(Peer(case.rival[0], case.rival[1](*own()), comparable=lambda _: None))
    library, given = user_ops("custom"), own()
    function = getattr(library, library.registry[case.op].signature.function)
    targets = [given[number] for number in case.out]
    out = {"out": targets[0] if len(targets) == 1 else tuple(targets)} if targets else {}
    check = _drops_alike if case.is_random else _agree
    return Contest(
        partial(function, *given, **case.attrs, **out), peers, check=check, synchronize=synchronize
    )


def _agree(ours: Any, theirs: Any) -> None:
    """The peer may give only the first of the results, and a rival none."""
    listed = [each if isinstance(each, tuple) else () if each is None else (each,) for each in (ours, theirs)]
    for mine, other in zip(*listed):
        tolerance = 1e-2 if mine.dtype == torch.bfloat16 else 1e-3 if mine.dtype == torch.int64 else 2e-5
        mine, other = mine.double(), other.double()
        if mine.is_cuda and mine.shape == other.shape:  # only the elements that decide need go to the host
            chosen = torch.stack([(mine - other).abs().argmax(), other.abs().argmax()])
            mine, other = (each.flatten()[chosen].cpu() for each in (mine, other))
        compare_to_scale(tolerance, {"y": mine.numpy()}, {"y": other.numpy()})


def _drops_alike(ours: torch.Tensor, theirs: torch.Tensor) -> None:
    both = (ours != 0) & (theirs != 0)
    _agree(ours[both], theirs[both])
    shares = [float((each == 0).float().mean()) for each in (ours, theirs)]
    if abs(shares[0] - shares[1]) > 2e-3:
        raise AssertionError(f"we drop {shares[0]:.4f} of the values, and it drops {shares[1]:.4f}")
