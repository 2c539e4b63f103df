# Generated from normalization/batch_norm_grad.yaml by templates/op.py.j2. Do not edit.
"""BatchNormGradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BatchNormGradBackward",
    function="_batch_norm_grad_backward",
    family="normalization",
    doc="The gradients of BatchNormGrad's inputs, derived from its equations.",
    inputs=(
        Tensor("g", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("x_mean", "T", dims=(Dim(("C",)),)),
        Tensor("x_var", "T", dims=(Dim(("C",)),), domain=Domain(min=0)),
        Tensor("gain", "T", dims=(Dim(("C",)),), optional=True, fill=1),
        Tensor("dx_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("dgain_grad", "Grad1", dims=(Dim(("C",)),)),
        Tensor("dbias_grad", "Grad2", dims=(Dim(("C",)),)),
    ),
    outputs=(
        Tensor("g_grad", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("x_mean_grad", "T", dims=(Dim(("C",)),)),
        Tensor("x_var_grad", "T", dims=(Dim(("C",)),)),
        Tensor("gain_grad", "T", dims=(Dim(("C",)),)),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="axis", type="int", default=1, doc="The axis of the channels."),
        Attr(name="epsilon", type="float", default=1e-05, min=0, doc="Added to the variance."),
        Attr(
            name="training",
            type="bool",
            default=True,
            doc="Whether the statistics are those of `x`, and so move with it.",
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "dx_grad": "dx", "dgain_grad": "dgain", "dbias_grad": "dbias", "g_grad": "g", "x_grad": "x",
        "x_mean_grad": "x_mean", "x_var_grad": "x_var", "gain_grad": "gain",
    },
    saved=("dbias_sum", "dgain_sum"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_batch_norm_grad_backward",
        name="batch_norm_grad_backward_factor",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("epsilon", "real"),),
        cost=15,
        body=Body(
            (
                Let("x_var", Load(0), "real"),
                Let("factor", Call("rsqrt", (Call("add", (Local("x_var"), Local("epsilon"))),)), "real"),
            ),
            (Local("factor"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_batch_norm_grad_backward",
        name="batch_norm_grad_backward_score",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("x_mean", Load(1), "real"),
                Let("factor", Load(2), "real"),
                Let(
                    "score",
                    Call("multiply", (Call("subtract", (Local("x"), Local("x_mean"))), Local("factor"))),
                    "real",
                ),
            ),
            (Local("score"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_batch_norm_grad_backward",
        name="batch_norm_grad_backward_dbias_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_batch_norm_grad_backward",
        name="batch_norm_grad_backward_dbias",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("dbias_sum", Load(0), "real"),), (Local("dbias_sum"),)),
    ),
    Stage(
        package="opwright",
        module="_batch_norm_grad_backward",
        name="batch_norm_grad_backward_dgain_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_batch_norm_grad_backward",
        name="batch_norm_grad_backward_gain_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2,
                    reductions=(
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0),
                    ),
                    kept=2,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(3, 2))},
        },
        scalars=(Scalar("B", "int64"), Scalar("epsilon", "real")),
        cost=64,
    ),
]


def plan(
    scope: Scope, g: Any, x: Any, x_mean: Any, x_var: Any, gain: Any, dx_grad: Any, dgain_grad: Any,
    dbias_grad: Any, axis: Any, epsilon: Any, training: Any, out_quant: Any,
) -> Any:
    C = scope.pick("C", "x", x, axis, "axis")
    [B, C] = scope.bind("g", g)
    [B, C] = scope.bind("x", x)
    [C] = scope.bind("x_mean", x_mean)
    [C] = scope.bind("x_var", x_var)
    [C] = scope.bind("gain", gain)
    scope.bind("dx_grad", dx_grad)
    scope.bind("dgain_grad", dgain_grad)
    scope.bind("dbias_grad", dbias_grad)
    scope.output("g_grad", out_quant)
    scope.output("x_grad", out_quant)
    scope.output("x_mean_grad", out_quant)
    scope.output("x_var_grad", out_quant)
    scope.output("gain_grad", out_quant)

    # factor[c] = rsqrt(x_var[c] + epsilon)
    scope.temporary("factor", ["real"], "C")
    _c = scope.index("C")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_c], loads=[scope.at("x_var", _c)],
        stores=[scope.at("factor", _c)], scalars=[epsilon],
    )

    # score[b, c] = (x[b, c] - x_mean[c]) * factor[c]
    scope.temporary("score", ["real"], "B", "C")
    _b, _c = scope.indices("B"), scope.index("C")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b, _c],
        loads=[scope.at("x", _b, _c), scope.at("x_mean", _c), scope.at("factor", _c)],
        stores=[scope.at("score", _b, _c)],
    )

    # dbias[c] = sum(g[b, c] for b in B)
    scope.temporary("dbias_sum", ["T"], "C", in_order=True)
    if training:
        _c, _b = scope.index("C"), scope.indices("B")
        scope.compute(
            _STAGES[2], types=[["real"]], outer=[_c], inner=[_b], loads=[scope.at("g", _b, _c)],
            stores=[scope.at("dbias_sum", _c)],
        )

    # dbias[c] = sum(g[b, c] for b in B)
    scope.temporary("dbias", ["T"], "C")
    if training:
        _c = scope.index("C")
        scope.compute(
            _STAGES[3], types=[["real"]], outer=[_c], loads=[scope.at("dbias_sum", _c)],
            stores=[scope.at("dbias", _c)],
        )

    # dgain[c] = sum(g[b, c] * score[b, c] for b in B)
    scope.temporary("dgain_sum", ["real"], "C", in_order=True)
    if training:
        _c, _b = scope.index("C"), scope.indices("B")
        scope.compute(
            _STAGES[4],
            types=[["real"]],
            outer=[_c],
            inner=[_b],
            loads=[scope.at("g", _b, _c), scope.at("score", _b, _c)],
            stores=[scope.at("dgain_sum", _c)],
        )

    # dgain[c] = sum(g[b, c] * score[b, c] for b in B)
    # the gradient through dgain[c] = sum(g[b, c] * score[b, c] for b in B)
    # the gradient through dbias[c] = sum(g[b, c] for b in B)
    # the gradient through score[b, c] = (x[b, c] - x_mean[c]) * factor[c]
    # the gradient through factor[c] = rsqrt(x_var[c] + epsilon)
    # the gradient of g
    # the gradient of x
    # the gradient of x_mean
    # the gradient of x_var
    # the gradient of gain
    _c, _b = scope.index("C"), scope.indices("B")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_c],
        inner=[_b],
        loads=[
            scope.at("dgain_sum", _c) if training else scope.unused("dgain_sum"),
            scope.at("dx_grad", _b, _c),
            scope.at("gain", _c),
            scope.at("factor", _c),
            scope.at("score", _b, _c),
            scope.at("dgain_grad", _c),
            scope.at("dbias_grad", _c),
            scope.at("g", _b, _c),
            scope.at("dbias", _c) if training else scope.unused("dbias"),
            scope.at("x", _b, _c),
            scope.at("x_mean", _c),
            scope.at("x_var", _c),
        ],
        stores=[
            scope.at("g_grad", _b, _c), scope.at("x_grad", _b, _c), scope.at("x_mean_grad", _c),
            scope.at("x_var_grad", _c), scope.at("gain_grad", _c),
        ],
        scalars=[helpers.prod(B) if training else 0, epsilon],
        flags=[training],
    )
    return (
        scope.result("g_grad"), scope.result("x_grad"), scope.result("x_mean_grad"),
        scope.result("x_var_grad"), scope.result("gain_grad"),
    )
