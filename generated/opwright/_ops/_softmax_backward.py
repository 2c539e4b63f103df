# Generated from normalization/softmax.yaml by templates/op.py.j2. Do not edit.
"""SoftmaxBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SoftmaxBackward",
    function="_softmax_backward",
    family="normalization",
    doc="The gradients of Softmax's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="axis",
            type="int_list",
            default=(-1,),
            doc="One axis, or several that are normalised together.",
        ),
        Attr(name="beta", type="float", default=1.0, min=0, doc="The inverse of the temperature."),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x"},
    saved=("top", "share_sum"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_softmax_backward",
        name="softmax_backward_top",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("max", type=1),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        selects=True,
        carried=1,
    ),
    Stage(
        package="opwright",
        module="_softmax_backward",
        name="softmax_backward_weight",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("beta", "real"),),
        cost=18,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("top", Load(1), "real"),
                Let("part", Call("subtract", (Local("x"), Local("top"))), "real"),
                Let(
                    "weight",
                    Call("exp", (
                        Choose("beta_is_1", Local("part"), Call("multiply", (Local("beta"), Local("part")))),
                    )),
                    "real",
                ),
            ),
            (Local("weight"),),
            flags=("beta_is_1",),
        ),
    ),
    Stage(
        package="opwright",
        module="_softmax_backward",
        name="softmax_backward_share_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_softmax_backward",
        name="softmax_backward_x_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=2, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1, 0))},
        },
        scalars=(Scalar("beta", "real"),),
        cost=41,
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, axis: Any, beta: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [B, K] = scope.bind("x", x)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    # top[b] = max(x[b, k] for k in K)
    scope.temporary("top", ["T"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_b], inner=[_k], loads=[scope.at("x", _b, _k)],
        stores=[scope.at("top", _b)],
    )

    # weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
    scope.temporary("weight", ["real"], "B", "K")
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b, _k],
        loads=[scope.at("x", _b, _k), scope.at("top", _b)],
        stores=[scope.at("weight", _b, _k)],
        scalars=[beta if beta != 1 else 0],
        flags=[beta == 1],
    )

    # share[b] = 1 / sum(weight[b, k] for k in K)
    scope.temporary("share_sum", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[2], types=[["real"]], outer=[_b], inner=[_k], loads=[scope.at("weight", _b, _k)],
        stores=[scope.at("share_sum", _b)],
    )

    # share[b] = 1 / sum(weight[b, k] for k in K)
    # the gradient through share[b] = 1 / sum(weight[b, k] for k in K)
    # the gradient through weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
    # the gradient of x
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[
            scope.at("share_sum", _b), scope.at("y_grad", _b, _k), scope.at("weight", _b, _k),
            scope.at("x", _b, _k), scope.at("top", _b),
        ],
        stores=[scope.at("x_grad", _b, _k)],
        scalars=[beta if beta != 1 else 0],
        flags=[beta == 1],
    )
    return scope.result("x_grad")
