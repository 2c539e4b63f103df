"""Calls of one op share a plan across sizes."""

import gc
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._calls import open_call
from opwright_runtime._calls.calls import Calls
from opwright_runtime._cpu.schedules import copy
from opwright_runtime._ir.sizes import hint

VALUES = np.random.default_rng(0).standard_normal(1 << 18, np.float32)


def array(*shape):
    return VALUES[: np.prod(shape)].reshape(shape)


def fresh(name):
    """The op with no plan yet."""
    calls = Calls(ow.registry[name], {})
    return lambda *inputs, out=None, **attrs: calls.call(inputs, attrs, out)


@pytest.fixture
def plans(monkeypatch):
    made, planned = [], open_call.planned
    monkeypatch.setattr(open_call, "planned", lambda *given: made.append(given) or planned(*given))
    return made


CASES = {
    "rows": ("Softmax", lambda n: [array(n, 8)], {}),
    "a reduced axis": ("Softmax", lambda n: [array(3, n)], {"beta": 0.5}),
    "a mean": ("ReduceMean", lambda n: [array(n, 8)], {"axes": 0}),
    "the start of a cache": ("MatMul", lambda n: [array(2, 1, n), array(2, 300, 32)[:, :n]], {}),
    "transposed keys": ("MatMul", lambda n: [array(2, 3, 32), array(2, n, 32).transpose(0, 2, 1)], {}),
    "every second row": ("Relu", lambda n: [array(3, 2 * n, 4)[:, ::2, ::-1]], {}),
    "a number": ("Mul", lambda n: [array(n, 2), n / 7], {}),
    "a list": ("Concat", lambda n: [[array(2, n, 4), array(2, 1, 4)]], {"axis": 1}),
    "two results": ("ReluV2", lambda n: [array(n, 8)], {}),
    "a pool": ("MaxPool", lambda n: [array(1, 2, n, 9)], {"ksize": 3, "strides": 2}),
    "a convolution": ("Conv2d", lambda n: [array(1, 16, 5, n), array(16, 16, 3, 3)], {"pads": 1}),
}


@pytest.mark.parametrize("case", CASES)
def test_one_plan_serves_a_range_at_first_sight_and_after(case, plans):
    name, inputs, attrs = CASES[case]
    op = fresh(name)
    for n in [129, 255, 131, 201, 131, 131, 130]:
        results, expected = op(*inputs(n), **attrs), ow.registry[name].reference(*inputs(n), **attrs)
        for result, wanted in zip(*(each if name == "ReluV2" else [each] for each in (results, expected))):
            np.testing.assert_allclose(result, wanted, 1e-4, 1e-4)
    assert len(plans) <= 2  # a guard may split the range


def test_out_and_errors_follow_the_sizes():
    add = fresh("Add")
    for n in (40, 41, 41):
        out = np.empty((n, 2), np.float32)
        assert add(array(n, 2), array(n, 1), out=out) is out
        np.testing.assert_array_equal(out, array(n, 2) + array(n, 1))
    with pytest.raises(ow.Error, match=r"\(42, 2\).*\(43, 1\)"):
        add(array(42, 2), array(43, 1))
    with pytest.raises(ow.Error, match=r"out has shape \(41, 2\)"):
        add(array(44, 2), array(44, 1), out=out)
    gather = fresh("GatherV2")
    assert gather(array(60, 2), np.array([55])).shape == (1, 2)
    with pytest.raises(IndexError, match=r"55.*length 50"):
        gather(array(50, 2), np.array([55]))


def test_sizes_that_an_op_returns_are_the_real_ones():
    shape, reshape = fresh("Shape"), fresh("Reshape")
    for n in (40, 41, 42):
        assert shape(array(n, 3)).tolist() == [n, 3]
        assert np.shares_memory(reshape(array(n, 4), [-1, 2]), VALUES)
        assert reshape(array(n, 4), [-1, 2]).shape == (2 * n, 2)


def test_sizes_and_numbers_may_change_together(plans):
    leaky = fresh("LeakyRelu")
    for n in range(129, 200):
        x = array(n, 2)
        np.testing.assert_allclose(leaky(x, negative_slope=1 / n), np.where(x > 0, x, x / n), 1e-6)
    assert len(plans) == 2


def test_a_result_depends_neither_on_earlier_calls_nor_on_other_threads():
    inputs = [(array(n, 3 * n), array(3 * n, 40)) for n in (17, 70, 31, 100, 33, 70, 128, 65)] * 5
    alone = [fresh("MatMul")(*each).tobytes() for each in inputs[:8]] * 5
    shared = fresh("MatMul")
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda each: shared(*each).tobytes(), inputs[::-1])) == alone[::-1]


def test_ten_thousand_shapes_take_bounded_memory():
    relu = fresh("Relu")
    relu(array(129, 130))
    tracemalloc.start()
    for rows, columns in np.ndindex(100, 100):
        for _ in range(1 + (rows == 7)):
            assert relu(array(17 + rows, 17 + columns)).shape == (17 + rows, 17 + columns)
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 8 << 20


def test_threads_can_share_one_long_open_run(monkeypatch):
    made, launch = [], copy.launch
    monkeypatch.setattr(copy, "launch", lambda *given: made.append(launch(*given)) or made[-1])
    concat = fresh("Concat")
    for first, second in [(200_000, 70_000), (131_073, 131_072), (262_144, 65_537)]:
        parts = [array(first), -array(second)]
        np.testing.assert_array_equal(concat(parts), np.concatenate(parts))
    assert made and all(hint(each.units) > 16 for each in made)
