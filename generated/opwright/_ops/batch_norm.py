# Generated from normalization/batch_norm.yaml by templates/op.py.j2. Do not edit.
"""BatchNorm: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BatchNorm",
    function="batch_norm",
    family="normalization",
    doc="Normalise each channel by a given mean and variance, then apply its gain and bias.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("running_mean", "wide", dims=(Dim(("C",)),)),
        Tensor("running_var", "wide", dims=(Dim(("C",)),)),
        Tensor("gain", "wide", dims=(Dim(("C",)),), optional=True, fill=1),
        Tensor("bias", "wide", dims=(Dim(("C",)),), optional=True),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=1, doc="The axis of the channels."),
        Attr(name="epsilon", type="float", default=1e-05, min=0, doc="Added to the variance."),
    ),
    aliases=("BatchNormalization", "FusedBatchNorm"),
    formula=(
        "factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)\n"
        "y[b, c] = (x[b, c] - running_mean[c]) * factor[c] + bias[c]"
    ),
    has_plan=True,
    examples=(
        {
            "x": [[[1, 3], [8, 0]]], "running_mean": [1, 4], "running_var": [4, 16], "epsilon": 0.0,
            "y": [[[0, 1], [1, -1]]],
        },
        {
            "x": [[3, 8]], "running_mean": [1, 4], "running_var": [3, 15], "gain": [2, 3], "bias": [10, 20],
            "epsilon": 1.0, "y": [[12, 23]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="batch_norm",
        name="batch_norm_factor",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("epsilon", "real"),),
        cost=16,
        body=Body(
            (
                Let("gain", Load(0), "real"),
                Let("running_var", Load(1), "real"),
                Let(
                    "factor",
                    Call("multiply", (
                        Local("gain"),
                        Call("rsqrt", (Call("add", (Local("running_var"), Local("epsilon"))),)),
                    )),
                    "real",
                ),
            ),
            (Local("factor"),),
        ),
    ),
    Stage(
        package="opwright",
        module="batch_norm",
        name="batch_norm_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("x", Load(0), "real"), Let("running_mean", Load(1), "real"),
                Let("factor", Load(2), "real"), Let("bias", Load(3), "real"),
            ),
            (
                Call("add", (
                    Call("multiply", (
                        Call("subtract", (Local("x"), Local("running_mean"))), Local("factor"),
                    )),
                    Local("bias"),
                )),
            ),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, running_mean: Any, running_var: Any, gain: Any, bias: Any, axis: Any, epsilon: Any,
    out_quant: Any,
) -> Any:
    C = scope.pick("C", "x", x, axis, "axis")
    [B, C] = scope.bind("x", x)
    [C] = scope.bind("running_mean", running_mean)
    [C] = scope.bind("running_var", running_var)
    [C] = scope.bind("gain", gain)
    [C] = scope.bind("bias", bias)
    scope.output("y", out_quant)

    # factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)
    scope.temporary("factor", ["real"], "C")
    _c = scope.index("C")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_c],
        loads=[scope.at("gain", _c), scope.at("running_var", _c)],
        stores=[scope.at("factor", _c)],
        scalars=[epsilon],
    )

    # y[b, c] = (x[b, c] - running_mean[c]) * factor[c] + bias[c]
    _b, _c = scope.indices("B"), scope.index("C")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b, _c],
        loads=[
            scope.at("x", _b, _c), scope.at("running_mean", _c), scope.at("factor", _c), scope.at("bias", _c),
        ],
        stores=[scope.at("y", _b, _c)],
    )
    return scope.result("y")


def reference(
    x: Any, running_mean: Any, running_var: Any, gain: Any, bias: Any, axis: Any, epsilon: Any,
) -> Any:
    import numpy as np

    from .._references.moments import lying_from, rescaled

    scores = (x - lying_from(running_mean, x, axis)) / np.sqrt(lying_from(running_var, x, axis) + epsilon)
    return rescaled(scores, gain, bias, axis)
