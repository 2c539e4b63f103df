"""Pooling in both layouts, with argmax, and its gradients. Every side gets its data in the same layout."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import Any

import numpy as np
import torch
from torch.nn import functional

import opwright as ow

from ..case import Array, Case, Contest, Peer, normal, sizes
from ..peers.arrays import numpy, pytorch
from ..peers.ort import onnx_runtime

CPU_OPS = True
aten = torch.ops.aten


@dataclass(frozen=True)
class Pool:
    shape: tuple[int, ...]  # channels first
    size: int
    stride: int
    pad: int = 0  # what SAME gives
    last: bool = False

    def __str__(self) -> str:
        window = sizes([self.size] * self.rank)
        return f"{window}/{self.stride}{' SAME' if self.pad else ''} {sizes(self.shape)} {self.layout}"

    @property
    def rank(self) -> int:
        return len(self.shape) - 2

    @property
    def layout(self) -> str:
        return f"N{'DHW'[-self.rank :]}C" if self.last else f"NC{'DHW'[-self.rank :]}"

    @property
    def attrs(self) -> dict[str, Any]:
        attrs = {"ksize": self.size, "strides": self.stride, "padding": "SAME" if self.pad else "VALID"}
        return {**attrs, "data_format": self.layout} if self.last else attrs

    @property
    def pooled(self) -> tuple[int, ...]:
        return *self.shape[:2], *((n + 2 * self.pad - self.size) // self.stride + 1 for n in self.shape[2:])

    def data(self, shape: tuple[int, ...], seed: int = 0) -> Array:
        return np.ascontiguousarray(self.as_ours(normal(*shape, seed=seed)))

    def as_ours(self, result: Any) -> Array:
        return np.moveaxis(np.asarray(result), 1, -1) if self.last else np.asarray(result)

    def channels_first(self, array: Array) -> Array:
        """A view: PyTorch takes channels-last data as strides."""
        return np.moveaxis(array, -1, 1) if self.last else array

    def pytorch(self, function: Callable[..., Any], *arrays: Array, composed: bool = False) -> Peer:
        return pytorch(
            function, *map(self.channels_first, arrays), comparable=self.as_ours, composed=composed
        )

    def onnx(self, op: str, outputs: str = "y") -> str:
        """ONNX pools channels-first data alone."""
        window, strides = [self.size] * self.rank, [self.stride] * self.rank
        node = f"{op}<kernel_shape={window}, strides={strides}, pads={[self.pad] * 2 * self.rank}>"
        if not self.last:
            return f"{outputs} = {node}(x)"
        spatial = list(range(1, self.rank + 1))
        first, last = [0, self.rank + 1, *spatial], [0, *(axis + 1 for axis in spatial), 1]
        return f"a = Transpose<perm={first}>(x); b = {node}(a); y = Transpose<perm={last}>(b)"

    def taps(self, x: Array) -> Iterator[Array]:
        """For each place in the window, that cell of every window."""
        for tap in itertools.product(range(self.size), repeat=self.rank):
            cells = (slice(t, t + n * self.stride, self.stride) for t, n in zip(tap, self.pooled[2:]))
            yield x[:, *cells] if self.last else x[:, :, *cells]


_MAXIMA = (Pool((1, 64, 112, 112), 3, 2), Pool((8, 128, 56, 56), 2, 2))
_AVERAGE = Pool((1, 256, 28, 28), 3, 1, pad=1)
_VOLUME = Pool((1, 32, 16, 56, 56), 2, 2)


def cases() -> Iterator[Case]:
    for last in (False, True):
        for pool in (replace(pool, last=last) for pool in _MAXIMA):
            yield Case(f"MaxPool {pool}", partial(_max_pool, pool))
            yield Case(f"MaxPoolGrad {pool}", partial(_max_pool_grad, pool))
        pool = replace(_AVERAGE, last=last)
        yield Case(f"AvgPool {pool}", partial(_avg_pool, pool))
        yield Case(f"AvgPoolGrad {pool}", partial(_avg_pool_grad, pool))
    yield Case("GlobalAveragePool 8x2048x7x7", _global_average_pool)
    yield Case(f"MaxPool3D {_VOLUME}", partial(_max_pool, _VOLUME))
    yield Case(f"MaxPool3DGrad {_VOLUME}", partial(_max_pool_grad, _VOLUME))
    for pool in _MAXIMA:
        yield Case(f"MaxPoolWithArgmax {pool}", partial(_with_argmax, pool))
        yield Case(f"MaxPoolGradWithArgmax {pool}", partial(_grad_with_argmax, pool))
        yield Case(f"MaxPoolGradGrad {pool}", partial(_grad_grad, pool))


def _max_pool(pool: Pool, threads: int) -> Contest:
    x = pool.data(pool.shape)
    theirs = functional.max_pool3d if pool.rank == 3 else functional.max_pool2d
    peers = [
        pool.pytorch(lambda x: theirs(x, pool.size, pool.stride), x),
        onnx_runtime(pool.onnx("MaxPool"), {"x": x}, threads),
        numpy(lambda x: reduce(np.maximum, pool.taps(x)), x, composed=True),
    ]
    ours = partial(ow.max_pool3d if pool.rank == 3 else ow.max_pool, x, **pool.attrs)
    return Contest(ours, peers, x.nbytes + 4 * int(np.prod(pool.pooled)))


def _avg_pool(pool: Pool, threads: int) -> Contest:
    x = pool.data(pool.shape)
    border = [(0, 0), *[(pool.pad, pool.pad)] * pool.rank]
    border.insert(len(border) if pool.last else 0, (0, 0))

    def sums(x: Array) -> Array:
        return reduce(np.add, pool.taps(np.pad(x, border)))

    counts = sums(np.ones_like(x))
    peers = [
        pool.pytorch(lambda x: functional.avg_pool2d(x, pool.size, pool.stride, pool.pad, False, False), x),
        onnx_runtime(pool.onnx("AveragePool"), {"x": x}, threads),
        numpy(lambda x: sums(x) / counts, x, composed=True),
    ]
    return Contest(partial(ow.avg_pool, x, **pool.attrs), peers, 2 * x.nbytes)


def _global_average_pool(threads: int) -> Contest:
    x = normal(8, 2048, 7, 7)
    peers = [
        pytorch(lambda x: functional.adaptive_avg_pool2d(x, 1), x),
        onnx_runtime("y = GlobalAveragePool(x)", {"x": x}, threads),
        numpy(lambda x: x.mean((2, 3), keepdims=True), x),
    ]
    return Contest(partial(ow.global_average_pool, x), peers, x.nbytes)


def _winners(pool: Pool, x: Any) -> Any:
    """PyTorch's maxima, and their indices within each channel."""
    theirs = functional.max_pool3d if pool.rank == 3 else functional.max_pool2d
    return theirs(x, pool.size, pool.stride, return_indices=True)


