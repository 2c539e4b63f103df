"""What MindSpore's adapters cannot honour is refused by name."""

import numpy as np
import pytest

import opwright as ow


def ones(*shape):
    return np.ones(shape, np.float32)


X, IMAGE, W = ones(2, 3), ones(1, 2, 4, 4), ones(2, 2, 1, 1)


@pytest.mark.parametrize(
    ("name", "inputs", "attrs", "message"),
    [
        ("AddN", [X, X], {"n": 3}, "n is 3"),
        ("Concat", [X, X], {"inputNums": 1}, "inputNums is 1"),
        ("Unstack", [X], {"num": 3}, "num is 3"),
        ("ParallelConcat", [X, X], {"shape": (2, 3)}, r"shape is \[2, 3\].*\[4, 3\]"),
        ("Eltwise", [X, X], {"mode": 3}, "mode is 3"),
        ("Cast", [X, "complex64"], {}, "complex64"),
        ("Cast", [X, 1.5], {}, r"1.5\) with the attrs {} do not fit"),
        ("ReduceAny", [X], {}, "x is a float32 tensor"),
        ("NonZero", [X], {"transpose": True}, "transpose is True"),
        ("DiagPart", [X], {}, "x is a float32 tensor"),
        ("MirrorPad", [X, [[0, 0], [1, 1]]], {"mode": "edge"}, "mode is 'edge'"),
        ("StridedSlice", [X, [1], [2], [1]], {"begin_mask": 1, "shrink_axis_mask": 1}, "begin_mask is 1"),
        ("StridedSliceV2", [X, [1], [2], [0]], {"end_mask": 1}, "end_mask is 1"),
        ("StridedSliceGrad", [X, (2, 3), [1], [2], [1]], {}, r"dy is .* the shape \(1, 3\)"),
        ("ResizeNearestNeighbor", [IMAGE], {"size": (2, 2, 2)}, "two lengths"),
        ("FullConnection", [X, X], {"num_output": 3}, "num_output is 3"),
        ("FullConnection", [X, X, None, X], {}, "offset_w"),
        ("Conv2D", [IMAGE, W], {"stride": (1, 2, 2, 1)}, "stride is"),
        ("Conv2D", [IMAGE, W], {"pad_mode": "same"}, "pad_mode is not supported"),
        ("Conv2DBackpropInput", [IMAGE, W, (1, 3, 4, 4)], {}, "input_size is"),
        ("DepthwiseConv2dNative", [IMAGE, W], {}, "filter"),
    ],
)
def test_refused(name, inputs, attrs, message):
    with pytest.raises(ow.Error, match=f"^mindspore {name}: .*{message}"):
        ow.adapter("mindspore", name)(*inputs, **attrs)


@pytest.mark.parametrize("dtype", ["int8", np.int8, np.dtype("int8")])
def test_an_input_may_be_a_dtype(dtype):
    assert ow.adapter("mindspore", "Cast")(X, dtype).dtype == np.int8
