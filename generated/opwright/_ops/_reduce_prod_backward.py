# Generated from reduction/reduce_prod.yaml by templates/op.py.j2. Do not edit.
"""ReduceProdBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReduceProdBackward",
    function="_reduce_prod_backward",
    family="reduction",
    doc="The gradients of ReduceProd's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True),)),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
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
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_reduce_prod_backward",
        name="reduce_prod_backward_x_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2, reductions=(ReductionHints("sum", type=0), ReductionHints("prod", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2, 0))},
        },
        cost=14,
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, axes: Any, keep_dims: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    # the gradient through y[b] = prod(x[b, k] for k in K)
    # the gradient of x
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("y_grad", _b)],
        stores=[scope.at("x_grad", _b, _k)],
    )
    return scope.result("x_grad")
