"""Ops on Dask arrays, and what travels to a cluster's workers."""

import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._rounding import ceil_div
from tests.support.onnx_builder import build, normal, save

da = pytest.importorskip("dask.array")
distributed = pytest.importorskip("distributed")

X = normal(7, 4, 6, 10)
INDICES = np.array([[3, 0], [1, 1]])

# A call, and the axes of X along which it can be cut.
CALLS = {
    "map": (ow.gelu, {0, 1, 2, 3}),
    "with a number": (lambda x: ow.mul(x, 2.5), {0, 1, 2, 3}),
    "broadcast": (lambda x: ow.add(x, normal(4, 1, 10)), {0, 1, 2, 3}),
    "two results": (ow.relu_v2, {0, 1, 2, 3}),
    "row": (lambda x: ow.softmax(x, axis=1), {0, 2, 3}),
    "reduction": (lambda x: ow.reduce_mean(x, axes=[0, 2]), {1, 3}),
    "slopes that are cut too": (lambda x: ow.prelu(x, normal(4)), {0, 1, 2, 3}),
    "window": (lambda x: ow.max_pool(x, ksize=3, padding="SAME"), {0, 1}),
    "convolution": (lambda x: ow.conv2d(x, normal(5, 4, 3, 3)), {0}),
    "product": (lambda x: ow.matmul(x, normal(10, 3)), {0, 1, 2}),
    "transpose": (lambda x: ow.transpose(x, perm=[3, 0, 2, 1]), {0, 1, 2, 3}),
    "reverse": (lambda x: ow.reverse(x, axes=[2]), {0, 1, 3}),
    "pad": (lambda x: ow.pad(x, [[0, 0], [1, 0], [0, 0], [0, 2]]), {0, 2}),
    "list": (lambda x: ow.concat([x, X], axis=2), {0, 1, 3}),
    "list result": (lambda x: ow.split(x, axis=3, sizes=[3, 7]), {0, 1, 2}),
    "lookup": (lambda x: ow.gather_v2(x, INDICES, axis=1), {0, 2, 3}),
    "position as a value": (lambda x: ow.argmax(x, axis=2), {0, 1, 3}),
    "shape in an argument": (lambda x: ow.reshape(x, [7, 4, 60]), set()),
    "free size in a shape": (lambda x: ow.reshape(x, [-1, 4, 60]), {0}),
    "shape alone": (ow.shape, set()),
    "algorithm": (lambda x: ow.top_k(x, 2), set()),
}


def listed(results):
    return results if isinstance(results, tuple) else (results,)


def assert_same(lazy, eager):
    assert isinstance(lazy, tuple) == isinstance(eager, tuple)
    for result, expected in zip(listed(lazy), listed(eager), strict=True):
        assert isinstance(result, da.Array)
        assert (result.shape, result.dtype) == (expected.shape, expected.dtype)
        np.testing.assert_allclose(result.compute(scheduler="sync"), expected, rtol=1e-5, atol=1e-5)


@pytest.mark.parametrize("name", CALLS)
def test_blocks_give_the_result_of_the_whole_and_other_axes_are_refused(name):
    call, independent = CALLS[name]
    lazy = call(da.from_array(X, [3 if axis in independent else -1 for axis in range(4)]))
    assert_same(lazy, call(X))
    assert listed(lazy)[0].npartitions == np.prod([ceil_div(X.shape[axis], 3) for axis in independent])
    for axis in set(range(4)) - independent:
        with pytest.raises(ow.Error, match=rf"axis {axis} of \w+ has \d blocks.*rechunk\(\{{{axis}: -1\}}\)"):
            call(da.from_array(X, {axis: 3}))


def test_nothing_is_computed_until_asked_even_for_more_than_memory_holds():
    def refuse(block):
        raise AssertionError("computed")

    huge = da.zeros((2**22, 2**16), np.float32, chunks=(2**12, -1))
    result = ow.softmax(huge.map_blocks(refuse, meta=np.empty((0, 0), np.float32)))
    assert (result.shape, result.chunks) == (huge.shape, huge.chunks)


def test_inputs_with_different_blocks_are_cut_alike():
    a, b = normal(12, 5), normal(12, 1)
    result = ow.sub(da.from_array(a, (4, 2)), da.from_array(b, (6, 1)))
    assert result.chunks == ((4, 2, 2, 4), (2, 2, 1))
    assert_same(result, a - b)


def test_one_array_on_both_sides_of_a_product():
    a = normal(6, 4)
    lazy = da.from_array(a, (2, -1))
    assert_same(ow.matmul(lazy, lazy, transpose_b=True), a @ a.T)


