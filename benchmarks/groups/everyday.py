"""Ordinary calls that no kernel was first written for."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import torch
from torch.nn import functional

import opwright as ow

from ..case import Array, Case, Contest, Peer, normal, sizes
from ..peers.arrays import numpy, pytorch
from ..peers.ort import onnx_runtime

_PRODUCTS = (
    (3000, 1, 1000, "float32"),
    (4, 1536, 1536, "float32"),
    (50000, 3, 3, "float32"),
    (500, 500, 500, "float64"),
)


def cases() -> Iterator[Case]:
    for shape, axis in (((600, 1500), 1), ((600, 1500), 0), ((100, 90, 100), 1), ((1_000_000,), 0)):
        yield Case(f"CumSum {sizes(shape)} axis {axis}", partial(_cum_sum, shape, axis))
    yield Case("Relu of a transposed 900x1100", _transposed)
    yield Case("Add of channels-last views", _channels_last)
    yield Case("GridSample 1x32x64x64", _grid_sample)
    for m, n, k, dtype in _PRODUCTS:
        yield Case(f"MatMul {m}x{k}x{n} {dtype}", partial(_mat_mul, m, n, k, dtype))
    yield Case("Conv2d 3x3 512-512 at 7x7", _deep_conv)
    yield Case("TopK of all 2000", partial(_top_k, (64, 2000), 2000))
    yield Case("TopK of 2 in 8", partial(_top_k, (20000, 8), 2))
    yield Case("Gather of columns", _columns)
    yield Case("Pow 2.5", _power)
    yield Case("Relu 16, a PyTorch tensor", _tiny_tensor)
    yield Case("Relu 16, with out=", _tiny_out)
    yield Case("Softmax on 1500 row counts", _row_counts)


def _cum_sum(shape: tuple[int, ...], axis: int, threads: int) -> Contest:
    x = normal(*shape)
    peers = [
        pytorch(partial(torch.cumsum, dim=axis), x),
        onnx_runtime("y = CumSum(x, axis)", {"x": x}, threads, {"axis": axis}),
        numpy(partial(np.cumsum, axis=axis), x),
    ]
    return Contest(partial(ow.cumsum, x, axis=axis), peers, 2 * x.nbytes, absolute=1e-7 * shape[axis] + 1e-4)


def _transposed(threads: int) -> Contest:
    x = normal(900, 1100).T
    return Contest(
        partial(ow.relu, x), [pytorch(torch.relu, x), numpy(lambda x: np.maximum(x, 0), x)], 2 * x.nbytes
    )


def _channels_last(threads: int) -> Contest:
    a, b = (normal(8, 56, 56, 64, seed=seed).transpose(0, 3, 1, 2) for seed in (0, 1))
    return Contest(partial(ow.add, a, b), [pytorch(torch.add, a, b), numpy(np.add, a, b)], 3 * a.nbytes)


def _grid_sample(threads: int) -> Contest:
    x, grid = normal(1, 32, 64, 64), np.tanh(normal(1, 64, 64, 2, seed=1))
    peers = [
        pytorch(partial(functional.grid_sample, align_corners=False), x, grid),
        onnx_runtime("y = GridSample(x, grid)", {"x": x, "grid": grid}, threads),
    ]
    return Contest(partial(ow.grid_sample, x, grid), peers, absolute=1e-4)


def _mat_mul(m: int, n: int, k: int, dtype: str, threads: int) -> Contest:
    a, b = normal(m, k, dtype=dtype), normal(k, n, dtype=dtype, seed=1, deviation=k**-0.5)
    peers = [
        pytorch(torch.matmul, a, b),
        onnx_runtime("y = MatMul(a, b)", {"a": a, "b": b}, threads),
        numpy(np.matmul, a, b),
    ]
    return Contest(partial(ow.matmul, a, b), peers, absolute=1e-4)


def _deep_conv(threads: int) -> Contest:
    x, w = normal(1, 512, 7, 7), normal(512, 512, 3, 3, seed=1, deviation=1 / 68)
    peers = [
        pytorch(partial(functional.conv2d, padding=1), x, w),
        onnx_runtime("y = Conv<pads=[1, 1, 1, 1]>(x, w)", {"x": x, "w": w}, threads),
    ]
    return Contest(partial(ow.conv2d, x, w, pads=1), peers, absolute=1e-4)


def _top_k(shape: tuple[int, int], k: int, threads: int) -> Contest:
    x = np.random.default_rng(0).permutation(shape[0] * shape[1]).astype(np.float32).reshape(shape)
    peers = [
        pytorch(partial(torch.topk, k=k), x),
        onnx_runtime("y, i = TopK(x, k)", {"x": x}, threads, {"k": [k]}),
    ]
    return Contest(partial(ow.top_k, x, k), peers)


def _columns(threads: int) -> Contest:
    x, at = normal(1000, 1000), np.random.default_rng(0).integers(0, 1000, 300)
    peers = [
        pytorch(lambda x, at: x.index_select(1, at), x, at),
        onnx_runtime("y = Gather<axis=1>(x, at)", {"x": x, "at": at}, threads),
        numpy(partial(np.take, axis=1), x, at),
    ]
    return Contest(partial(ow.gather_v2, x, at, axis=1), peers)


def _power(threads: int) -> Contest:
    x = np.abs(normal(802816))
    peers = [
        pytorch(lambda x: x**2.5, x),
        onnx_runtime("y = Pow(x, e)", {"x": x}, threads, {"e": 2.5}),
        numpy(lambda x: x**2.5, x),
    ]
    return Contest(partial(ow.pow, x, 2.5), peers)


def _tiny_tensor(threads: int) -> Contest:
    x = torch.from_numpy(normal(16))
    return Contest(partial(ow.relu, x), [Peer("PyTorch", partial(torch.relu, x))])


def _tiny_out(threads: int) -> Contest:
    x, target = normal(16), normal(16)
    peer = pytorch(lambda x, out: torch.clamp_min(x, 0, out=out), x, x)
    return Contest(lambda: ow.relu(x, out=target), [peer])


def _row_counts(threads: int) -> Contest:
    whole = normal(1500, 100)
    arrays: list[Array] = [whole[:rows] for rows in range(1, 1501)]
    tensors = list(map(torch.from_numpy, arrays))

    def each(softmax: Callable[[Any], Any], inputs: list[Any]) -> Any:
        for x in inputs:
            last = softmax(x)
        return last

    peer = Peer("PyTorch", partial(each, partial(torch.softmax, dim=-1), tensors))
    return Contest(partial(each, partial(ow.softmax, axis=-1), arrays), [peer])
