"""Matrix products, convolutions and LSTM. ONNX Runtime and LiteRT pack their constant weights beforehand,
and so do we, for those that `ow.constant` marks.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.nn import functional

import opwright as ow

from ..case import Case, Contest, int8s, normal
from ..peers.arrays import numpy, pytorch
from ..peers.litert import Node, Tensor, litert
from ..peers.ort import onnx_runtime

CPU_OPS = True


class Conv(NamedTuple):
    size: int
    stride: int
    inputs: int
    outputs: int
    image: int
    group: int = 1


_CONVOLUTIONS = {
    "Conv2d 3x3 64-64 at 56x56": Conv(3, 1, 64, 64, 56),
    "Conv2d 1x1 256-64 at 56x56": Conv(1, 1, 256, 64, 56),
    "Conv2d 7x7/2 3-64 at 224x224": Conv(7, 2, 3, 64, 224),
    "Depthwise 3x3 128 at 56x56": Conv(3, 1, 128, 128, 56, group=128),
}


def cases() -> Iterator[Case]:
    for m, n, k in ((1024, 1024, 1024), (128, 3072, 768), (1, 1000, 2048)):
        yield Case(f"MatMul {m}x{n}x{k}", partial(_mat_mul, (m, k), (k, n)))
    yield Case("MatMul 12 of 128x128x64", partial(_mat_mul, (12, 128, 64), (12, 64, 128)))
    for name, conv in _CONVOLUTIONS.items():
        yield Case(name, partial(_conv, conv))
    yield Case("Conv2dTranspose 4x4/2 64-32 at 56x56", _conv_transpose)
    for name, conv in _CONVOLUTIONS.items():
        yield Case(f"{name} qint8", partial(_quantised_conv, conv))
    yield Case("LSTM 100 steps, 256 wide", _lstm)


def _mat_mul(left: tuple[int, ...], right: tuple[int, ...], threads: int) -> Contest:
    """A plain matrix on the right is a weight, and so constant. In a batch both sides are data."""
    a, b = normal(*left), normal(*right, seed=1, deviation=left[-1] ** -0.5)
    inputs, constants = ({"a": a}, {"b": b}) if b.ndim == 2 else ({"a": a, "b": b}, {})
    peers = [
        pytorch(torch.matmul, a, b),
        onnx_runtime("y = MatMul(a, b)", inputs, threads, constants),
        numpy(np.matmul, a, b),
    ]
    return Contest(
        partial(ow.matmul, a, ow.constant(b) if constants else b),
        peers,
        b.nbytes if left[0] == 1 else 0,
        absolute=1e-4,
    )


def _conv(conv: Conv, threads: int) -> Contest:
    depth, pad = conv.inputs // conv.group, conv.size // 2
    x, bias = normal(1, conv.inputs, conv.image, conv.image), normal(conv.outputs, seed=2)
    w = normal(conv.outputs, depth, conv.size, conv.size, seed=1, deviation=depth**-0.5 / conv.size)
    text = f"y = Conv<strides={[conv.stride] * 2}, pads={[pad] * 4}, group={conv.group}>(x, w, bias)"
    peers = [
        pytorch(partial(functional.conv2d, stride=conv.stride, padding=pad, groups=conv.group), x, w, bias),
        onnx_runtime(text, {"x": x}, threads, {"w": w, "bias": bias}),
    ]
    ours = partial(
        ow.conv2d, x, *map(ow.constant, (w, bias)), strides=conv.stride, pads=pad, group=conv.group
    )
    return Contest(ours, peers, absolute=1e-4)


def _conv_transpose(threads: int) -> Contest:
    x, w, bias = normal(1, 64, 56, 56), normal(64, 32, 4, 4, seed=1, deviation=1 / 16), normal(32, seed=2)
    text = "y = ConvTranspose<strides=[2, 2], pads=[1, 1, 1, 1]>(x, w, bias)"
    peers = [
        pytorch(partial(functional.conv_transpose2d, stride=2, padding=1), x, w, bias),
        onnx_runtime(text, {"x": x}, threads, {"w": w, "bias": bias}),
    ]
    ours = partial(ow.conv2d_transpose, x, *map(ow.constant, (w, bias)), strides=2, pads=1)
    return Contest(ours, peers, absolute=1e-4)


def _quantised_conv(conv: Conv, threads: int) -> Contest:
    """Channels last, a scale for each output channel, and SAME padding, as in TFLite's models."""
    depth, side = conv.inputs // conv.group, conv.image // conv.stride
    scales = np.linspace(0.5, 1, conv.outputs, dtype=np.float32) / np.float32(100 * conv.size * depth**0.5)
    x = Tensor(int8s(1, conv.image, conv.image, conv.inputs), 0.05, 3)
    w = Tensor(int8s(conv.outputs, conv.size, conv.size, depth, seed=1), scales, constant=True)
    bias = Tensor(int8s(conv.outputs, seed=2).astype(np.int32) * 50, scales * np.float32(0.05), constant=True)
    y = Tensor(np.empty((1, side, side, conv.outputs), np.int8), 0.06, -2)
    fields = {"strideH": conv.stride, "strideW": conv.stride}
    node = Node("CONV_2D", [x, w, bias], y, "Conv2DOptions", fields)
    if conv.group > 1:
        filters = Tensor(w.data.transpose(3, 1, 2, 0).copy(), scales, axis=3, constant=True)
        fields["depthMultiplier"] = 1
        node = Node("DEPTHWISE_CONV_2D", [x, filters, bias], y, "DepthwiseConv2DOptions", fields)
    ours = partial(
        ow.conv2d,
        ow.QTensor(x.data, x.scale, x.zero_point),
        ow.constant(ow.QTensor(w.data, scales, axis=0)),
        ow.constant(ow.QTensor(bias.data, bias.scale, axis=0)),
        strides=conv.stride,
        padding="SAME",
        group=conv.group,
        data_format="NHWC",
        w_format="OHWI",
        out_quant=(y.scale, y.zero_point),
    )
    return Contest(ours, [litert([node], threads), _onnx_conv(conv, x, w, bias, y, threads)], absolute=1)


