"""Ops on PyTorch's CUDA tensors, against PyTorch on the same card."""

import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

import torch
from torch.nn import functional

import opwright as ow

from ..case import Case, Contest, Peer
from ..user_library import user_ops

ONCE = True
_ELEMENTS = 1 << 28
_SIDE = 1 << 14
_Builder = Callable[[Any, int], Contest]


@cache
def has_gpu() -> bool:
    if not torch.cuda.is_available():
        print("skipping the cuda groups: this PyTorch finds no GPU", file=sys.stderr)
    return bool(torch.cuda.is_available())


def cases() -> Iterator[Case]:
    if not has_gpu():
        return
    builders: dict[str, _Builder] = {
        "Gelu 2^28": partial(_map, ow.gelu, functional.gelu, 1, _ELEMENTS),
        "Add 2^28": partial(_map, ow.add, torch.add, 2, _ELEMENTS),
        "Softmax 262144x1024": partial(_softmax, 1024),
        "Softmax 16384x16384": partial(_softmax, _SIDE),
        "Transpose 16384x16384": _transpose,
        "ReduceSum 16384x16384 rows": partial(_sum, 1),
        "ReduceSum 16384x16384 columns": partial(_sum, 0),
        "MaxPool 3x3/2 256x64x112x112 NCHW": partial(_max_pool, "NCHW"),
        "MaxPool 3x3/2 256x64x112x112 NHWC": partial(_max_pool, "NHWC"),
        "fused GatedResidual 2^28": _gated_residual,
        "fused Standardize 262144x1024": _standardize,
        "MatMul 4096x4096x4096": _matmul,
        "Conv2d 3x3 64x64x56x56 NCHW": partial(_conv2d, "NCHW"),
        "Conv2d 3x3 64x64x56x56 NHWC": partial(_conv2d, "NHWC"),
    }
    for name, builder in builders.items():
        for dtype in ("float32", "float16"):
            yield Case(f"{name} {dtype}", partial(builder, getattr(torch, dtype)))
    yield Case("launch Relu 16", partial(_map, ow.relu, torch.relu, 1, 16, torch.float32))
    yield Case("launch Add 16", partial(_map, ow.add, torch.add, 2, 16, torch.float32))


def subgroup(case: Case) -> str:
    kinds = {"fused": "fused", "launch": "launch", "MatMul": "contraction", "Conv2d": "contraction"}
    return f"cuda {kinds.get(case.name.split()[0], 'memory')}"


def _normal(dtype: Any, *shape: int, seed: int = 0) -> Any:
    return torch.randn(shape, dtype=dtype, device="cuda", generator=torch.Generator("cuda").manual_seed(seed))


def _contest(ours: Callable[[], Any], *peers: Peer, like: Any = None, scale: float = 1) -> Contest:
    """`like` is a tensor whose copy moves as many bytes. `scale` is the size of the terms of a result."""

    def check(mine: Any, theirs: Any) -> None:
        # In float16, PyTorch rounds after each op of a formula.
        step = 4e-3 if torch.float16 in (mine.dtype, theirs.dtype) else 2e-5
        torch.testing.assert_close(mine, theirs, rtol=step, atol=step * scale, check_dtype=False)

    copy = None if like is None else like.clone
    return Contest(ours, peers, check=check, synchronize=torch.cuda.synchronize, copy=copy)


