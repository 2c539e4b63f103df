"""Reductions over each axis, row ops and TopK."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import torch

import opwright as ow

from ..case import Array, Case, Contest, normal, sizes
from ..peers.arrays import numpy, pytorch
from ..peers.ort import onnx_runtime

CPU_OPS = True


def cases() -> Iterator[Case]:
    for axis in (0, 1):
        yield Case(f"ReduceSum 2048x1024 axis {axis}", partial(_reduce, "Sum", axis))
        yield Case(f"ReduceMax 2048x1024 axis {axis}", partial(_reduce, "Max", axis))
        yield Case(f"Argmax 2048x1024 axis {axis}", partial(_argmax, axis))
    for shape in ((1536, 128), (64, 32000)):
        yield Case(f"Softmax {sizes(shape)}", partial(_softmax, shape))
    yield Case("LayerNorm 512x768", _layer_norm)
    yield Case("TopK 10 of 64x32000", _top_k)


def _reduce(kind: str, axis: int, threads: int) -> Contest:
    x = normal(2048, 1024)
    peers = [
        pytorch(partial(torch.sum if kind == "Sum" else torch.amax, dim=axis), x),
        onnx_runtime(f"y = Reduce{kind}<keepdims=0>(x, axes)", {"x": x}, threads, {"axes": [axis]}),
        numpy(partial(getattr(np, kind.lower()), axis=axis), x),
    ]
    ours = partial(ow.reduce_sum if kind == "Sum" else ow.reduce_max, x, axes=axis)
    return Contest(ours, peers, x.nbytes, absolute=1e-3 if kind == "Sum" else 0)


def _argmax(axis: int, threads: int) -> Contest:
    x = normal(2048, 1024)
    peers = [
        pytorch(partial(torch.argmax, dim=axis), x),
        onnx_runtime(f"y = ArgMax<axis={axis}, keepdims=0>(x)", {"x": x}, threads),
        numpy(partial(np.argmax, axis=axis), x),
    ]
    return Contest(partial(ow.argmax, x, axis=axis), peers, x.nbytes)


def _softmax(shape: tuple[int, int], threads: int) -> Contest:
    def formula(x: Array) -> Any:
        powers = np.exp(x - x.max(-1, keepdims=True))
        return powers / powers.sum(-1, keepdims=True)

    x = normal(*shape, deviation=2)
    peers = [
        pytorch(partial(torch.softmax, dim=-1), x),
        onnx_runtime("y = Softmax(x)", {"x": x}, threads),
        numpy(formula, x, composed=True),
    ]
    return Contest(partial(ow.softmax, x, axis=-1), peers, 2 * x.nbytes, absolute=0)


def _layer_norm(threads: int) -> Contest:
    def formula(x: Array, gain: Array, bias: Array) -> Any:
        centred = x - x.mean(-1, keepdims=True)
        return centred / np.sqrt((centred * centred).mean(-1, keepdims=True) + 1e-5) * gain + bias

    x, gain, bias = normal(512, 768), normal(768, seed=1), normal(768, seed=2)
    peers = [
        pytorch(lambda x, gain, bias: torch.layer_norm(x, (768,), gain, bias), x, gain, bias),
        onnx_runtime(
            "y = LayerNormalization(x, gain, bias)", {"x": x}, threads, {"gain": gain, "bias": bias}
        ),
        numpy(formula, x, gain, bias, composed=True),
    ]
    return Contest(partial(ow.layer_norm, x, gain, bias), peers, 2 * x.nbytes)


def _top_k(threads: int) -> Contest:
    def formula(x: Array) -> Any:
        best = np.argpartition(x, -10)[:, -10:]
        indices = np.take_along_axis(best, np.argsort(-np.take_along_axis(x, best, 1)), 1)
        return np.take_along_axis(x, indices, 1), indices

    x = normal(64, 32000)
    peers = [
        pytorch(partial(torch.topk, k=10), x),
        onnx_runtime("y, i = TopK(x, k)", {"x": x}, threads, {"k": [10]}),
        numpy(formula, x, composed=True),
    ]
    return Contest(partial(ow.top_k, x, 10), peers, x.nbytes)
