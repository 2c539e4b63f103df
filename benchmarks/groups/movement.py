"""Ops that move data and compute little."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import torch
from torch.nn import functional

import opwright as ow

from ..case import Case, Contest, normal
from ..peers.arrays import numpy, pytorch
from ..peers.litert import Node, Tensor, litert
from ..peers.ort import onnx_runtime

CPU_OPS = True
_SHAPE = (1, 64, 112, 112)


def cases() -> Iterator[Case]:
    yield Case("PadV3 constant 1x64x112x112", partial(_pad, "constant"))
    yield Case("PadV3 reflect 1x64x112x112", partial(_pad, "reflect"))
    yield Case("Upsample x2 1x64x112x112", _upsample)
    yield Case("Resize bilinear x2 1x64x112x112", _resize)
    yield Case("Concat axis 1 1x64x112x112", _concat)
    yield Case("Transpose to NHWC 1x64x112x112", _transpose)
    yield Case("Gather 512 of 30522x768", _gather)
    yield Case("AscendQuant 802816", _ascend_quant)


def _pad(mode: Any, threads: int) -> Contest:
    x, pairs = normal(*_SHAPE), np.array([[0, 0], [0, 0], [1, 1], [1, 1]])
    peers = [
        pytorch(lambda x: functional.pad(x, (1, 1, 1, 1), mode), x),
        onnx_runtime(f'y = Pad<mode="{mode}">(x, pads)', {"x": x}, threads, {"pads": pairs.T.ravel()}),
        numpy(lambda x: np.pad(x, pairs, mode), x),
    ]
    return Contest(partial(ow.pad_v3, x, pairs.ravel(), mode=mode), peers, 2 * x.nbytes)


def _upsample(threads: int) -> Contest:
    x = normal(*_SHAPE)
    text = 'y = Resize<coordinate_transformation_mode="asymmetric", nearest_mode="floor">(x, , scales)'
    peers = [
        pytorch(lambda x: functional.interpolate(x, scale_factor=2), x),
        onnx_runtime(text, {"x": x}, threads, {"scales": np.array([1, 1, 2, 2], np.float32)}),
        numpy(lambda x: x.repeat(2, 3).repeat(2, 2), x, composed=True),
    ]
    return Contest(partial(ow.upsample, x), peers, 5 * x.nbytes)


def _resize(threads: int) -> Contest:
    x, scales = normal(*_SHAPE), np.array([1, 1, 2, 2], np.float32)
    peers = [
        pytorch(lambda x: functional.interpolate(x, scale_factor=2, mode="bilinear"), x),
        onnx_runtime('y = Resize<mode="linear">(x, , scales)', {"x": x}, threads, {"scales": scales}),
    ]
    return Contest(partial(ow.resize, x, np.array([224, 224]), mode="linear"), peers, 5 * x.nbytes)


def _concat(threads: int) -> Contest:
    a, b = normal(*_SHAPE), normal(*_SHAPE, seed=1)
    peers = [
        pytorch(lambda a, b: torch.cat((a, b), 1), a, b),
        onnx_runtime("y = Concat<axis=1>(a, b)", {"a": a, "b": b}, threads),
        numpy(lambda a, b: np.concatenate((a, b), 1), a, b),
    ]
    return Contest(partial(ow.concat, [a, b], axis=1), peers, 4 * a.nbytes)


def _transpose(threads: int) -> Contest:
    x = normal(*_SHAPE)
    peers = [
        pytorch(lambda x: x.permute(0, 2, 3, 1).contiguous(), x),
        onnx_runtime("y = Transpose<perm=[0, 2, 3, 1]>(x)", {"x": x}, threads),
        numpy(lambda x: np.ascontiguousarray(x.transpose(0, 2, 3, 1)), x),
    ]
    return Contest(partial(ow.transpose, x, perm=(0, 2, 3, 1)), peers, 2 * x.nbytes)


def _gather(threads: int) -> Contest:
    x, rows = normal(30522, 768), np.random.default_rng(0).integers(0, 30522, 512)
    peers = [
        pytorch(lambda x, rows: x.index_select(0, rows), x, rows),
        onnx_runtime("y = Gather(x, rows)", {"x": x, "rows": rows}, threads),
        numpy(lambda x, rows: x.take(rows, 0), x, rows),
    ]
    return Contest(partial(ow.gather_v2, x, rows, axis=0), peers, 2 * x[:512].nbytes)


def _ascend_quant(threads: int) -> Contest:
    """With a scale that is a power of two and an even offset, this is the peers' own quantise op."""
    x = normal(*_SHAPE)
    peers = [
        pytorch(lambda x: (x * 32 + 2).round_().clamp_(-128, 127).to(torch.int8), x, composed=True),
        onnx_runtime("y = QuantizeLinear(x, s, p)", {"x": x}, threads, {"s": 1 / 32, "p": np.int8(2)}),
        litert([Node("QUANTIZE", [Tensor(x)], Tensor(np.empty(_SHAPE, np.int8), 1 / 32, 2))], threads),
        numpy(lambda x: np.clip(np.rint(x * 32 + 2), -128, 127).astype(np.int8), x, composed=True),
    ]
    # Adding the offset before rounding, as this op does, can move a value onto a tie.
    return Contest(partial(ow.ascend_quant, x, scale=32.0, offset=2.0), peers, x.nbytes + x.size, absolute=1)
