"""Maps, lookups and scatters in the nest schedule, and the table schedule."""

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._cpu.moves import Move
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
    np.testing.assert_array_equal(ow.add(a, b), a + b)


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
    x = normal(3, 112)
    np.testing.assert_array_equal(ow.gather_v2(x, np.array(indices), axis=1), x[:, indices])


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
