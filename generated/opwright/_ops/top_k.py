# Generated from selection/top_k.yaml by templates/op.py.j2. Do not edit.
"""TopK: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="TopK",
    function="top_k",
    family="selection",
    doc=(
        "The `k` largest or smallest values along an axis, best first, and their indices. Of equal values "
        "the lower index comes first, and NaN is larger than every number."
    ),
    inputs=(Tensor("x", "T", dims="any"), Tensor("k", "index", dims=())),
    outputs=(Tensor("values", "T"), Tensor("indices", "index_dtype")),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
    },
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The axis to search along."),
        Attr(name="largest", type="bool", default=True, doc="False takes the smallest."),
        Attr(
            name="index_dtype", type="dtype", default="int32", choices=("int32", "int64"),
            doc="The dtype of the indices.",
        ),
    ),
    aliases=("TopKV2",),
    out_quant="x",
    kind="algorithm",
    formula="top_k",
    has_plan=True,
    examples=(
        {"x": [[1, 5, 3, 5]], "k": 3, "values": [[5, 5, 3]], "indices": [[1, 3, 2]]},
        {
            "x": [[4, 1], [2, 3], [2, 0]], "k": 2, "axis": 0, "largest": False, "values": [[2, 0], [2, 1]],
            "indices": [[1, 2], [2, 0]],
        },
    ),
)


def plan(scope: Scope, x: Any, k: Any, axis: Any, largest: Any, index_dtype: Any, out_quant: Any) -> Any:
    planner = scope.planner
    scope.bind("k", k)
    length = x.shape[helpers.checked_axis(x, axis)]
    count = helpers.ints(helpers.read(planner, k))[0]
    if not 0 <= count <= length:
        helpers.fail(f"k is {count}, but axis {axis} of x has length {length} (allowed: 0 to {length})")
    if not (index_dtype == "int64" or length <= 2 ** 31):
        helpers.fail(f"index_dtype is int32, but the axis has length {length}")
    # The work is done by shared kernels: see opwright/_cpu/_top_k.py.
    return scope.algorithm(
        "top_k", axis=axis, count=count, index_dtype=index_dtype, k=k, largest=largest, length=length,
        out_quant=out_quant, x=x,
    )


def reference(x: Any, k: Any, axis: Any, largest: Any, index_dtype: Any) -> Any:
    import numpy as np

    from .._references.ranking import best_along

    return best_along(x, int(np.ravel(k)[0]), axis, largest)
