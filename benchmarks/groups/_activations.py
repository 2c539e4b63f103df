"""Each activation op as every side writes it."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.nn import functional

import opwright as ow

aten = torch.ops.aten
_ROOT = math.sqrt(2 / math.pi)
_SELU_SCALE, _SELU_ALPHA = 1.0507009873554805, 1.6732632423543772

ONNX_CONSTANTS = {
    "zero": 0.0,
    "half": 0.5,
    "one": 1.0,
    "three": 3.0,
    "minus_three": -3.0,
    "six": 6.0,
    "fast": 1.702,
    "root_half": math.sqrt(0.5),
    "minus_half": -0.5,
    "peak": 1 / math.sqrt(2 * math.pi),
    "root": _ROOT,
    "cubic": 0.044715 * _ROOT,
    "triple_cubic": 0.134145 * _ROOT,
    "others": [0, 2, 3],
}


class Activation(NamedTuple):
    """`inputs` names x, a gradient g, a forward result y, a mask m or a slope w for each channel."""

    inputs: str
    ours: Callable[..., Any]
    pytorch: Callable[..., Any]
    onnx: str
    numpy: Callable[..., Any] | None
    composed_in_pytorch: bool = False
    memory_bound: bool = False


def _sigmoid(x: Any) -> Any:
    return 1 / (1 + np.exp(-x))


def _softplus(x: Any) -> Any:
    return np.log1p(np.exp(x))


def _tanh_gelu_grad(g: Any, x: Any, y: Any) -> Any:
    square = x * x
    t = np.tanh(_ROOT * x * (1 + 0.044715 * square))
    return 0.5 * g * (1 + t + x * (1 - t * t) * _ROOT * (1 + 0.134145 * square))


def _fast_gelu_grad(sigmoid: Callable[[Any], Any], g: Any, x: Any) -> Any:
    scaled = 1.702 * x
    s = sigmoid(scaled)
    return g * s * (1 + scaled * (1 - s))


def _prelu_grad(g: Any, x: Any, w: Any) -> Any:
    dx, dw = aten._prelu_kernel_backward.default(g, x, w.view(1, -1, 1, 1))
    return dx, dw.sum((0, 2, 3))


ACTIVATIONS = {
    "Relu": Activation(
        "x", lambda x: ow.relu(x), torch.relu, "z = Relu(x)", lambda x: np.maximum(x, 0), memory_bound=True
    ),
    "Relu6": Activation(
        "x",
        lambda x: ow.relu6(x),
        functional.relu6,
        "z = Clip(x, zero, six)",
        lambda x: np.clip(x, 0, 6),
        memory_bound=True,
    ),
    "ReluV2": Activation(
        "x",
        lambda x: ow.relu_v2(x),
        lambda x: (torch.relu(x), x > 0),
        "a = Relu(x); b = Greater(x, zero) -> a, b",
        lambda x: (np.maximum(x, 0), x > 0),
        composed_in_pytorch=True,
        memory_bound=True,
    ),
    "LeakyRelu": Activation(
        "x",
        lambda x: ow.leaky_relu(x, negative_slope=0.2),
        lambda x: functional.leaky_relu(x, 0.2),
        "z = LeakyRelu<alpha=0.2>(x)",
        lambda x: np.maximum(x, 0.2 * x),
        memory_bound=True,
    ),
    "PRelu": Activation(
        "x w",
        lambda x, w: ow.prelu(x, w),
        functional.prelu,
        "z = PRelu(x, w)",
        lambda x, w: np.maximum(x, 0) + w[:, None, None] * np.minimum(x, 0),
        memory_bound=True,
    ),
    "Elu": Activation(
        "x",
        lambda x: ow.elu(x),
        functional.elu,
        "z = Elu(x)",
        lambda x: np.maximum(x, np.exp(np.minimum(x, 0)) - 1),
    ),
    "Selu": Activation(
        "x",
        lambda x: ow.selu(x),
        torch.selu,
        "z = Selu(x)",
        lambda x: _SELU_SCALE * (np.maximum(x, 0) + _SELU_ALPHA * (np.exp(np.minimum(x, 0)) - 1)),
    ),
    "Sigmoid": Activation("x", lambda x: ow.sigmoid(x), torch.sigmoid, "z = Sigmoid(x)", _sigmoid),
    "Tanh": Activation("x", lambda x: ow.tanh(x), torch.tanh, "z = Tanh(x)", np.tanh),
    "HardSigmoid": Activation(
        "x",
        lambda x: ow.hard_sigmoid(x),
        functional.hardsigmoid,
        "z = HardSigmoid<alpha=0.16666667, beta=0.5>(x)",
        lambda x: np.clip(x / 6 + 0.5, 0, 1),
        memory_bound=True,
    ),
    "HardSwish": Activation(
        "x",
        lambda x: ow.hard_swish(x),
        functional.hardswish,
        "z = HardSwish(x)",
        lambda x: x * np.clip(x / 6 + 0.5, 0, 1),
        memory_bound=True,
    ),
    "Softsign": Activation(
        "x", lambda x: ow.softsign(x), functional.softsign, "z = Softsign(x)", lambda x: x / (1 + abs(x))
    ),
    "Softplus": Activation("x", lambda x: ow.softplus(x), functional.softplus, "z = Softplus(x)", _softplus),
    "Mish": Activation(
        "x", lambda x: ow.mish(x), functional.mish, "z = Mish(x)", lambda x: x * np.tanh(_softplus(x))
    ),
    "Gelu": Activation("x", lambda x: ow.gelu(x), functional.gelu, "z = Gelu(x)", None),
    "Gelu tanh": Activation(
        "x",
        lambda x: ow.gelu(x, approximate="tanh"),
        partial(functional.gelu, approximate="tanh"),
        'z = Gelu<approximate="tanh">(x)',
        lambda x: 0.5 * x * (1 + np.tanh(_ROOT * x * (1 + 0.044715 * x * x))),
    ),
    "FastGelu": Activation(
        "x",
        lambda x: ow.fast_gelu(x),
        lambda x: x * torch.sigmoid(1.702 * x),
        "z = com.microsoft.QuickGelu<alpha=1.702>(x)",
        lambda x: x * _sigmoid(1.702 * x),
        composed_in_pytorch=True,
    ),
    "ReluGrad": Activation(
        "g x",
        lambda g, x: ow.relu_grad(g, x),
        lambda g, x: aten.threshold_backward.default(g, x, 0),
        "a = Greater(x, zero); b = Cast<to=1>(a); z = Mul(g, b)",
        lambda g, x: g * (x > 0),
        memory_bound=True,
    ),
    "ReluGradV2": Activation(
        "g m",
        lambda g, m: ow.relu_grad_v2(g, m),
        torch.mul,
        "a = Cast<to=1>(m); z = Mul(g, a)",
        np.multiply,
        composed_in_pytorch=True,
        memory_bound=True,
    ),
    "Relu6Grad": Activation(
        "g x",
        lambda g, x: ow.relu6_grad(g, x),
        lambda g, x: aten.hardtanh_backward.default(g, x, 0, 6),
        "a = Greater(x, zero); b = Less(x, six); c = And(a, b); d = Cast<to=1>(c); z = Mul(g, d)",
        lambda g, x: g * ((x > 0) & (x < 6)),
        memory_bound=True,
    ),
    "PReluGrad": Activation(
        "g x w",
        lambda g, x, w: ow.prelu_grad(g, x, w),
        _prelu_grad,
        "a = Greater(x, zero); b = Mul(g, w); dx = Where(a, g, b); c = Min(x, zero); d = Mul(c, g);"
        "dw = ReduceSum<keepdims=0>(d, others) -> dx, dw",
        lambda g, x, w: (np.where(x > 0, g, g * w[:, None, None]), (g * np.minimum(x, 0)).sum((0, 2, 3))),
        composed_in_pytorch=True,
        memory_bound=True,
    ),
    "EluGrad": Activation(
        "g y",
        lambda g, y: ow.elu_grad(g, y),
        lambda g, y: aten.elu_backward.default(g, 1, 1, 1, True, y),
        "a = Min(y, zero); b = Add(a, one); z = Mul(g, b)",
        lambda g, y: g * (np.minimum(y, 0) + 1),
        memory_bound=True,
    ),
    "SigmoidGrad": Activation(
        "y g",
        lambda y, g: ow.sigmoid_grad(y, g),
        lambda y, g: aten.sigmoid_backward.default(g, y),
        "a = Sub(one, y); b = Mul(a, y); z = Mul(g, b)",
        lambda y, g: g * y * (1 - y),
        memory_bound=True,
    ),
    "TanhGrad": Activation(
        "y g",
        lambda y, g: ow.tanh_grad(y, g),
        lambda y, g: aten.tanh_backward.default(g, y),
        "a = Mul(y, y); b = Sub(one, a); z = Mul(g, b)",
        lambda y, g: g * (1 - y * y),
        memory_bound=True,
    ),
    "SoftplusGrad": Activation(
        "g x",
        lambda g, x: ow.softplus_grad(g, x),
        lambda g, x: aten.softplus_backward.default(g, x, 1, 20),
        "a = Sigmoid(x); z = Mul(g, a)",
        lambda g, x: g * _sigmoid(x),
    ),
    "HardSwishGrad": Activation(
        "g x",
        lambda g, x: ow.hard_swish_grad(g, x),
        aten.hardswish_backward.default,
        "a = Div(x, three); b = Add(a, half); c = Greater(x, three); d = Where(c, one, b);"
        "e = Less(x, minus_three); f = Where(e, zero, d); z = Mul(g, f)",
        lambda g, x: g * np.where(x < -3, 0, np.where(x > 3, 1, x / 3 + 0.5)),
        memory_bound=True,
    ),
    "GeluGrad": Activation(
        "g x y",
        lambda g, x, y: ow.gelu_grad(g, x, y),
        lambda g, x, y: aten.gelu_backward.default(g, x),
        "a = Mul(x, root_half); b = Erf(a); c = Mul(b, half); d = Add(c, half); e = Mul(x, x);"
        "f = Mul(e, minus_half); h = Exp(f); i = Mul(h, peak); j = Mul(i, x); k = Add(d, j); z = Mul(g, k)",
        None,
    ),
    "GeluGrad tanh": Activation(
        "g x y",
        lambda g, x, y: ow.gelu_grad(g, x, y, approximate="tanh"),
        lambda g, x, y: aten.gelu_backward.default(g, x, approximate="tanh"),
        "s = Mul(x, x); a = Mul(s, cubic); b = Add(a, root); c = Mul(b, x); t = Tanh(c); d = Mul(t, t);"
        "e = Sub(one, d); f = Mul(s, triple_cubic); h = Add(f, root); i = Mul(h, x); j = Mul(e, i);"
        "k = Add(j, t); l = Add(k, one); n = Mul(l, half); z = Mul(g, n)",
        _tanh_gelu_grad,
    ),
    "FastGeluGrad": Activation(
        "g x",
        lambda g, x: ow.fast_gelu_grad(g, x),
        partial(_fast_gelu_grad, torch.sigmoid),
        "a = Mul(x, fast); s = Sigmoid(a); b = Sub(one, s); c = Mul(a, b); d = Add(c, one); e = Mul(s, d);"
        "z = Mul(g, e)",
        partial(_fast_gelu_grad, _sigmoid),
        composed_in_pytorch=True,
    ),
}
