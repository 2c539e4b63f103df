# Generated from normalization/bias_add.yaml by templates/op.py.j2. Do not edit.
"""BiasAdd: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BiasAdd",
    function="bias_add",
    family="normalization",
    doc="Add one value to each channel. A `bias` of more axes lies along those of `x` from `axis` on.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("bias", "wide", dims=(Dim(("K",), group=True),)),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="axis", type="int", default=1, doc="The axis of the channels."),),
    formula="y[b, k] = x[b, k] + bias[k]",
    has_plan=True,
    examples=(
        {"x": [[[1, 2], [3, 4]]], "bias": [10, 20], "y": [[[11, 12], [23, 24]]]},
        {"x": [[[1, 2], [3, 4]]], "bias": [10, 20], "axis": -1, "y": [[[11, 22], [13, 24]]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="bias_add",
        name="bias_add_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("x", Load(0), "T"), Let("bias", Load(1), "T")),
            (Call("add", (Local("x"), Local("bias"))),),
            types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, x: Any, bias: Any, axis: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, helpers.axes_under(x, axis, bias=bias), "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("bias", bias)
    scope.output("y", out_quant)

    # y[b, k] = x[b, k] + bias[k]
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_b, _k],
        loads=[scope.at("x", _b, _k), scope.at("bias", _k)],
        stores=[scope.at("y", _b, _k)],
    )
    return scope.result("y")


def reference(x: Any, bias: Any, axis: Any) -> Any:
    from .._references.moments import lying_from

    return x + lying_from(bias, x, axis)
