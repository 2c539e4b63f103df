# Generated from movement/unstack.yaml by templates/op.py.j2. Do not edit.
"""Unstack: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Unstack",
    function="unstack",
    family="movement",
    doc="The slices along an axis, each without that axis.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("ys", "T", is_list=True),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="axis", type="int", default=0, doc="The axis to cut along."),),
    aliases=("Unpack",),
    kind="same_as",
    formula="[Squeeze(part, axes=axis) for part in Split(x, axis=axis, parts=count)] if count else []",
    has_plan=True,
    examples=({"x": [[1, 2], [3, 4]], "axis": 1, "ys": [[1, 3], [2, 4]]},),
)


def plan(scope: Scope, x: Any, axis: Any, out_quant: Any) -> Any:
    planner = scope.planner
    count = x.shape[helpers.checked_axis(x, axis)]
    return (
        [
            planner.call("Squeeze", part, axes=axis)
            for part in planner.call("Split", x, axis=axis, parts=count)
        ]
        if count
        else []
    )


def reference(x: Any, axis: Any) -> Any:
    import numpy as np

    return list(np.moveaxis(x, axis, 0))
