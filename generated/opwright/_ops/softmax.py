# Generated from normalization/softmax.yaml by templates/op.py.j2. Do not edit.
"""Softmax: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Softmax",
    function="softmax",
    family="normalization",
    doc="Turn the values along an axis into probabilities, in proportion to `exp(beta * x)`.",
    inputs=(Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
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
    aliases=("SoftMax",),
    out_quant={"qint8": (0.00390625, -128), "quint8": (0.00390625, 0)},
    formula=(
        "top[b] = max(x[b, k] for k in K)\n"
        "weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))\n"
        "share[b] = 1 / sum(weight[b, k] for k in K)\n"
        "y[b, k] = weight[b, k] * share[b]"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"x": [[1000, 1000], [0, float("-inf")]], "y": [[0.5, 0.5], [1, 0]]},
        {"x": [[0, 2], [2, 2]], "axis": (0,), "beta": 0.5, "y": [[0.26894142, 0.5], [0.73105858, 0.5]]},
        {"x": [[3, 3], [3, 3]], "axis": (0, 1), "y": [[0.25, 0.25], [0.25, 0.25]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="softmax",
        name="softmax_y",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3,
                    reductions=(ReductionHints("max", type=0), ReductionHints("sum", type=0)),
                    kept=1,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1, 0))},
        },
        scalars=(Scalar("beta", "real"),),
        cost=27,
        body=Body(
            (
                Let("x", Load(0), "real", repeated=True),
                Let("part", Call("subtract", (Local("x"), Local("top"))), "real", repeated=True),
                Let(
                    "weight",
                    Call("exp", (
                        Choose("beta_is_1", Local("part"), Call("multiply", (Local("beta"), Local("part")))),
                    )),
                    "real",
                    repeated=True,
                ),
                Let("share", Call("divide", (Number(1.0, "real"), Local("share_sum"))), "real"),
                Let("top", Reduced("max", Local("x")), "real"),
                Let("share_sum", Reduced("sum", Local("weight")), "real"),
            ),
            (Call("multiply", (Local("weight"), Local("share"))),),
            flags=("beta_is_1",),
        ),
    ),
]


def plan(scope: Scope, x: Any, axis: Any, beta: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [B, K] = scope.bind("x", x)
    scope.output("y", out_quant)

    # top[b] = max(x[b, k] for k in K)
    # weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
    # share[b] = 1 / sum(weight[b, k] for k in K)
    # y[b, k] = weight[b, k] * share[b]
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_b], inner=[_k], loads=[scope.at("x", _b, _k)],
        stores=[scope.at("y", _b, _k)], scalars=[beta if beta != 1 else 0], flags=[beta == 1],
    )
    return scope.result("y")


def reference(x: Any, axis: Any, beta: Any) -> Any:
    import numpy as np

    from .._references.moments import log_shares

    return np.exp(log_shares(x, axis, beta))