def test_calls_that_differ_in_an_attr_or_a_number_are_different_tasks():
    x = da.from_array(X, 4)
    total = ow.leaky_relu(x, negative_slope=0.5) + ow.leaky_relu(x) + ow.mul(x, 2.0) + ow.mul(x, 3.0)
    assert_same(total, np.where(X > 0, 7 * X, 5.5 * X))


def test_a_size_that_depends_on_the_data_is_unknown_until_computed():
    result = ow.nonzero(da.from_array(np.array([[0, 2], [3, 0]])))
    assert np.isnan(result.shape[0])
    np.testing.assert_array_equal(result.compute(scheduler="sync"), [[0, 1], [1, 0]])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: ow.relu(x, out=X.copy()), "out="),
        (lambda x: ow.add(x, X.astype(np.float64)), "one dtype"),
        (lambda x: ow.relu(x.astype(np.complex64)), "complex64"),
        (lambda x: ow.relu(x[x > 0]), "unknown size"),
        (lambda x: ow.reshape(x, da.from_array(np.array([-1]))), "values of shape"),
        (lambda x: ow.cast(x, to="qint8", rescale=True, out_quant=(1, 0)), "quantised"),
    ],
)
def test_a_wrong_call_is_refused_at_once(call, message):
    with pytest.raises(ow.Error, match=message):
        call(da.from_array(X, (3, -1, -1, -1)))


@pytest.fixture(scope="module")
def model_file(tmp_path_factory):
    model = build("h = MatMul(x, w); y = Tanh(h)", {"x": ("batch", 8)}, w=normal(8, 3))
    return save(model, tmp_path_factory.mktemp("model"))


def test_ops_and_tensors_pickle():
    def again(value):
        return pickle.loads(pickle.dumps(value))

    assert again(ow.gelu) is ow.gelu and again(ow.registry["Gelu"]) is ow.registry["Gelu"]
    assert again(ow.TensorType((2, None), "qint8", 0.5, 1)) == ow.TensorType((2, None), "qint8", 0.5, 1)
    q = ow.quantize(X, scale=[0.1, 0.2, 0.3, 0.4], zero_point=3, dtype="qint8", axis=1)
    np.testing.assert_array_equal(again(q).dequantize(), q.dequantize())
    np.testing.assert_array_equal(again(ow.adapter("onnx", "Relu"))(X), ow.relu(X))
    weights = ow.constant(normal(10, 3))
    np.testing.assert_array_equal(ow.matmul(X, weights), ow.matmul(X, again(weights)))


def test_ops_tensors_and_models_run_in_a_cluster_of_processes(model_file):
    model, batch = ow.load(model_file), normal(5, 8)
    expected = model.run({"x": batch})["y"]  # so that it travels with a plan
    q = ow.quantize(X, scale=0.05, zero_point=3, dtype="qint8")
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with (
        distributed.LocalCluster(processes=True, **options) as cluster,
        distributed.Client(cluster) as client,
    ):
        lazy = ow.softmax(ow.gelu(da.from_array(X, (2, 2, -1, -1))))
        np.testing.assert_allclose(lazy.compute(), ow.softmax(ow.gelu(X)), rtol=1e-5)
        remote = client.submit(ow.registry["Sigmoid"], q).result()
        np.testing.assert_array_equal(remote.dequantize(), ow.sigmoid(q).dequantize())
        np.testing.assert_array_equal(client.submit(model.run, {"x": batch}).result()["y"], expected)


def test_the_example_scores_a_batch(model_file):
    script = Path(__file__).parents[3] / "examples" / "dask_scoring.py"
    command = [sys.executable, script, model_file, "--samples", "1200"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    samples = da.random.default_rng(0).standard_normal((1200, 8), chunks=(500, 8), dtype=np.float32)
    odds = np.exp(np.tanh(samples.compute(scheduler="sync") @ normal(8, 3)))
    assert float(done.stdout.split()[-1]) == pytest.approx((odds.max(1) / odds.sum(1)).mean(), abs=1e-4)


def test_what_the_caller_changes_later_does_not_reach_the_task():
    x, axes, array, listed = da.ones((2, 4), chunks=(2, 2)), [0], np.ones(4), [1, 2, 3, 4]
    y = ow.reduce_sum(ow.add(ow.add(x, array), listed), axes=axes)
    axes[0], array[:], listed[0] = 1, 9, 9
    assert y.compute().tolist() == [6, 8, 10, 12]


def test_either_byte_order_is_taken():
    assert ow.neg(da.from_array(np.array([1, 2], ">f4"), 1)).compute().tolist() == [-1, -2]
