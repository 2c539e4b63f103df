"""Each kind of move in the copy schedule, against NumPy."""

import numpy as np
import pytest

import opwright as ow
from tests.support.launches import variants

VIEWS = {
    "one long run": ("runs", (70_001,), lambda x: x[1:]),
    "short runs": ("runs", (40, 3, 9), lambda x: x.transpose(1, 0, 2)[..., 1:]),
    "a fill": ("runs", (70, 1), lambda x: np.broadcast_to(x, (70, 131))),
    "far apart": ("runs", (9, 700), lambda x: x[:, ::7]),
    "reversed": ("spaced", (3, 9001), lambda x: x[:, ::-1]),
    "pixels to planes": ("spaced", (5003, 3), lambda x: x.T),
    "planes to pixels": ("woven", (3, 5003), lambda x: x.T),
    "a transpose": ("tiles", (2, 301, 70), lambda x: x.swapaxes(1, 2)),
    "a narrow transpose": ("tiles", (6, 1001), lambda x: x.T),
}


def random_bits(shape, dtype):
    """Floats include NaNs of every payload."""
    nbytes = np.prod(shape) * np.dtype(dtype).itemsize
    return np.frombuffer(np.random.default_rng(0).bytes(nbytes), dtype).reshape(shape)


def copied(view):
    return ow.transpose(view, perm=range(view.ndim))


def kinds(op, *inputs, **attrs):
    return [variant.kind for variant in variants(op, *inputs, **attrs)]


@pytest.mark.parametrize("dtype", ["uint8", "float16", "float32", "float64"])
@pytest.mark.parametrize(("kind", "shape", "viewed"), VIEWS.values(), ids=VIEWS)
def test_moves_keep_every_bit(kind, shape, viewed, dtype):
    view = viewed(random_bits(shape, dtype))
    if dtype == "float32":
        assert kinds("Transpose", view, perm=range(view.ndim)) == [kind]
    assert copied(view).tobytes() == view.tobytes()


def test_views_of_any_strides():
    random = np.random.default_rng(0)
    for _ in range(300):
        x = random_bits(random.choice([1, 2, 3, 4, 5, 17, 33, 70], 3), "float32")
        view = x[tuple(slice(None, None, step) for step in random.choice([1, 1, 1, -1, 2], 3))]
        view = view.transpose(random.permutation(3))
        assert copied(view).tobytes() == view.tobytes(), (view.shape, view.strides)


@pytest.mark.parametrize("viewed", [lambda x: x[:, 1:], lambda x: x.T], ids=["runs", "tiles"])
def test_large_copies(viewed):
    view = viewed(random_bits((2048, 2001), "float32"))
    assert copied(view).tobytes() == view.tobytes()


@pytest.mark.parametrize("mode", ["constant", "reflect"])
def test_a_pad_is_one_launch(mode):
    x, pairs = random_bits((2, 20, 61, 67), "float32"), np.array([[0, 0], [0, 0], [1, 2], [3, 1]])
    assert kinds("PadV3", x, pairs.ravel(), mode=mode) == ["runs"]
    assert ow.pad_v3(x, pairs.ravel(), mode=mode).tobytes() == np.pad(x, pairs, mode).tobytes()


def test_a_concatenation_is_one_launch():
    parts = [random_bits((3001, width), "float32") for width in (1, 7, 0, 64, 33)]
    assert kinds("Concat", parts, axis=1) == ["runs"]
    assert ow.concat(parts, axis=1).tobytes() == np.concatenate(parts, 1).tobytes()


@pytest.mark.parametrize("dtype", ["uint8", "float32"])
def test_short_runs_of_every_length_stay_in_their_place(dtype):
    for length in range(1, 70):
        x = np.arange(1, 1 + 3 * length).astype(dtype).reshape(3, length)
        padded = ow.pad_v3(x, np.array([0, 0, length, 70 - length]))
        np.testing.assert_array_equal(padded, np.pad(x, [(0, 0), (length, 70 - length)]))


@pytest.mark.parametrize("border", [1, 2])
def test_small_planes_are_copied_over_one_fill(border):
    x = np.arange(1, 1 + 200 * 35, dtype=np.float32).reshape(200, 7, 5)
    pairs = np.array([[0, 0], [border, 1], [border, border]])
    assert len(variants("PadV3", x, pairs.ravel())) == 2
    out = np.full(np.pad(x, pairs).shape, np.nan, np.float32)
    np.testing.assert_array_equal(ow.pad_v3(x, pairs.ravel(), out=out), np.pad(x, pairs))
