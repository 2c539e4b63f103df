# Generated from movement/squeeze.yaml by templates/op.py.j2. Do not edit.
"""Squeeze: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Squeeze",
    function="squeeze",
    family="movement",
    doc="A view without some axes of length 1.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="axes", type="int_list", default=None, doc="None is every axis of length 1."),),
    out_quant="x",
    kind="reshape",
    formula="y = x",
    has_plan=True,
    examples=({"x": [[[1], [2]]], "y": [1, 2]}, {"x": [[[1], [2]]], "axes": (-1,), "y": [[1, 2]]}),
)


def plan(scope: Scope, x: Any, axes: Any, out_quant: Any) -> Any:
    planner = scope.planner
    gone = (
        [axis for axis, size in enumerate(x.shape) if size == 1]
        if axes is None
        else helpers.checked_axes(x, axes)
    )
    if helpers.prod(helpers.take(x.shape, gone)) != 1:
        helpers.fail(f"axes is {axes}, but x has shape {x.shape}; each must have length 1")
    _y_shape = helpers.reduced(x, gone, False)
    return planner.reshaped(x, _y_shape)


def reference(x: Any, axes: Any) -> Any:
    import numpy as np

    return np.squeeze(x, axes)
