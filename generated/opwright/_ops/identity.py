# Generated from movement/identity.yaml by templates/op.py.j2. Do not edit.
"""Identity: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Identity",
    function="identity",
    family="movement",
    doc="A view of the tensor as it is, which is all that dropout does outside training.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    aliases=("Dropout",),
    out_quant="x",
    kind="reshape",
    formula="y = x",
    has_plan=True,
    examples=({"x": [1, 2], "y": [1, 2]},),
)


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    planner = scope.planner
    _y_shape = x.shape
    return planner.reshaped(x, _y_shape)


def reference(x: Any) -> Any:
    import numpy as np

    return np.array(x)
