"""The cost of a call, on 16 elements. PyTorch is the bar; NumPy is shown."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import torch

import opwright as ow

from ..case import Case, Contest, normal
from ..peers.arrays import numpy, pytorch
from ..peers.ort import onnx_runtime


def cases() -> Iterator[Case]:
    yield Case("Relu 16", _relu)
    yield Case("Gelu 16", _gelu)
    yield Case("Add 16", _add)


def _relu(threads: int) -> Contest:
    x = normal(16)
    peers = [
        pytorch(torch.relu, x),
        onnx_runtime("y = Relu(x)", {"x": x}, threads),
        numpy(np.maximum, x, np.zeros((), np.float32), rival=False),
    ]
    return Contest(partial(ow.relu, x), peers)


def _gelu(threads: int) -> Contest:
    x = normal(16)
    peers = [pytorch(torch.nn.functional.gelu, x), onnx_runtime("y = Gelu(x)", {"x": x}, threads)]
    return Contest(partial(ow.gelu, x), peers)


def _add(threads: int) -> Contest:
    a, b = normal(16), normal(16, seed=1)
    peers = [
        pytorch(torch.add, a, b),
        onnx_runtime("y = Add(a, b)", {"a": a, "b": b}, threads),
        numpy(np.add, a, b, rival=False),
    ]
    return Contest(partial(ow.add, a, b), peers)
