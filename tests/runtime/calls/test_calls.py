"""What every op's function promises, whatever it computes."""

import pickle
import textwrap

import numpy as np
import pytest

import opwright as ow
from tests.support.libraries import generated, write

X = np.array([[-1.5, 0, 2], [3, -4, 5]], np.float32)
Q = ow.QTensor(np.array([[-8, 3, 20]], np.int8), 0.5, 3)


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: ow.gelu(X.astype(np.int32)), TypeError, "Gelu: x is int32, but must be one of float16, bfloat16, float32"),
        (lambda: ow.gelu(X.astype(complex)), TypeError, "Gelu: x has dtype complex128"),
        (lambda: ow.gelu("text"), TypeError, "Gelu: x has dtype"),
        (lambda: ow.gelu(None), TypeError, "Gelu: x is None"),
        (lambda: ow.gelu([[1], [1, 2]]), ValueError, "rows differ in length"),
        (lambda: ow.gelu(X, approximate="fast"), ValueError, "approximate is 'fast', but must be one of 'none', 'tanh'"),
        (lambda: ow.elu(X, alpha="1"), TypeError, "Elu: alpha is '1', but must be a number"),
        (lambda: ow.gelu(X, alpha=1), TypeError, "Gelu: there is no attr alpha; it has approximate"),
        (lambda: ow.elu(X, 1.0), TypeError, r"Elu: got 2 inputs, but it takes \(x\); attrs go by keyword"),
        (lambda: ow.add(X), TypeError, r"Add: got 1 input, but it takes \(a, b\); inputs go by position"),
        (lambda: ow.registry["Add"].reference(np.ones(2), np.ones(3)), ValueError, "Add: .* do not broadcast"),
        (lambda: ow.max_pool(X[None, None]), TypeError, "MaxPool: the call needs ksize="),
        (lambda: ow.registry["Elu"](X, alfa=1), TypeError, "Elu: there is no attr alfa"),
        (lambda: ow.registry["Gleu"], KeyError, "did you mean Gelu"),
        (lambda: ow.add(X, X.astype(np.float64)), TypeError, "Add: b is float64, but a is float32"),
        (lambda: ow.add(X, X.T), ValueError, r"Add: the shapes do not broadcast: a \(2, 3\), b \(3, 2\)"),
        (lambda: ow.add(np.zeros(2, np.uint8), 300), ValueError, "b is 300, which uint8 cannot hold"),
        (lambda: ow.matmul(X, X), ValueError, r"MatMul: .*\(2, 3\)"),
        (lambda: ow.softmax(X, axis=2), IndexError, r"Softmax: axis is .*2.*allowed: -2 to 1"),
        (lambda: ow.add(Q, Q), ValueError, r"Add: y is qint8, so the call needs out_quant=\(scale, zero_point\)"),
        (lambda: ow.add(Q, Q, out_quant=(0, 0)), ValueError, "scale is 0, but must be positive and finite"),
        (lambda: ow.relu(X, out_quant=(1, 0)), ValueError, "no result is quantised"),
        (lambda: ow.relu(X, out=np.empty(6, np.float32)), ValueError, r"out has shape \(6,\), but the result has \(2, 3\)"),
        (lambda: ow.relu(X, out=np.empty((2, 3))), TypeError, "out is float64, but the result is float32"),
        (lambda: ow.relu(X, out=np.broadcast_to(X, (2, 3))), ValueError, "out is read-only"),
        (lambda: ow.fill([1 << 25, 1 << 25], 1.0), MemoryError, "Fill: .* too large to allocate"),
        (lambda: ow.registry["Reshape"].infer(X, ow.TensorType((1,), "int64")), ValueError, "values of shape"),
    ],
)  # fmt: skip
def test_a_wrong_call_says_what_is_allowed(call, kind, message):
    with pytest.raises(kind, match=message) as raised:
        call()
    assert isinstance(raised.value, ow.Error)


def test_a_python_number_takes_the_arrays_dtype():
    for number in (2, 2.0, 0.25):
        result = ow.mul(X, number)
        assert result.dtype == np.float32 and np.array_equal(result, X * number)
    assert ow.add(np.array([1], np.int8), 2).dtype == np.int8
    assert ow.relu([-1, 2.5]).tolist() == [0, 2.5]


def test_a_cached_plan_does_not_answer_for_other_arguments():
    ow.concat([X, X], axis=1), ow.flatten(X, axis=1)
    for function, first in ((ow.concat, [X, X]), (ow.flatten, X)):
        with pytest.raises(ow.Error, match="must be an integer"):
            function(first, axis=1.0)
    shape = np.array([3, 2])
    assert ow.reshape(X, shape).shape == (3, 2)
    shape[:] = 1, 6
    assert ow.reshape(X, shape).shape == (1, 6)


