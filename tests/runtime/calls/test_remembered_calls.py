"""A call that resembles an earlier one skips the checks, so whatever differs must be in its key."""

import gc
import tracemalloc
import warnings

import numpy as np
import pytest

import opwright as ow

X = np.arange(24, dtype=np.float32).reshape(2, 3, 4)
WAYS = pytest.mark.parametrize(
    "find",
    [lambda name: getattr(ow, ow.registry[name].signature.function), ow.registry.get],
    ids=["function", "op"],
)


@WAYS
def test_attrs_that_are_equal_but_of_another_type_are_checked(find):
    reduce_sum = find("ReduceSum")
    for axes in (1, (1,), [1], np.int64(1), np.array([1]), range(1, 2)):
        for _ in range(2):
            np.testing.assert_array_equal(reduce_sum(X, axes=axes), X.sum(1))
    for axes in (1.5, (1.5,), "1", np.int64(1).tobytes(), np.array([1]).view(np.float64)):
        with pytest.raises(ow.Error):
            reduce_sum(X, axes=axes)


@WAYS
def test_numpy_values_with_the_same_bytes_are_told_apart(find):
    reduce_sum = find("ReduceSum")
    assert reduce_sum(X, axes=np.array([1], np.int64)).shape == (2, 4)
    assert reduce_sum(X, axes=np.array([1, 0], np.int32)).shape == (4,)


@WAYS
def test_a_list_that_changes_between_calls_is_read_again(find):
    axes, shape = [0], [4, 6]
    assert (find("ReduceSum")(X, axes=axes).shape, find("Reshape")(X, shape).shape) == ((3, 4), (4, 6))
    axes[0], shape[:] = 2, [8, 3]
    assert (find("ReduceSum")(X, axes=axes).shape, find("Reshape")(X, shape).shape) == ((2, 3), (8, 3))


def test_each_call_has_its_own_numbers():
    q = ow.quantize(X, scale=0.25, zero_point=0, dtype="qint8")
    for number in (2.0, 3.0, -0.0, 0.0, 2, 3, True, np.float64(5), np.float32(6)):
        assert ow.mul(X, number).tobytes() == (X * np.float32(number)).tobytes()
        np.testing.assert_array_equal(ow.add(q, float(number), out_quant=(0.25, 0)).dequantize(), X + number)
    assert np.isinf(ow.add(X, 1e300)).all()
    np.testing.assert_array_equal(ow.add(X.astype(np.int32), 2.0), X + 2)
    with pytest.raises(ow.Error, match="cannot hold"):
        ow.add(X.astype(np.int32), 2.5)


def test_an_input_that_the_plan_reads_is_read_again():
    shape = np.array([4, 6])
    assert ow.reshape(X, shape).shape == (4, 6)
    shape[:] = 12, 2
    assert ow.reshape(X, shape).shape == (12, 2)


def test_quantisation_is_part_of_the_key():
    data = np.arange(-8, 8, dtype=np.int8)
    for scale, out_quant in [(0.5, (0.5, 0)), (1, (0.5, 0)), (1, (1, 3))]:
        q = ow.QTensor(data, scale)
        np.testing.assert_array_equal(ow.abs(q, out_quant=out_quant).dequantize(), np.abs(data) * scale)
    np.testing.assert_array_equal(ow.abs(data), np.abs(data))


def test_out_is_checked_every_time():
    x = np.arange(40, dtype=np.float32)
    out = np.empty(32, np.float32)
    assert ow.neg(x[:32], out=out) is out
    out.flags.writeable = False
    for wrong in (out, np.empty(31, np.float32), np.empty(32)):
        with pytest.raises(ow.Error):
            ow.neg(x[:32], out=wrong)
    ow.neg(x[:32], out=x[8:])
    np.testing.assert_array_equal(x[8:], -np.arange(32))
    ow.reverse(x, out=x)
    np.testing.assert_array_equal(x[:32], -np.arange(32)[::-1])


def test_tensors_and_arrays_of_one_layout_keep_their_kinds():
    torch = pytest.importorskip("torch")
    tensor = torch.from_numpy(X)
    for value in (X, tensor, X, tensor):
        assert type(ow.neg(value)) is type(ow.reshape(value, np.array([-1]))) is type(value)
    assert ow.reshape(tensor, torch.tensor([3, 8])).shape == (3, 8)
    assert ow.reshape(tensor, torch.tensor([8, 3])).shape == (8, 3)
    with pytest.raises(ow.Error, match="requires grad"):
        ow.neg(tensor.clone().requires_grad_())


@WAYS
def test_the_sign_of_a_zero_attr_is_part_of_the_key(find):
    for slope in (0.0, -0.0, 0.0):
        assert np.signbit(find("LeakyRelu")(-1 - X, negative_slope=slope)).all() != np.signbit(slope)


def test_arrays_within_a_list_are_data():
    first, second = np.zeros((2, 2000), np.float32)
    second[10:-10] = 1
    assert [ow.neg([row]).sum() for row in (first, second)] == [0, -1980]
    assert [ow.neg([np.ones(1, dtype)]).dtype for dtype in ("f4", "f8")] == ["f4", "f8"]


def test_data_given_as_a_list_is_not_kept():
    lists = np.random.default_rng(0).standard_normal((21, 2000)).tolist()
    ow.neg(lists.pop())
    tracemalloc.start()
    try:
        assert all(ow.neg(data)[0] == -data[0] for data in lists)
        gc.collect()
        kept = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert kept < 8 * len(lists[0])


def test_an_object_is_not_known_by_its_repr():
    class Axis:
        def __init__(self, number):
            self.number = number

        def __index__(self):
            return self.number

        def __repr__(self):
            return "axis"

    assert [ow.reduce_sum(X, axes=Axis(n)).shape for n in (0, 1)] == [(3, 4), (2, 4)]


def test_a_constant_whose_shape_is_assigned_is_planned_again():
    weights = ow.constant(X)
    assert ow.neg(weights).shape == X.shape
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        weights.shape = (6, 4)
    assert ow.neg(weights).shape == (6, 4)
