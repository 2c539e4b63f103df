# Generated from activation/prelu.yaml by templates/op.py.j2. Do not edit.
"""PRelu: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="PRelu",
    function="prelu",
    family="activation",
    doc=(
        "Keep positive values and scale the rest by the slopes `w`. A 1-D `w` has one slope, or one for each "
        "position along `axis`. Any other `w` broadcasts to `x` as in NumPy."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("w", "T", dims=(Dim(("K",), group=True),)),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int32", "int64", "uint32", "uint64", "qint8",
            "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="axis", type="int", default=1, doc="The axis that a 1-D `w` lies along."),),
    aliases=("PReLU",),
    formula="y[b, k] = x[b, k] if x[b, k] > 0 else w[k] * x[b, k]",
    has_plan=True,
    examples=(
        {"x": [[[-2, 1], [-2, -4]]], "w": [0.5, 2], "y": [[[-1, 1], [-4, -8]]]},
        {"x": [[[-2, 1], [-2, -4]]], "w": [0.5, 2], "axis": -1, "y": [[[-1, 1], [-1, -8]]]},
        {"x": [[-2, 1], [-2, -4]], "w": [[0.5], [2]], "y": [[-1, 1], [-4, -8]]},
        {"x": [-2, 3], "w": [0.25], "y": [-0.5, 3]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="prelu",
        name="prelu_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (Let("x", Load(0), "T"), Let("w", Load(1), "T")),
            (
                Call("select", (
                    Call("greater", (Local("x"), Number(0, "T"))),
                    Local("x"),
                    Call("multiply", (Local("w"), Local("x"))),
                )),
            ),
            types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, x: Any, w: Any, axis: Any, out_quant: Any) -> Any:
    planner = scope.planner
    axes, w = helpers.line_up(planner, x, axis, w=w)
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("w", w)
    scope.output("y", out_quant)

    # y[b, k] = x[b, k] if x[b, k] > 0 else w[k] * x[b, k]
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_b, _k],
        loads=[scope.at("x", _b, _k), scope.at("w", _k)],
        stores=[scope.at("y", _b, _k)],
    )
    return scope.result("y")


def reference(x: Any, w: Any, axis: Any) -> Any:
    import numpy as np

    from .._references.conversions import against_axis

    return np.where(x > 0, x, against_axis(w, x, axis) * x)
