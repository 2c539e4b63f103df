# Generated from normalization/group_norm.yaml by templates/op.py.j2. Do not edit.
"""GroupNormBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GroupNormBackward",
    function="_group_norm_backward",
    family="normalization",
    doc="The gradients of GroupNorm's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor("gain", "T", dims=(Dim(("G", "C")),), optional=True, fill=1),
        Tensor("bias", "T", dims=(Dim(("G", "C")),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor("gain_grad", "T", dims=(Dim(("G", "C")),)),
        Tensor("bias_grad", "T", dims=(Dim(("G", "C")),)),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="group", type="int", min=1, doc="The channels form this many groups."),
        Attr(name="epsilon", type="float", default=1e-05, min=0, doc="Added to the variance."),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x", "gain_grad": "gain", "bias_grad": "bias"},
    saved=("mu", "unit_mean", "var"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_group_norm_backward",
        name="group_norm_backward_mu",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("mean", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="_group_norm_backward",
        name="group_norm_backward_unit_mean",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("mean", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
    ),
    Stage(
        package="opwright",
        module="_group_norm_backward",
        name="group_norm_backward_unit",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("epsilon", "real"), Scalar("largest_square", "real"), Scalar("shrink", "real"),
            Scalar("least_square", "real"), Scalar("grow", "real"),
        ),
        cost=5,
        body=Body(
            (
                Let("unit_mean", Load(0), "real"),
                Let("part", Call("add", (Local("unit_mean"), Local("epsilon"))), "real"),
                Let(
                    "unit",
                    Call("select", (
                        Call("greater", (Local("part"), Local("largest_square"))),
                        Local("shrink"),
                        Call("select", (
                            Call("less", (Local("part"), Local("least_square"))),
                            Local("grow"),
                            Number(1.0, "real"),
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("unit"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_group_norm_backward",
        name="group_norm_backward_var",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("mean", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=5,
    ),
    Stage(
        package="opwright",
        module="_group_norm_backward",
        name="group_norm_backward_x_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3, reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1, 0))},
        },
        scalars=(Scalar("epsilon", "real"), Scalar("C", "int64"), Scalar("S", "int64")),
        cost=78,
    ),
    Stage(
        package="opwright",
        module="_group_norm_backward",
        name="group_norm_backward_bias_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                    splits=True,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2,))},
        },
        cost=5,
    ),
]


def plan(
    scope: Scope, x: Any, gain: Any, bias: Any, y_grad: Any, group: Any, epsilon: Any, out_quant: Any,
) -> Any:
    if not (x.ndim < 2 or x.shape[1] % group == 0):
        helpers.fail(f"group is {group}, but must divide the channels of x, with shape {x.shape}")
    G = scope.define_axis("G", group)
    [N, G, C, S] = scope.bind("x", x)
    [G, C] = scope.bind("gain", gain)
    [G, C] = scope.bind("bias", bias)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)
    scope.output("gain_grad", out_quant)
    scope.output("bias_grad", out_quant)

    # mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
    scope.temporary("mu", ["real"], "N", "G", in_order=True)
    _n, _g, _c, _s = scope.index("N"), scope.index("G"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _g],
        inner=[_c, _s],
        loads=[scope.at("x", _n, _g, _c, _s)],
        stores=[scope.at("mu", _n, _g)],
    )

    # unit[n, g] = rescale(mean(x[n, g, c, s] ** 2 for c in C for s in S) + epsilon)
    scope.temporary("unit_mean", ["real"], "N", "G", in_order=True)
    _n, _g, _c, _s = scope.index("N"), scope.index("G"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n, _g],
        inner=[_c, _s],
        loads=[scope.at("x", _n, _g, _c, _s)],
        stores=[scope.at("unit_mean", _n, _g)],
    )

    # unit[n, g] = rescale(mean(x[n, g, c, s] ** 2 for c in C for s in S) + epsilon)
    scope.temporary("unit", ["real"], "N", "G")
    _n, _g = scope.index("N"), scope.index("G")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_n, _g],
        loads=[scope.at("unit_mean", _n, _g)],
        stores=[scope.at("unit", _n, _g)],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )

    # var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n, g]) ** 2 for c in C for s in S)
    scope.temporary("var", ["real"], "N", "G", in_order=True)
    _n, _g, _c, _s = scope.index("N"), scope.index("G"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_n, _g],
        inner=[_c, _s],
        loads=[scope.at("x", _n, _g, _c, _s), scope.at("unit", _n, _g), scope.at("mu", _n, _g)],
        stores=[scope.at("var", _n, _g)],
    )

    # factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n, g] * rsqrt(var[n, g] + epsilon * unit[n, g]
    #     * unit[n, g])
    # the gradient through factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n, g] * rsqrt(var[n, g] +
    #     epsilon * unit[n, g] * unit[n, g])
    # the gradient through var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n, g]) ** 2 for c in
    #     C for s in S)
    # the gradient through mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
    # the gradient of x
    scope.temporary("factor", ["real"], "N", "G")
    _n, _g, _c, _s = scope.index("N"), scope.index("G"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_n, _g],
        inner=[_c, _s],
        loads=[
            scope.at("var", _n, _g), scope.at("unit", _n, _g), scope.at("y_grad", _n, _g, _c, _s),
            scope.at("gain", _g, _c), scope.at("x", _n, _g, _c, _s), scope.at("mu", _n, _g),
        ],
        stores=[scope.at("factor", _n, _g), scope.at("x_grad", _n, _g, _c, _s)],
        scalars=[epsilon, C, helpers.prod(S)],
    )

    # the gradient of gain
    # the gradient of bias
    _g, _c, _n, _s = scope.index("G"), scope.index("C"), scope.index("N"), scope.indices("S")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_g, _c],
        inner=[_n, _s],
        loads=[
            scope.at("y_grad", _n, _g, _c, _s), scope.at("x", _n, _g, _c, _s), scope.at("mu", _n, _g),
            scope.at("factor", _n, _g),
        ],
        stores=[scope.at("gain_grad", _g, _c), scope.at("bias_grad", _g, _c)],
    )
    return scope.result("x_grad"), scope.result("gain_grad"), scope.result("bias_grad")
