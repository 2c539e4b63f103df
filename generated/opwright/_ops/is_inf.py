# Generated from logic/is_inf.yaml by templates/op.py.j2. Do not edit.
"""IsInf: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="IsInf",
    function="is_inf",
    family="logic",
    doc="Whether each element is an infinity of a chosen sign.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "bool"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="positive", type="bool", default=True, doc="Whether inf counts."),
        Attr(name="negative", type="bool", default=True, doc="Whether -inf counts."),
    ),
    formula="y = isinf(x) and (positive if x > 0 else negative)",
    examples=(
        {"x": [float("-inf"), 0, float("inf"), float("nan")], "y": [True, False, True, False]},
        {"x": [float("-inf"), float("inf")], "negative": False, "y": [False, True]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="is_inf",
        name="is_inf_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("positive", "int64"), Scalar("negative_2", "int64")),
        cost=6,
        body=Body(
            (Let("x", Load(0), "real"),),
            (
                Convert(
                    Call("both", (
                        Call("equal", (Call("absolute", (Local("x"),)), Number(float("inf"), "real"))),
                        Call("not_equal", (
                            Call("select", (
                                Call("greater", (Local("x"), Number(0.0, "real"))),
                                Local("positive"),
                                Local("negative_2"),
                            )),
                            Number(0, "int64"),
                        )),
                    )),
                    "uint8",
                ),
            ),
            types=("real", "uint8"),
        ),
    ),
]


def plan(scope: Scope, x: Any, positive: Any, negative: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = isinf(x) and (positive if x > 0 else negative)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"], ["uint8"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)], scalars=[positive, negative],
    )
    return scope.result("y")


def reference(x: Any, positive: Any, negative: Any) -> Any:
    import numpy as np

    return np.isposinf(x) & positive | np.isneginf(x) & negative
