# Generated from movement/unsqueeze.yaml by templates/op.py.j2. Do not edit.
"""Unsqueeze: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Unsqueeze",
    function="unsqueeze",
    family="movement",
    doc="A view with new axes of length 1.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="axes", type="int_list", doc="Their places in the result."),),
    out_quant="x",
    kind="reshape",
    formula="y = x",
    has_plan=True,
    examples=({"x": [1, 2], "axes": (0, -1), "y": [[[1], [2]]]},),
)


def plan(scope: Scope, x: Any, axes: Any, out_quant: Any) -> Any:
    planner = scope.planner
    _y_shape = helpers.with_new_axes(x, axes)
    return planner.reshaped(x, _y_shape)


def reference(x: Any, axes: Any) -> Any:
    import numpy as np

    return np.expand_dims(x, axes)
