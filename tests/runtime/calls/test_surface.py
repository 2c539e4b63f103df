"""What a caller meets before any kernel: the names of attrs, their docs, and the words of errors."""

import numpy as np
import pytest

import opwright as ow

X = np.zeros((2, 3, 6, 7), np.float32)
ATTRS = [(name, attr) for name, op in ow.registry.items() for attr in op.signature.attrs]
# Other libraries' spellings of data_format, epsilon, keep_dims, group, ksize, strides, dilations and axis.
OTHER_SPELLINGS = {"format", "eps", "keepdims", "groups", "kernel_size", "stride", "dilation", "dim"}


def test_every_attr_has_a_doc():
    assert [(name, attr.name) for name, attr in ATTRS if not attr.doc] == []


def test_one_thing_has_one_name():
    assert [(name, attr.name) for name, attr in ATTRS if attr.name in OTHER_SPELLINGS] == []


@pytest.mark.parametrize("name", ["keep_dims", "strides", "dilations", "padding", "pads", "global_pooling"])
def test_one_name_has_one_default(name):
    assert len({attr.default for _, attr in ATTRS if attr.name == name}) == 1


@pytest.mark.parametrize("name", ["MaxPool", "AvgPool", "MaxPoolV3", "AvgPoolV2", "Pooling"])
def test_global_pooling_needs_no_window_and_ignores_one(name):
    op, x = ow.registry[name], ow.TensorType(X.shape, "float32")
    assert op.infer(x, global_pooling=True).shape == (2, 3, 1, 1)
    assert op.infer(x, global_pooling=True, ksize=9, pads=20, data_format="NHWC").shape == (2, 1, 1, 7)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ow.max_pool(X), "MaxPool: the call needs ksize=, or global_pooling"),
        (lambda: ow.avg_pool(X[:, :, :0], global_pooling=True), "needs at least one cell"),
        (lambda: ow.flatten(X, end_axis=7), "end_axis is 7"),
        (lambda: ow.expand_dims(X, axis=6), "ExpandDims: axis is 6"),
        (lambda: ow.reverse_sequence(X, [1, 1], time_axis=9), "time_axis is 9"),
        (lambda: ow.reverse_sequence(X, [1, 1], time_axis=-4), "must be two axes"),
        (lambda: ow.split(X, sizes=[-1, -1]), "only one may be -1"),
        (lambda: ow.space_to_batch(X, block_shape=[2, 2]), r"block_shape is .* must divide \[3, 6\]"),
        (lambda: ow.space_to_depth(X, block_size=2), r"block_size is 2, but must divide .*\(6, 7\)"),
        (lambda: ow.sparse_to_dense([1, 2], [4], X[0, :, 0, 0], 0), r"values has shape \(3,\)"),
        (lambda: ow.scatter_nd_update(X, [[1]], X), r"updates has shape .* need \(1, 3, 6, 7\)"),
        (lambda: ow.gather_nd(X, [[0, 5]]), r"index 5 is out of range for an axis \(indexed by indices\)"),
        (lambda: ow.group_norm(X, group=2), "group is 2, but must divide the channels"),
        (lambda: ow.argmax(X[..., :0]), "holds nothing to choose from"),
        (lambda: ow.adapter("mindspore", "MaxPool")(X[0]), "refused when `x.ndim != 4`"),
        (
            lambda: ow.adapter("mindspore", "MaxPool")(X, kernel_size=0),
            r"^mindspore MaxPool: ksize \(from kernel_size\) is \[0\]",
        ),
    ],
)
def test_an_error_names_the_argument_as_the_caller_gave_it(call, message):
    with pytest.raises(ow.Error, match=message):
        call()
