# Generated from movement/flatten.yaml by templates/op.py.j2. Do not edit.
"""Flatten: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Flatten",
    function="flatten",
    family="movement",
    doc="Merge the axes from `axis` to `end_axis` into one. A view, where the strides allow.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=1, doc="The first of the merged axes."),
        Attr(name="end_axis", type="int", default=-1, doc="The last of the merged axes."),
    ),
    out_quant="x",
    kind="reshape",
    formula="y = x",
    has_plan=True,
    examples=(
        {"x": [[[1, 2], [3, 4]]], "y": [[1, 2, 3, 4]]},
        {"x": [[[1, 2], [3, 4]]], "axis": 0, "end_axis": 1, "y": [[1, 2], [3, 4]]},
    ),
)


def plan(scope: Scope, x: Any, axis: Any, end_axis: Any, out_quant: Any) -> Any:
    planner = scope.planner
    first = helpers.checked_axis(x, axis)
    end = helpers.checked_axis(x, end_axis, "end_axis") + 1
    if not first < end:
        helpers.fail(f"axis is {axis} and end_axis is {end_axis}, but the first cannot come after the last")
    _y_shape = [*x.shape[:first], helpers.prod(x.shape[first:end]), *x.shape[end:]]
    return planner.reshaped(x, _y_shape)


def reference(x: Any, axis: Any, end_axis: Any) -> Any:
    import math

    sizes = list(x.shape)
    merged = slice(axis, end_axis % x.ndim + 1)
    sizes[merged] = [math.prod(sizes[merged])]
    return x.reshape(sizes)