def _map(ours: Any, theirs: Any, count: int, size: int, dtype: Any, _: int) -> Contest:
    inputs = [_normal(dtype, size, seed=seed) for seed in range(count)]
    like = _normal(dtype, size * (count + 1) // 2) if size == _ELEMENTS else None
    return _contest(partial(ours, *inputs), Peer("PyTorch", partial(theirs, *inputs)), like=like)


def _softmax(length: int, dtype: Any, _: int) -> Contest:
    x = _normal(dtype, _ELEMENTS // length, length)
    peer = Peer("PyTorch", partial(torch.softmax, x, -1))
    return _contest(partial(ow.softmax, x), peer, like=x, scale=1 / length)


def _transpose(dtype: Any, _: int) -> Contest:
    x = _normal(dtype, _SIDE, _SIDE)
    return _contest(partial(ow.transpose, x, perm=(1, 0)), Peer("PyTorch", x.T.contiguous), like=x)


def _sum(axis: int, dtype: Any, _: int) -> Contest:
    x = _normal(dtype, _SIDE, _SIDE)
    ours = partial(ow.reduce_sum, x, axes=axis, keep_dims=False)
    return _contest(ours, Peer("PyTorch", partial(x.sum, axis)), like=x[: _SIDE // 2], scale=_SIDE**0.5)


def _in_layout(layout: str, x: Any) -> tuple[Any, Any, Callable[[Any], Any] | None]:
    """One memory as we and PyTorch see it, and what puts PyTorch's result in our order of axes."""
    if layout == "NCHW":
        return x, x, None
    x = x.contiguous(memory_format=torch.channels_last)
    return x.permute(0, 2, 3, 1), x, lambda y: y.permute(0, 2, 3, 1)


def _max_pool(layout: Any, dtype: Any, _: int) -> Contest:
    mine, theirs, comparable = _in_layout(layout, _normal(dtype, 256, 64, 112, 112))
    ours = partial(ow.max_pool, mine, ksize=3, strides=2, pads=1, data_format=layout)
    peer = Peer("PyTorch", partial(functional.max_pool2d, theirs, 3, 2, 1), comparable=comparable)
    return _contest(ours, peer, like=theirs[:160])


def _gated_residual(dtype: Any, _: int) -> Contest:
    x, gate, residual = (_normal(dtype, _ELEMENTS, seed=seed) for seed in range(3))
    peer = Peer("PyTorch", lambda: residual + x * functional.silu(gate), composed=True)
    ours = partial(user_ops("fused").gated_residual, x, gate, residual)
    return _contest(ours, peer, like=_normal(dtype, 2 * _ELEMENTS), scale=2)


def _standardize(dtype: Any, _: int) -> Contest:
    x, gain = _normal(dtype, _ELEMENTS // 1024, 1024), _normal(dtype, 1024, seed=1)

    def formula() -> Any:
        centred = x - x.mean(-1, keepdim=True)
        return centred * torch.rsqrt((centred * centred).mean(-1, keepdim=True) + 1e-5) * gain

    built_in = Peer("PyTorch layer_norm", partial(functional.layer_norm, x, (1024,), gain), rival=False)
    ours = partial(user_ops("fused").standardize, x, gain)
    return _contest(ours, Peer("PyTorch", formula, composed=True), built_in, like=x)


def _matmul(dtype: Any, _: int) -> Contest:
    a, b = _normal(dtype, 4096, 4096), _normal(dtype, 4096, 4096, seed=1)
    return _contest(partial(ow.matmul, a, b), Peer("PyTorch", partial(torch.matmul, a, b)), scale=64)


def _conv2d(layout: Any, dtype: Any, _: int) -> Contest:
    mine, theirs, comparable = _in_layout(layout, _normal(dtype, 64, 64, 56, 56))
    weights, their_weights, _order = _in_layout(layout, _normal(dtype, 64, 64, 3, 3, seed=1))
    torch.backends.cudnn.benchmark = True

    def convolved(allow_tf32: bool) -> Any:
        torch.backends.cudnn.allow_tf32 = allow_tf32
        return functional.conv2d(theirs, their_weights, padding=1)

    peers = [Peer("PyTorch", partial(convolved, False), comparable=comparable)]
    if dtype == torch.float32:
        # PyTorch's default rounds the factors to float16's ten bits, so it is no bar for float32.
        halved = (lambda y: y.half()) if comparable is None else (lambda y: comparable(y).half())
        peers.append(Peer("PyTorch TF32", partial(convolved, True), rival=False, comparable=halved))
    w_format: Any = "OIHW" if layout == "NCHW" else "OHWI"
    ours = partial(ow.conv2d, mine, weights, pads=1, data_format=layout, w_format=w_format)
    return _contest(ours, *peers, scale=24)
