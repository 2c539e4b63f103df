"""The 27 activation ops in float32, and four of them at other sizes and in float16 and qint8."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import torch

import opwright as ow

from ..case import Array, Case, Contest, int8s, normal
from ..peers.arrays import numpy, pytorch
from ..peers.litert import Node, Tensor, litert
from ..peers.ort import onnx_runtime
from ._activations import ACTIVATIONS, ONNX_CONSTANTS

CPU_OPS = True
_SHAPE = (1, 64, 112, 112)
_SCALE, _ZERO_POINT = 0.05, 3
_OUT_QUANT = {"Relu": (0.025, -128), "Sigmoid": (1 / 256, -128), "Gelu": (0.026, -116), "Mish": (0.026, -112)}


def cases() -> Iterator[Case]:
    for name in ACTIVATIONS:
        yield Case(f"{name} 802816", partial(_floats, name, _SHAPE, "float32"))
    for name in _OUT_QUANT:
        yield Case(f"{name} 65536", partial(_floats, name, (1, 64, 32, 32), "float32"))
        yield Case(f"{name} 16777216", partial(_floats, name, (1, 64, 512, 512), "float32"))
        yield Case(f"{name} 802816 float16", partial(_floats, name, _SHAPE, "float16"))
        yield Case(f"{name} 802816 qint8", partial(_qint8, name))


def _input(role: str, shape: tuple[int, ...], dtype: str) -> Array:
    if role == "w":
        return normal(shape[1], dtype=dtype, deviation=0.2)
    values = normal(*shape, dtype=dtype, seed=ord(role), deviation=2 if role == "x" else 1)
    return (values > 0).view(np.uint8) if role == "m" else np.tanh(values) if role == "y" else values


def _floats(name: str, shape: tuple[int, ...], dtype: str, threads: int) -> Contest:
    op = ACTIVATIONS[name]
    inputs = {role: _input(role, shape, dtype) for role in op.inputs.split()}
    arrays = list(inputs.values())
    feeds = {role: array[:, None, None] if role == "w" else array for role, array in inputs.items()}
    peers = [
        pytorch(op.pytorch, *arrays, composed=op.composed_in_pytorch),
        onnx_runtime(op.onnx, feeds, threads, ONNX_CONSTANTS),
    ]
    if op.numpy is not None:
        # NumPy rounds every step of a float16 formula, and its exp overflows there.
        formula = op.numpy if dtype == "float32" or op.memory_bound else partial(_in_float32, name)
        peers.append(numpy(formula, *arrays, composed=name not in ("Relu", "Relu6", "Tanh")))
    moved = arrays[0].nbytes + sum(array.nbytes for array in arrays) if op.memory_bound else 0
    # PReluGrad sums 12,544 products for each channel.
    absolute = 1e-2 if name == "PReluGrad" else 1e-3 if dtype == "float16" else 2e-5
    return Contest(partial(op.ours, *arrays), peers, moved, 2e-3 if dtype == "float16" else 1e-4, absolute)


def _in_float32(name: str, x: Array) -> Array:
    formula = ACTIVATIONS[name].numpy
    assert formula is not None
    return np.asarray(formula(x.astype(np.float32)), x.dtype)


def _qint8(name: str, threads: int) -> Contest:
    op, (scale, zero_point) = ACTIVATIONS[name], _OUT_QUANT[name]
    x = int8s(*_SHAPE)
    real = (np.arange(256).astype(np.int8).astype(np.float32) - _ZERO_POINT) * np.float32(_SCALE)
    steps = op.pytorch(torch.from_numpy(real)).numpy() / scale + zero_point
    table = np.clip(np.rint(steps), -128, 127).astype(np.int8)
    constants = {"s": _SCALE, "p": np.int8(_ZERO_POINT), "t": scale, "q": np.int8(zero_point)}
    text = f"x = DequantizeLinear(stored, s, p); {op.onnx}; y = QuantizeLinear(z, t, q)"
    if name == "Sigmoid":
        text = "y = com.microsoft.QLinearSigmoid(stored, s, p, t, q)"
    peers = [
        litert(_litert_nodes(name, Tensor(x, _SCALE, _ZERO_POINT), Tensor(x, scale, zero_point)), threads),
        onnx_runtime(text, {"stored": x}, threads, constants),
        numpy(lambda x: table.take(x.view(np.uint8)), x, composed=True),
    ]
    ours = partial(
        getattr(ow, name.lower()), ow.QTensor(x, _SCALE, _ZERO_POINT), out_quant=(scale, zero_point)
    )
    return Contest(ours, peers, 2 * x.nbytes, absolute=1)


def _litert_nodes(name: str, x: Tensor, y: Tensor) -> list[Node]:
    if name == "Gelu":
        return [Node("GELU", [x], y, "GeluOptions")]
    if name != "Mish":
        return [Node({"Relu": "RELU", "Sigmoid": "LOGISTIC"}[name], [x], y)]
    real, power, total, softplus, gate, product = (Tensor(x.data.astype(np.float32)) for _ in range(6))
    return [
        Node("DEQUANTIZE", [x], real),
        Node("EXP", [real], power),
        Node("ADD", [power, Tensor(np.ones(1, np.float32), constant=True)], total, "AddOptions"),
        Node("LOG", [total], softplus),
        Node("TANH", [softplus], gate),
        Node("MUL", [real, gate], product, "MulOptions"),
        Node("QUANTIZE", [product], y),
    ]
