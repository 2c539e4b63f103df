"""A Python number beside float16 keeps its value: only the result is rounded."""

import numpy as np
import pytest

import opwright as ow
from tests.support.cuda import simulated

X = np.array([0, 1e-3, 0.1, -0.7, 60000], np.float16)
NUMBERS = (65536.0, 65536, 1e-9, 0.1, 2)


def rounded(values):
    with np.errstate(over="ignore"):
        return values.astype(np.float16)


def on_the_cpu(name, *inputs):
    return ow.registry[name](*inputs)


def on_cuda(name, *inputs):
    return ow.registry[name](*(simulated(x) if x is X else x for x in inputs)).copy_to_host()


def by_dask(name, *inputs):
    da = pytest.importorskip("dask.array")
    return ow.registry[name](*(da.from_array(x, 5) if x is X else x for x in inputs)).compute()


def by_torch(name, *inputs):
    torch = pytest.importorskip("torch")
    function = getattr(ow.torch, ow.registry[name].signature.function)
    return function(*(torch.tensor(x) if x is X else x for x in inputs)).numpy()


EVERY_WAY = pytest.mark.parametrize("call", [on_the_cpu, on_cuda, by_dask, by_torch])


@EVERY_WAY
def test_arithmetic(call):
    wide = X.astype(np.float32)
    for number in NUMBERS:
        np.testing.assert_array_equal(call("Mul", X, number), rounded(wide * number), strict=True)
        np.testing.assert_array_equal(call("Sub", number, X), rounded(number - wide), strict=True)


@EVERY_WAY
def test_a_comparison_rounds_the_number_as_the_array_was_but_not_to_zero_or_infinity(call):
    assert call("Equal", X, 0.1).tolist() == [False, False, True, False, False]
    assert not call("Equal", X, 1e-9).any()


def test_bounds_and_ops_that_call_others():
    np.testing.assert_array_equal(ow.clip(X, 0.1, 1e9), X.clip(0.1), strict=True)
    np.testing.assert_array_equal(ow.add_n([-70000.0, X]), rounded(X - np.float32(70000)), strict=True)


def test_a_list_that_float16_cannot_hold_is_refused():
    with pytest.raises(ow.Error, match="float16 cannot hold"):
        ow.mul(X, [65536.0])


@pytest.mark.parametrize("compiles", [False, True])
def test_gradients_are_those_of_pytorch(compiles):
    torch = pytest.importorskip("torch")
    x = torch.tensor(X[:3], requires_grad=True)
    seed = torch.full((3,), 1e-3, dtype=torch.float16)

    def scaled(x, scale):
        return ow.torch.mul(x, scale)

    call = torch.compile(scaled, backend="aot_eager", fullgraph=True) if compiles else scaled
    for scale in (65536.0, 131072.0, 70000):
        ours, theirs = call(x, scale), x * scale
        assert torch.equal(ours, theirs)
        assert torch.equal(*(torch.autograd.grad(y, x, seed)[0] for y in (ours, theirs)))
