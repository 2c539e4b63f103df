"""Activations, pools and pads write nothing of their input's size but their results. Plans show it."""

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._plan.planner import Planner

X = np.zeros((2, 16, 64, 64), np.float32)
SAME = {"ksize": 3, "padding": "SAME"}
MARGINS = [[0, 0], [0, 0], [1, 2], [2, 1]]


@pytest.mark.parametrize(
    ("name", "inputs", "attrs"),
    [
        ("Gelu", [X.T], {}),
        ("Mish", [X.astype(np.float16)[..., ::2]], {}),
        ("PRelu", [X, X[0, :, 0, 0]], {}),
        ("PReluGrad", [X, X, X[0, :, 0, 0]], {}),
        ("MaxPool", [X], SAME),
        ("MaxPool", [X], SAME | {"data_format": "NHWC"}),
        ("MaxPoolWithArgmax", [X], SAME),
        ("AvgPool", [X.astype(np.float16)], SAME),
        ("AvgPoolGrad", [X.shape, X], SAME),
        ("Pad", [X, MARGINS], {"mode": "reflect"}),
        ("PadV3", [X, MARGINS, 1.0], {}),
        ("Upsample", [X], {}),
        ("Softmax", [X], {"axis": 1}),
        ("LRN", [X], {}),
    ],
)
def test_no_large_temporary(name, inputs, attrs):
    planner = Planner(ow.registry)
    results = planner.call(name, *inputs, **attrs)
    kept = {view.buffer for view in (results if isinstance(results, tuple) else [results])}
    written = {view.buffer for launch in planner.launches for view in launch.writes}
    assert kept <= written
    assert sum(buffer.nbytes for buffer in written - kept) < X.nbytes / 8
