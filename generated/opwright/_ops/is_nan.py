# Generated from logic/is_nan.yaml by templates/op.py.j2. Do not edit.
"""IsNan: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="IsNan",
    function="is_nan",
    family="logic",
    doc="Whether each element is NaN.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "bool"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    aliases=("IsNaN",),
    formula="y = isnan(x)",
    examples=({"x": [0, float("inf"), float("nan")], "y": [False, False, True]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="is_nan",
        name="is_nan_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("x", Load(0), "real"),),
            (Convert(Call("not_equal", (Local("x"), Local("x"))), "uint8"),),
            types=("real", "uint8"),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = isnan(x)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"], ["uint8"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.isnan(x)
