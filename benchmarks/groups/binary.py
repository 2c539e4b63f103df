"""Elementwise ops of two inputs, with broadcasting."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import torch

import opwright as ow

from ..case import Case, Contest, int8s, normal
from ..peers.arrays import numpy, pytorch
from ..peers.litert import Node, Tensor, litert
from ..peers.ort import onnx_runtime

CPU_OPS = True
_SHAPE = (8, 64, 56, 56)
_OTHERS = {"equal shapes": _SHAPE, "per channel": (64, 1, 1), "scalar": ()}


def cases() -> Iterator[Case]:
    for op in ("Add", "Mul"):
        for kind, shape in _OTHERS.items():
            yield Case(f"{op} 8x64x56x56 {kind}", partial(_floats, op, shape))
    yield Case("Add 8x64x56x56 qint8", _quantised_add)


def _floats(op: str, shape: tuple[int, ...], threads: int) -> Contest:
    a, b = normal(*_SHAPE), np.asarray(normal(*shape, seed=1))
    peers = [
        pytorch(getattr(torch, op.lower()), a, b),
        onnx_runtime(f"y = {op}(a, b)", {"a": a, "b": b}, threads),
        numpy(np.add if op == "Add" else np.multiply, a, b),
    ]
    return Contest(partial(getattr(ow, op.lower()), a, b), peers, 2 * a.nbytes + b.nbytes)


def _quantised_add(threads: int) -> Contest:
    a, b = Tensor(int8s(*_SHAPE), 0.05, 3), Tensor(int8s(*_SHAPE, seed=1), 0.03, -5)
    y = Tensor(a.data, 0.07, 1)
    tensors = {"a": a, "b": b, "y": y}
    constants = {f"{name}_scale": tensor.scale for name, tensor in tensors.items()}
    constants |= {f"{name}_point": np.int8(tensor.zero_point) for name, tensor in tensors.items()}
    text = "y = com.microsoft.QLinearAdd(a, a_scale, a_point, b, b_scale, b_point, y_scale, y_point)"
    peers = [
        litert([Node("ADD", [a, b], y, "AddOptions")], threads),
        onnx_runtime(text, {"a": a.data, "b": b.data}, threads, constants),
    ]
    inputs = (ow.QTensor(tensor.data, tensor.scale, tensor.zero_point) for tensor in (a, b))
    ours = partial(ow.add, *inputs, out_quant=(y.scale, y.zero_point))
    return Contest(ours, peers, 3 * a.data.nbytes, absolute=1)
