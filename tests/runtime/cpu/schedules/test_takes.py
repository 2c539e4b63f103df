"""The take schedule."""

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._cpu.frames.moves import Take
from tests.support.launches import variants


def numbers(*shape, dtype="float32"):
    return np.arange(np.prod(shape)).astype(dtype).reshape(shape)


def places(length, *shape):
    return np.random.default_rng(0).integers(-length, length, shape)


@pytest.mark.parametrize("width", [1, 3, 16, 17, 100])
@pytest.mark.parametrize("count", [17, 2051])
def test_slices_of_any_width(width, count):
    x, indices = numbers(9, 50, width)[::-2], places(50, count)
    assert isinstance(variants("GatherV2", x, indices, axis=1)[0], Take)
    np.testing.assert_array_equal(ow.gather_v2(x, indices, axis=1), x[:, indices])


def test_rows_with_indices_of_their_own():
    x, indices = numbers(7, 50, 3, dtype="uint8")[:, ::-1], places(50, 7, 33).astype(np.int32)
    assert isinstance(variants("GatherV2", x, indices, axis=1, batch_dims=1)[0], Take)
    wanted = np.take_along_axis(x, indices[..., None], 1)
    np.testing.assert_array_equal(ow.gather_v2(x, indices, axis=1, batch_dims=1), wanted)


@pytest.mark.parametrize("bad, wraps", [(50, True), (-51, True), (-1, False), (-(2**63), True)])
def test_a_bad_index_is_named_as_it_was_given(bad, wraps):
    indices = places(50, 1500) % 50
    indices[-1] = bad
    with pytest.raises(ow.Error, match=rf"{bad}\b"):
        ow.gather_v2(numbers(50, 3), indices, wraps=wraps)


def test_no_index_is_inside_an_empty_axis():
    with pytest.raises(ow.Error):
        ow.gather_v2(numbers(0, 3), np.zeros(100, np.int64))
