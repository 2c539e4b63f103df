# Generated from reduction/reduce_argmin.yaml by templates/op.py.j2. Do not edit.
"""ReduceArgmin: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReduceArgmin",
    function="reduce_argmin",
    family="reduction",
    doc=(
        "Where the smallest value over some axes is, as a row-major position in them. NaN beats every "
        "number, and the first of equal values wins."
    ),
    inputs=(Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    outputs=(Tensor("y", "index_dtype", dims=(Dim(("B",), group=True),)),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="axes",
            type="int_list",
            default=None,
            doc="The axes to reduce: all of them if `None`, and none if empty.",
        ),
        Attr(
            name="keep_dims",
            type="bool",
            default=False,
            doc="Leave the reduced axes in the shape with length 1.",
        ),
        Attr(
            name="index_dtype", type="dtype", default="int64", choices=("int32", "int64"),
            doc="The dtype of the indices.",
        ),
    ),
    formula="y[b] = argmin(x[b, k] for k in K)",
    has_plan=True,
    examples=(
        {"x": [[1, -2, 3], [4, 5, -6]], "y": 5},
        {"x": [[1, 1], [2, float("nan")]], "axes": (1,), "keep_dims": True, "y": [[0], [1]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="reduce_argmin",
        name="reduce_argmin_y",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1, reductions=(ReductionHints("argmin", type=1),), splits=True, winners=(1,),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
]


def plan(scope: Scope, x: Any, axes: Any, keep_dims: Any, index_dtype: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    _y_shape = helpers.reduced(x, axes, keep_dims)
    if not helpers.prod(K) > 0:
        helpers.fail(f"x has shape {x.shape}, so the reduced axes hold nothing to choose from")
    if not (index_dtype == "int64" or helpers.prod(K) <= 2 ** 31):
        helpers.fail(f"index_dtype is int32, but there are {helpers.prod(K)} positions")
    scope.output("y", out_quant, index_dtype, dense=True)

    # y[b] = argmin(x[b, k] for k in K)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.position(_k)],
        stores=[scope.at("y", _b)],
    )
    return scope.result("y", _y_shape)


def reference(x: Any, axes: Any, keep_dims: Any, index_dtype: Any) -> Any:
    import numpy as np

    from .._references.folds import position_over_axes

    return position_over_axes(np.argmin, x, axes, keep_dims)