def _backward(pool: Pool, x: Any, g: Any, indices: Any) -> Any:
    theirs = (
        aten.max_pool3d_with_indices_backward if pool.rank == 3 else aten.max_pool2d_with_indices_backward
    )
    window = ([value] * pool.rank for value in (pool.size, pool.stride, 0, 1))
    return theirs.default(g, x, *window, False, indices)


def _channel_starts(pool: Pool) -> Array:
    return np.arange(pool.shape[1], dtype=np.int32)[:, None, None] * pool.shape[2] * pool.shape[3]


def _max_pool_grad(pool: Pool, threads: int) -> Contest:
    """This op is given no indices, so both sides find the winners again."""
    x, g = pool.data(pool.shape), pool.data(pool.pooled, seed=1)
    y = reduce(np.maximum, pool.taps(x))
    peer = pool.pytorch(lambda x, g: _backward(pool, x, g, _winners(pool, x)[1]), x, g, composed=True)
    ours = partial(ow.max_pool3d_grad if pool.rank == 3 else ow.max_pool_grad, x, y, g, **pool.attrs)
    return Contest(ours, [peer], 2 * x.nbytes + g.nbytes)


def _avg_pool_grad(pool: Pool, threads: int) -> Contest:
    x, g = pool.data(pool.shape), pool.data(pool.pooled, seed=1)
    window = [[value] * pool.rank for value in (pool.size, pool.stride, pool.pad)]
    peer = pool.pytorch(
        lambda x, g: aten.avg_pool2d_backward.default(g, x, *window, False, False, None), x, g
    )
    return Contest(partial(ow.avg_pool_grad, np.array(x.shape), g, **pool.attrs), [peer], 2 * x.nbytes)


def _with_argmax(pool: Pool, threads: int) -> Contest:
    x = pool.data(pool.shape)
    peers = [
        pytorch(
            partial(_winners, pool), x, comparable=lambda r: (r[0], r[1].numpy() + _channel_starts(pool))
        ),
        onnx_runtime(
            pool.onnx("MaxPool", "y, i"), {"x": x}, threads, comparable=lambda r: (r[0], r[1] % x[0].size)
        ),
    ]
    ours = partial(ow.max_pool_with_argmax, x, **pool.attrs)
    return Contest(ours, peers, x.nbytes + 8 * int(np.prod(pool.pooled)))


def _grad_with_argmax(pool: Pool, threads: int) -> Contest:
    x, g = pool.data(pool.shape), pool.data(pool.pooled, seed=1)
    indices = _winners(pool, torch.from_numpy(x))[1].numpy()
    argmax = indices.astype(np.int32) + _channel_starts(pool)
    ours = partial(ow.max_pool_grad_with_argmax, x, g, argmax, **pool.attrs)
    return Contest(ours, [pytorch(partial(_backward, pool), x, g, indices)], x.nbytes + 2 * g.nbytes)


def _grad_grad(pool: Pool, threads: int) -> Contest:
    x, g = pool.data(pool.shape), pool.data(pool.shape, seed=1)
    y = reduce(np.maximum, pool.taps(x))

    def theirs(x: Any, g: Any) -> Any:
        return g.flatten(2).gather(2, _winners(pool, x)[1].flatten(2)).view(pool.pooled)

    ours = partial(ow.max_pool_grad_grad, x, y, g, **pool.attrs)
    return Contest(ours, [pytorch(theirs, x, g, composed=True)], 2 * x.nbytes + y.nbytes)
