"""Maps, lookups and scatters in the nest schedule, and the table schedule."""

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._cpu.frames.moves import Move
from tests.support.launches import variants


def normal(*shape):
    return np.random.default_rng(len(shape)).standard_normal(shape, np.float32)


def test_new_sizes_and_ranks_need_no_new_kernel():
    shapes = [(), (1,), (16,), (1000, 3), (7, 5, 3, 2, 11), (802816,)]
    assert (
        len({variant for shape in shapes for variant in variants("Relu", np.empty(shape, np.float32))}) == 1
    )


def test_the_end_of_a_run_touches_nothing_beyond_it():
    for length in range(131):
        x, room = normal(length), np.full(length + 80, 7, np.float32)
        ow.neg(x, out=room[3 : 3 + length])
        assert room.tolist() == [7] * 3 + (-x).tolist() + [7] * 77


@pytest.mark.parametrize("shape", [(1, 4096, 3), (2, 4001, 3), (3, 333, 24)])
def test_short_runs_are_joined(shape):
    x, channels = normal(*shape), normal(2 * shape[-1])[::-2]
    assert isinstance(variants("Add", x, channels)[0], Move)
    wanted = x + channels
    np.testing.assert_array_equal(ow.add(x, channels), wanted)
    np.testing.assert_array_equal(ow.add(x, channels, out=x), wanted)


@pytest.mark.parametrize("shape", [(2, 70, 256), (1, 45, 301)])
def test_an_input_that_lies_across_the_result(shape):
    a, b = normal(*shape), normal(shape[0], shape[2], shape[1]).swapaxes(1, 2)
    assert variants("Add", a, b)[0].kind == "tiles"
    np.testing.assert_array_equal(ow.add(a, b), a + b)
    wanted = a + b
    np.testing.assert_array_equal(ow.add(a, b, out=a), wanted)


def test_inputs_that_lie_alike_are_mapped_first_and_reordered_once():
    a, gains = normal(3, 41, 37, 20).transpose(0, 3, 1, 2), normal(20, 1, 1)
    for b in (a * 2, gains):
        assert variants("Add", a, b)[-1].kind == "tiles"
        total = ow.add(a, b)
        assert total.flags.c_contiguous
        np.testing.assert_array_equal(total, a + b)
    np.testing.assert_array_equal(ow.add(a[::-1, :, ::-2], gains), a[::-1, :, ::-2] + gains)
    np.testing.assert_array_equal(ow.cast(a, to="float64"), a)


@pytest.mark.parametrize(
    "shape, other", [((3001, 3), (3001, 1)), ((5, 333, 2, 2), (333, 1, 1)), ((3, 4, 700, 3), (3, 1, 1, 3))]
)
def test_values_that_repeat_over_short_runs_are_spelt_out(shape, other):
    a, b = normal(*shape), normal(*other) + 1
    assert isinstance(variants("Add", a, b)[0], Move)
    np.testing.assert_array_equal(ow.add(a, b), a + b)


@pytest.mark.parametrize(
    "op, formula, scale, in_steps",
    [("Add", np.add, 0.07, (0, 1)), ("Mul", np.multiply, 0.11, (0,)), ("Add", np.add, 1e-12, ())],
)
def test_every_pair_of_bytes_in_steps_of_the_result(op, formula, scale, in_steps):
    first, second = np.indices((256, 256)).astype(np.int8)
    a, b = ow.QTensor(first, 0.05, 3), ow.QTensor(second, 0.03, -5)
    assert variants(op, a, b, out_quant=(scale, 1))[0].in_steps == in_steps
    steps = formula((first - 3.0) * 0.05, (second + 5.0) * 0.03) / scale
    error = abs(ow.registry[op](a, b, out_quant=(scale, 1)).data - (steps + 1).clip(-128, 127))
    assert error[abs(steps) > 0.01].max() < 0.501  # sums that cancel are noise at the finest scale