@pytest.mark.parametrize(
    "array",
    [
        X.astype(">f4"),
        np.frombuffer(b"\0" + X.tobytes(), np.float32, offset=1).reshape(2, 3),
        X.view(np.recarray),
    ],
    ids=["big-endian", "unaligned", "subclass"],
)
def test_any_array_is_taken(array):
    for _ in range(2):
        assert np.array_equal(ow.relu(array), X.clip(0))


def test_out_may_overlap_an_input():
    data = np.arange(-500, 500, dtype=np.float32)
    expected = -data[:-1]
    assert np.array_equal(ow.neg(data[:-1], out=data[1:]), expected)
    square = np.arange(400, dtype=np.float32).reshape(20, 20)
    expected = square.T.copy()
    assert ow.transpose(square, out=square) is square and np.array_equal(square, expected)


def test_nothing_is_written_when_an_index_fails():
    out = np.full((3, 3), 7, np.float32)
    with pytest.raises(IndexError, match="GatherV2: the index 2 is out of range for x.*, with length 2"):
        ow.gather_v2(X, np.array([0, 1, 2]), out=out)
    assert (out == 7).all()


def test_only_pure_reshapes_return_views():
    assert np.shares_memory(ow.reshape(X, [3, 2]), X) and np.shares_memory(ow.unsqueeze(X.T, axes=0), X)
    for result in (
        ow.transpose(X, perm=[0, 1]),
        ow.resize(X, [2, 3]),
        ow.broadcast(X, [2, 3]),
        ow.add_n([X]),
    ):
        assert np.array_equal(result, X) and not np.shares_memory(result, X)


def test_a_reshape_of_a_turned_input_is_no_view_of_the_input(tmp_path):
    spec = """
        op: Columns
        doc: The elements, column by column.
        inputs: {x: T}
        outputs: {y: T}
        dtypes: {cpu: [float32]}
        plan: |
          x = transposed(x, None)
          y.shape = x.shape
        compute: y = x
        reference: x.T
        examples: [{x: [[1, 2]], y: [[1], [2]]}]
    """
    specs = write(tmp_path / "specs", {"columns.yaml": textwrap.dedent(spec)})
    np.testing.assert_array_equal(generated(specs, tmp_path / "out", "turning").columns(X), X.T)


def test_infer_computes_nothing():
    huge = ow.TensorType((1 << 20, 1 << 20), "float16")
    assert ow.registry["Softmax"].infer(huge) == huge
    assert ow.registry["Split"].infer(huge, parts=2) == (ow.TensorType((1 << 19, 1 << 20), "float16"),) * 2
    assert ow.registry["Reshape"].infer(ow.TensorType((6,), "qint8", 0.5, 1), [2, -1]) == ow.TensorType(
        (2, 3), "qint8", 0.5, 1
    )


def test_quantize_rounds_halves_to_even_and_saturates():
    q = ow.quantize([0.25, 0.75, -1e9, 1e9, np.nan], scale=0.5, zero_point=3, dtype="quint8")
    assert (q.data.tolist(), q.dtype, q.scale, q.zero_point) == ([3, 5, 0, 255, 3], "quint8", 0.5, 3)
    assert ow.quantize(X, [0.5, 1], axis=0).data.tolist() == [[-3, 0, 4], [3, -4, 5]]


def test_moves_keep_their_inputs_quantisation():
    assert ow.pad(Q, [[0, 0], [1, 0]]).data.tolist() == [[3, -8, 3, 20]]
    per_channel = ow.quantize(X, [0.5, 1], axis=0)
    turned = ow.transpose(per_channel)
    assert turned.axis == 1 and np.array_equal(turned.dequantize(), X.T)
    assert ow.reshape(Q, [3], out_quant=(0.25, 0)).data.tolist() == [-22, 0, 34]


def test_a_constant_is_a_copy_that_cannot_change():
    source = X.copy()
    weights = ow.constant(source)
    source[:] = 0
    assert not weights.flags.writeable
    for other in (weights, ow.constant(2 * X)):
        np.testing.assert_allclose(ow.matmul(X.T, other), X.T @ np.asarray(other))


def test_ops_and_functions_pickle():
    assert pickle.loads(pickle.dumps(ow.registry["Gelu"])) is ow.registry["Gelu"]
    assert pickle.loads(pickle.dumps(ow.gelu)) is ow.gelu
