"""A user's own fused ops, against the same formulas composed in each peer."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from ..case import Case, Contest, normal
from ..peers.arrays import numpy, pytorch
from ..peers.ort import onnx_runtime
from ..user_library import user_ops

CPU_OPS = True


def cases() -> Iterator[Case]:
    yield Case("GatedResidual 802816", _gated_residual)
    yield Case("Standardize 512x768", _standardize)


def _gated_residual(threads: int) -> Contest:
    inputs = {name: normal(802816, seed=seed) for seed, name in enumerate(("x", "gate", "residual"))}
    arrays = list(inputs.values())
    text = "a = Sigmoid(gate); b = Mul(gate, a); c = Mul(x, b); y = Add(residual, c)"
    peers = [
        pytorch(lambda x, gate, residual: residual + x * functional.silu(gate), *arrays, composed=True),
        onnx_runtime(text, inputs, threads),
        numpy(lambda x, gate, residual: residual + x * gate / (1 + np.exp(-gate)), *arrays, composed=True),
    ]
    return Contest(partial(user_ops("fused").gated_residual, *arrays), peers, 4 * arrays[0].nbytes)


def _standardize(threads: int) -> Contest:
    def formula(rsqrt: Any, x: Any, gain: Any) -> Any:
        centred = x - x.mean(-1, keepdims=True)
        return centred * rsqrt((centred * centred).mean(-1, keepdims=True) + 1e-5) * gain

    x, gain = normal(512, 768), normal(768, seed=1)
    text = (
        "mu = ReduceMean(x, last); c = Sub(x, mu); s = Mul(c, c); var = ReduceMean(s, last);"
        "a = Add(var, eps); d = Sqrt(a); n = Div(c, d); y = Mul(n, gain)"
    )
    peers = [
        pytorch(partial(formula, torch.rsqrt), x, gain, composed=True),
        onnx_runtime(text, {"x": x}, threads, {"gain": gain, "last": [-1], "eps": 1e-5}),
        numpy(partial(formula, lambda value: value**-0.5), x, gain, composed=True),
    ]
    return Contest(partial(user_ops("fused").standardize, x, gain), peers, 2 * x.nbytes)