def test_halves_of_a_step_go_to_even():
    a, b = (ow.QTensor(data, 0.1, 7) for data in np.indices((256, 256)).astype(np.uint8))
    wanted = np.rint((a.data - 14.0 + b.data) / 2) + 3
    np.testing.assert_array_equal(ow.add(a, b, out_quant=(0.2, 3)).data, wanted.clip(0, 255))


@pytest.mark.parametrize("start", [0, 1])
def test_large_results_go_past_the_caches_at_any_alignment(start):
    x = normal(4_000_003)
    assert variants("Neg", x)[0].streams
    out = ow.relu(np.zeros(x.size + 1, np.float32))[start:][: x.size]
    np.testing.assert_array_equal(ow.neg(x, out=out), -x)


@pytest.mark.parametrize("dtype", ["int8", "uint8"])
def test_stores_of_bytes_round_and_saturate(dtype):
    special = [np.nan, np.inf, -np.inf, 3e9, -3e9, 70000, -70000, -0.0]
    x, limits = np.array([*np.arange(-300, 300, 0.25), *special] * 2, np.float32), np.iinfo(dtype)
    numbers = np.nan_to_num(x).astype(np.float64)
    np.testing.assert_array_equal(ow.cast(x, to=dtype), np.trunc(numbers).clip(limits.min, limits.max))
    stored = ow.quantize(x, scale=0.5, zero_point=5, dtype=f"q{dtype}").data
    np.testing.assert_array_equal(stored, (np.rint(numbers * 2) + 5).clip(limits.min, limits.max))


@pytest.mark.parametrize("dtype", ["int8", "uint8"])
def test_a_table_gives_what_the_formula_does(dtype):
    def sigmoid(data):
        return ow.sigmoid(ow.QTensor(data, 0.05, 3), out_quant=(1 / 200, 2)).data

    every = np.arange(256, dtype=np.uint8)
    keys = np.random.default_rng(0).permutation(np.tile(every, 100)).reshape(256, 100)
    for part in (keys, keys[:, 1:78], keys.ravel()[5:]):
        assert variants("Sigmoid", ow.QTensor(part.view(dtype), 0.05, 3))[-1].kind == "looked_up"
        np.testing.assert_array_equal(sigmoid(part.view(dtype)), sigmoid(every.view(dtype))[part])


def test_a_table_takes_a_second_input_of_one_element_as_it_is_at_each_call():
    x = ow.QTensor(np.arange(2000).astype(np.int8), 1.0, 0)
    for number in (3, -100):
        total = ow.add(x, ow.QTensor(np.array([number], np.int8), 1.0, 0), out_quant=(1.0, 0))
        np.testing.assert_array_equal(total.data, (x.data.astype(int) + number).clip(-128, 127))


@pytest.mark.parametrize(
    "indices",
    [np.arange(229) // 3, np.arange(0, 112, 2), np.arange(111, -1, -1), np.arange(50) * 37 % 112, [111] * 19],
    ids=["repeated", "spaced", "falling", "far apart", "the last"],
)
def test_lookups_along_the_lanes(indices):
    x = normal(112)
    np.testing.assert_array_equal(ow.gather_v2(x, np.array(indices)), x[indices])


@pytest.mark.parametrize("width", [1, 100])
def test_the_first_bad_index_is_the_one_reported(width):
    indices = np.arange(5000) % 30
    indices[[2077, 2078, 4900]] = 31, 32, 33
    with pytest.raises(ow.Error, match=r"\b31\b"):
        ow.gather_v2(normal(30, width), indices, axis=0)


@pytest.mark.parametrize("width", [1, 100])
def test_a_scatter_adds_every_duplicate(width):
    indices, updates = np.arange(515) ** 2 % 7, np.round(normal(515, width) * 9)
    wanted = np.zeros((8, width), np.float32)
    np.add.at(wanted, indices, updates)
    np.testing.assert_array_equal(ow.scatter_nd(indices[:, None], updates, np.array([8, width])), wanted)
