# Generated from normalization/scale.yaml by templates/op.py.j2. Do not edit.
"""Scale: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Scale",
    function="scale",
    family="normalization",
    doc=(
        "`x * scale + bias`, where the shape of `scale` and `bias` is that of `x` from `axis` on, for as "
        "many axes as they have."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("scale", "wide", dims=(Dim(("K",), group=True),)),
        Tensor("bias", "wide", dims=(Dim(("K",), group=True),), optional=True),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="axis",
            type="int",
            default=1,
            doc="The axis of `x` that the first axis of `scale` lies along.",
        ),
    ),
    formula="y[b, k] = x[b, k] * scale[k] + bias[k]",
    has_plan=True,
    examples=(
        {"x": [[[1, 2], [3, 4]]], "scale": [2, 10], "bias": [1, 0], "y": [[[3, 5], [30, 40]]]},
        {"x": [[[1, 2]], [[3, 4]]], "scale": [[2], [10]], "axis": 0, "y": [[[2, 4]], [[30, 40]]]},
        {"x": [1, 2], "scale": 3, "y": [3, 6]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="scale",
        name="scale_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("x", Load(0), "real"), Let("scale", Load(1), "real"), Let("bias", Load(2), "real")),
            (Call("add", (Call("multiply", (Local("x"), Local("scale"))), Local("bias"))),),
        ),
    ),
]


def plan(scope: Scope, x: Any, scale: Any, bias: Any, axis: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, helpers.axes_under(x, axis, scale=scale), "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("scale", scale)
    [K] = scope.bind("bias", bias)
    scope.output("y", out_quant)

    # y[b, k] = x[b, k] * scale[k] + bias[k]
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _k],
        loads=[scope.at("x", _b, _k), scope.at("scale", _k), scope.at("bias", _k)],
        stores=[scope.at("y", _b, _k)],
    )
    return scope.result("y")


def reference(x: Any, scale: Any, bias: Any, axis: Any) -> Any:
    from .._references.moments import rescaled

    return rescaled(x, scale, bias, axis)
