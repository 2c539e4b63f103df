"""Each way in which the nest schedule walks a reduction, against NumPy."""

import numpy as np
import pytest

import opwright as ow
from tests.support.launches import variants

# A shape, its reduced axes, and what the variant of its first launch must say.
WALKS = {
    "rows": ((5, 200), (1,), {"rows": True, "split": False}),
    "rows with a wide total": ((17, 9001), (1,), {"rows": True, "split": False}),
    "rows in several runs": ((9, 5, 70), (0, 2), {"rows": True, "flat": False}),
    "one long row in parts": ((2, 300_007), (1,), {"rows": True, "split": True}),
    "short rows across the lanes": ((1000, 3), (1,), {"rows": False}),
    "columns": ((3, 300, 130), (1,), {"rows": False, "split": False}),
    "long columns in parts": ((20_001, 128), (0,), {"rows": False, "split": True}),
    "columns swept in tiles": ((1003, 2500), (0,), {"rows": False, "split": True}),
}
each_walk = pytest.mark.parametrize(("shape", "axes"), [walk[:2] for walk in WALKS.values()], ids=WALKS)


def normal(shape):
    return np.random.default_rng(0).standard_normal(shape, np.float32)


def first_largest(x, axes):
    kept = [size for axis, size in enumerate(x.shape) if axis not in axes]
    return np.moveaxis(x, axes, range(-len(axes), 0)).reshape(*kept, -1).argmax(-1)


@pytest.mark.parametrize(("shape", "axes", "wanted"), WALKS.values(), ids=WALKS)
def test_the_shapes_reach_their_walks(shape, axes, wanted):
    variant = variants("ReduceSum", np.empty(shape, np.float32), axes=axes)[0]
    assert {name: getattr(variant, name) for name in wanted} == wanted


@each_walk
def test_sums(shape, axes):
    x = normal(shape) + 3
    np.testing.assert_allclose(ow.reduce_sum(x, axes=axes), x.sum(axes, np.float64), rtol=2e-6, atol=1e-6)


@each_walk
def test_maxima_keep_nan(shape, axes):
    x = normal(shape) - 9
    x.flat[[x.size // 3, -1]] = np.nan
    np.testing.assert_array_equal(ow.reduce_max(x, axes=axes), x.max(axes))


@each_walk
def test_the_first_winner_wins(shape, axes):
    ties, lowest = np.round(normal(shape)).clip(max=2), np.full(shape, -np.inf, np.float32)
    for x in (normal(shape), ties, lowest, np.where(ties == -2, np.float32("nan"), ties)):
        np.testing.assert_array_equal(ow.reduce_argmax(x, axes=axes), first_largest(x, axes))


def test_the_first_winner_is_first_by_index_and_not_in_memory():
    x = np.round(normal((70, 90))).clip(max=1)
    for view in (x.T, x[::-1, ::-1]):
        assert ow.reduce_argmax(view) == view.argmax()


def test_argmax_of_ties():
    """pytorch/pytorch 17738: the answer varied by device."""
    assert ow.argmax(np.array([2, 3, 0, 3, 3], np.float32)) == 1


@pytest.mark.parametrize("shape", [(1 << 25,), (1 << 21, 3), (1 << 18, 64)])
def test_large_sums_lose_no_digits(shape):
    tenths = np.full(shape, 0.1, np.float32)
    np.testing.assert_allclose(
        ow.reduce_sum(tenths, axes=0), shape[0] * np.float64(tenths.flat[0]), rtol=2e-6
    )


@each_walk
def test_results_do_not_depend_on_the_threads(shape, axes):
    x, before, results = normal(shape), ow.get_num_threads(), set()
    try:
        for threads in (1, 2, 5):
            ow.set_num_threads(threads)
            results.add(ow.reduce_sum(x, axes=axes).tobytes())
    finally:
        ow.set_num_threads(before)
    assert len(results) == 1


def test_no_terms_give_the_identity():
    x = np.empty((70, 0), np.float32)
    for reduce, identity in ((ow.reduce_sum, 0), (ow.reduce_prod, 1), (ow.reduce_max, -np.inf)):
        assert reduce(x, axes=1).tolist() == [identity] * 70
    assert np.isnan(ow.reduce_mean(x, axes=1)).all()


@pytest.mark.parametrize(
    ("shape", "keeps"), [((3, 1001, 1), True), ((1, 300_001, 1), False), ((2, 21, 150), True)]
)
def test_softmax_with_and_without_kept_values(shape, keeps):
    x = normal(shape) * 3 + 500
    assert variants("Softmax", x, axis=1)[0].keeps == keeps
    powers = np.exp(x.astype(np.float64) - 500)
    np.testing.assert_allclose(ow.softmax(x, axis=1), powers / powers.sum(1, keepdims=True), rtol=1e-5)


def test_layer_norm_survives_a_mean_far_above_the_deviation():
    x = np.tile(np.array([4095, 4097], np.float32), (3, 384))
    np.testing.assert_allclose(ow.layer_norm(x, epsilon=0), x - 4096, rtol=1e-6)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda x: ow.reduce_sum(x, axes=2), "ReduceSum.*2.*-2 to 1"),
        (lambda x: ow.reduce_sum(x, axes=[1, -1]), r"ReduceSum.*\[1, -1\]"),
        (lambda x: ow.reduce_argmax(x[:, :0], axes=1), r"\(2, 0\).*nothing to choose"),
        (lambda x: ow.argmax(x, top_k=4), "top_k is 4.*length 3"),
        (lambda x: ow.softmax(x, beta=-1), "beta"),
        (lambda x: ow.layer_norm(x, x[:, 0]), "LayerNorm.*gain"),
        (lambda x: ow.layer_norm(x, axis=2), "LayerNorm.*axis"),
        (lambda x: ow.batch_norm(x, x[0], x[:, 0]), "BatchNorm.*var"),
        (lambda x: ow.scale(x, x), r"scale has shape \(2, 3\).*from axis 1"),
        (lambda x: ow.bias_add(x, x[:, 0]), r"bias has shape \(2,\)"),
        (lambda x: ow.lrn(x, size=0), "size"),
    ],
)
def test_bad_arguments_are_named(call, words):
    with pytest.raises(ow.Error, match=words):
        call(np.ones((2, 3), np.float32))
