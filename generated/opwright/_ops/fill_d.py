# Generated from pad/fill_d.yaml by templates/op.py.j2. Do not edit.
"""FillD: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="FillD",
    function="fill_d",
    family="pad",
    doc="A tensor of the shape `dims` that holds one value.",
    inputs=(Tensor("value", "T", dims=()),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="dims", type="int_list", min=0, doc="The result's shape."),),
    out_quant="value",
    kind="same_as",
    formula="Fill(dims, value)",
    examples=({"value": 3, "dims": (2, 1), "y": [[3], [3]]},),
)


def plan(scope: Scope, value: Any, dims: Any, out_quant: Any) -> Any:
    planner = scope.planner
    scope.bind("value", value)
    return planner.call("Fill", dims, value, out_quant=out_quant)


def reference(value: Any, dims: Any) -> Any:
    import numpy as np

    return np.full(dims, value.ravel()[0])
