# Generated from reduction/reduce_prod.yaml by templates/op.py.j2. Do not edit.
"""ReduceProd: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReduceProd",
    function="reduce_prod",
    family="reduction",
    doc="The product over some axes. Integers wrap.",
    inputs=(Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True),)),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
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
    ),
    formula="y[b] = prod(x[b, k] for k in K)",
    has_plan=True,
    sums=True,
    examples=(
        {"x": [[1, -2, 3], [4, 5, -6]], "y": 720},
        {"x": [[1, -2, 3], [4, 5, -6]], "axes": (1,), "y": [-6, -120]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="reduce_prod",
        name="reduce_prod_y",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("prod", type=1),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
]


def plan(scope: Scope, x: Any, axes: Any, keep_dims: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    _y_shape = helpers.reduced(x, axes, keep_dims)
    scope.output("y", out_quant, dense=True)

    # y[b] = prod(x[b, k] for k in K)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_b], inner=[_k], loads=[scope.at("x", _b, _k)],
        stores=[scope.at("y", _b)],
    )
    return scope.result("y", _y_shape)


def reference(x: Any, axes: Any, keep_dims: Any) -> Any:
    import numpy as np

    from .._references.folds import over_axes

    return over_axes(np.multiply, x, axes, keep_dims)