def _onnx_conv(conv: Conv, x: Tensor, w: Tensor, bias: Tensor, y: Tensor, threads: int) -> Any:
    """On x86 ONNX Runtime is only fast on uint8 activations, so it gets the same values in that form."""
    constants = {"w": w.data.transpose(0, 3, 1, 2), "bias": bias.data}
    for name, tensor in {"x": x, "w": w, "y": y}.items():
        constants[f"{name}_scale"] = np.asarray(tensor.scale, np.float32)
        constants[f"{name}_point"] = np.asarray(
            np.int8(0) if tensor is w else np.uint8(tensor.zero_point + 128)
        )
    text = (
        f"y = com.microsoft.QLinearConv<strides={[conv.stride] * 2}, group={conv.group}, channels_last=1, "
        'auto_pad="SAME_UPPER">(x, x_scale, x_point, w, w_scale, w_point, y_scale, y_point, bias)'
    )
    feeds = {"x": x.data.view(np.uint8) ^ 128}
    # Without VNNI its fast kernel saturates pairs of products. That one is timed, and its exact one compared.
    unsigned = {"w": constants["w"].view(np.uint8) ^ 128, "w_point": np.asarray(np.uint8(128))}
    exact = onnx_runtime(text, feeds, threads, constants | unsigned).run
    return onnx_runtime(
        text, feeds, threads, constants, comparable=lambda _: (exact()[0] ^ 128).view(np.int8)
    )


def _lstm(threads: int) -> Contest:
    steps, width = 100, 256
    x, bias = normal(steps, 1, width), normal(1, 8 * width, seed=3, deviation=0.1)
    w, r = (normal(1, 4 * width, width, seed=seed, deviation=width**-0.5) for seed in (1, 2))
    layer = torch.nn.LSTM(width, width).requires_grad_(False)
    for parameter, ours in zip(layer.parameters(), (w[0], r[0], *np.split(bias[0], 2))):
        gate_i, gate_o, gate_f, gate_c = np.split(ours, 4)
        parameter.copy_(torch.from_numpy(np.concatenate([gate_i, gate_f, gate_c, gate_o])))
    text = f"y, h, c = LSTM<hidden_size={width}>(x, w, r, bias)"
    peers = [
        pytorch(layer, x, comparable=lambda result: (result[0][:, None], *result[1])),
        onnx_runtime(text, {"x": x}, threads, {"w": w, "r": r, "bias": bias}),
    ]
    return Contest(partial(ow.lstm, x, *map(ow.constant, (w, r, bias))), peers, absolute=1e-4)
