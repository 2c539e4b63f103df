# Generated from reduction/argmin.yaml by templates/op.py.j2. Do not edit.
"""Argmin: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Argmin",
    function="argmin",
    family="reduction",
    doc=(
        "The index of the smallest value along an axis; the first of equal values wins, and NaN beats every "
        "number. With `top_k` above 1, the axis holds that many indices, in the order of `TopK`."
    ),
    inputs=(Tensor("x", "T", dims="any"),),
    outputs=(Tensor("y", "result_dtype"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The axis to search along."),
        Attr(name="keep_dims", type="bool", default=False, doc="Leave the axis in the shape with length 1."),
        Attr(
            name="top_k",
            type="int",
            default=1,
            min=1,
            doc="How many to give, best first. Above 1, the axis stays.",
        ),
        Attr(
            name="out_max_value",
            type="bool",
            default=False,
            doc="Give the values in place of their indices.",
        ),
        Attr(name="select_last_index", type="bool", default=False, doc="The last of equal values wins."),
        Attr(
            name="index_dtype", type="dtype", default="int64", choices=("int32", "int64"),
            doc="The dtype of the indices.",
        ),
    ),
    aliases=("ArgMin",),
    kind="same_as",
    formula="Sub(length - 1, found) if backwards else found",
    has_plan=True,
    examples=(
        {"x": [2, 0, 3, 0], "y": 1},
        {"x": [2, 0, 3, 0], "select_last_index": True, "y": 3},
        {"x": [[1, 5, 3], [4, 2, 6]], "top_k": 2, "out_max_value": True, "y": [[1, 3], [2, 4]]},
    ),
)


def plan(
    scope: Scope, x: Any, axis: Any, keep_dims: Any, top_k: Any, out_max_value: Any, select_last_index: Any,
    index_dtype: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    length = x.shape[helpers.checked_axis(x, axis)]
    if not length > 0:
        helpers.fail(f"x has shape {x.shape}, so axis {axis} holds nothing to choose from")
    if not top_k <= length:
        helpers.fail(f"top_k is {top_k}, but axis {axis} of x has length {length}")
    result_dtype = x.dtype if out_max_value else index_dtype
    backwards = select_last_index and not out_max_value
    values = x if out_max_value else helpers.comparable(planner, x)
    searched = planner.call("Reverse", values, axes=axis) if backwards else values
    found = (
        planner.call(
            "TopK", searched, top_k, axis=axis, largest=False, index_dtype=index_dtype, out_quant=out_quant,
        )[0 if out_max_value else 1]
        if top_k > 1
        else planner.call("ReduceMin", searched, axes=axis, keep_dims=keep_dims, out_quant=out_quant)
        if out_max_value
        else planner.call("ReduceArgmin", searched, axes=axis, keep_dims=keep_dims, index_dtype=index_dtype)
    )
    return planner.call("Sub", length - 1, found, out_quant=out_quant) if backwards else found


def reference(
    x: Any, axis: Any, keep_dims: Any, top_k: Any, out_max_value: Any, select_last_index: Any,
    index_dtype: Any,
) -> Any:
    from .._references.folds import ranked_along

    return ranked_along(x, axis, False, top_k, keep_dims, out_max_value, select_last_index)
