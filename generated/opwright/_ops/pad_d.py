# Generated from pad/pad_d.yaml by templates/op.py.j2. Do not edit.
"""PadD: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="PadD",
    function="pad_d",
    family="pad",
    doc="Extend each axis with zeros.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="paddings", type="int_list_list", min=0, doc="A row (before, after) for each axis."),),
    out_quant="x",
    kind="same_as",
    formula="Pad(x, paddings)",
    examples=({"x": [[1, 2]], "paddings": ((1, 0), (0, 1)), "y": [[0, 0, 0], [1, 2, 0]]},),
)


def plan(scope: Scope, x: Any, paddings: Any, out_quant: Any) -> Any:
    planner = scope.planner
    return planner.call("Pad", x, paddings, out_quant=out_quant)


def reference(x: Any, paddings: Any) -> Any:
    from .._references.edges import extended

    return extended(x, paddings, "constant", None)
