"""Gradients on CUDA arrays agree with those on the CPU."""

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._gradients.pullback import WANTED, pullback
from tests.support import cuda
from tests.support.gradients import gradients, normal

CALLS = {"Mul": [(3, 37), (37,)], "Sigmoid": [(37,)], "Softmax": [(3, 37)], "Transpose": [(3, 37)]}


@pytest.mark.usefixtures("extra")
@pytest.mark.parametrize("name", CALLS)
def test_in_the_simulator(name):
    op, inputs = ow.registry[name], [normal(*shape).astype(np.float32) for shape in CALLS[name]]
    y = op(*inputs)
    seed = normal(*y.shape, seed=1).astype(np.float32)
    found = cuda.Simulator.run(pullback(op), *inputs, y, seed, **{WANTED: tuple(range(len(inputs)))})
    for got, expected in zip(found, gradients(op, inputs, [seed]), strict=True):
        np.testing.assert_allclose(got, expected, rtol=1e-4, atol=1e-6)


@pytest.mark.gpu
@pytest.mark.usefixtures("gpu")
@pytest.mark.parametrize("name", CALLS)
def test_through_pytorch(name):
    torch = pytest.importorskip("torch")
    if not torch.cuda.is_available():
        pytest.skip("this PyTorch was built without CUDA")
    function, found = getattr(ow.torch, ow.registry[name].signature.function), []
    for device in ("cuda", "cpu"):
        options = {"dtype": torch.float32, "device": device}
        inputs = [torch.tensor(normal(*shape), requires_grad=True, **options) for shape in CALLS[name]]
        y = function(*inputs)
        found.append(torch.autograd.grad(y, inputs, torch.tensor(normal(*y.shape, seed=1), **options)))
    torch.testing.assert_close(*found, rtol=1e-4, atol=1e-6, check_device=False)
