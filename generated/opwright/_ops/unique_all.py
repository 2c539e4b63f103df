# Generated from selection/unique_all.yaml by templates/op.py.j2. Do not edit.
"""UniqueAll: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="UniqueAll",
    function="unique_all",
    family="selection",
    doc=(
        "The distinct elements of `x`, or its distinct slices along `axis`; where each first occurs; the "
        "place among them of every element or slice; and how often each occurs. All NaNs count as one value, "
        "the largest."
    ),
    inputs=(Tensor("x", "T", dims="any"),),
    outputs=(
        Tensor("y", "T"), Tensor("first", "index_dtype"), Tensor("inverse", "index_dtype"),
        Tensor("counts", "index_dtype"),
    ),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
    },
    attrs=(
        Attr(name="axis", type="int", default=None, doc="None compares single elements."),
        Attr(name="ascending", type="bool", default=True, doc="False keeps the order of first appearance."),
        Attr(
            name="index_dtype", type="dtype", default="int64", choices=("int32", "int64"),
            doc="The dtype of the indices.",
        ),
    ),
    out_quant="x",
    kind="algorithm",
    formula="unique",
    has_plan=True,
    examples=(
        {
            "x": [2, 1, 1, 3, 2], "y": [1, 2, 3], "first": [1, 0, 3], "inverse": [1, 0, 0, 2, 1],
            "counts": [2, 2, 1],
        },
        {
            "x": [[2, 0], [1, 5], [2, 0]], "axis": 0, "ascending": False, "y": [[2, 0], [1, 5]],
            "first": [0, 1], "inverse": [0, 1, 0], "counts": [2, 1],
        },
    ),
)


def plan(scope: Scope, x: Any, axis: Any, ascending: Any, index_dtype: Any, out_quant: Any) -> Any:
    length = x.size if axis is None else x.shape[helpers.checked_axis(x, axis)]
    if not (index_dtype == "int64" or length < 2 ** 31):
        helpers.fail(f"index_dtype is int32, but x has {length} entries")
    # The work is done by shared kernels: see opwright/_cpu/_unique.py.
    return scope.algorithm(
        "unique", ascending=ascending, axis=axis, index_dtype=index_dtype, length=length, out_quant=out_quant,
        x=x,
    )


def reference(x: Any, axis: Any, ascending: Any, index_dtype: Any) -> Any:
    from .._references.ranking import distinct

    return distinct(x, axis, ascending)
