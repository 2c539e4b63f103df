# Generated from selection/unique.yaml by templates/op.py.j2. Do not edit.
"""Unique: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Unique",
    function="unique",
    family="selection",
    doc="The distinct values of a vector in order of first appearance, and each element's place among them.",
    inputs=(Tensor("x", "T", dims=(Dim(("K",)),)),),
    outputs=(Tensor("y", "T"), Tensor("inverse", "index_dtype")),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
    },
    attrs=(
        Attr(
            name="index_dtype", type="dtype", default="int32", choices=("int32", "int64"),
            doc="The dtype of the indices.",
        ),
    ),
    out_quant="x",
    kind="same_as",
    formula="UniqueAll(x, ascending=False, out_quant=out_quant, **attrs)[::2]",
    examples=({"x": [2, 1, 1, 3, 2], "y": [2, 1, 3], "inverse": [0, 1, 1, 2, 0]},),
)


def plan(scope: Scope, x: Any, index_dtype: Any, out_quant: Any) -> Any:
    planner = scope.planner
    [K] = scope.bind("x", x)
    return planner.call(
        "UniqueAll", x, ascending=False, out_quant=out_quant, _inherited={"index_dtype": index_dtype},
    )[::2]


def reference(x: Any, index_dtype: Any) -> Any:
    from .._references.ranking import distinct

    return distinct(x, None, False)[::2]
