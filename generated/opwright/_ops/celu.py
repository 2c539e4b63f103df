# Generated from activation/celu.yaml by templates/op.py.j2. Do not edit.
"""Celu: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Celu",
    function="celu",
    family="activation",
    doc="Like Elu, but with slope 1 at 0 for every `alpha`.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(Attr(name="alpha", type="float", default=1.0, above=0, doc="The result tends to `-alpha`."),),
    formula="y = x if x > 0 else alpha * expm1(x / alpha)",
    examples=({"x": [float("-inf"), -2, 3], "alpha": 2.0, "y": [-2, -1.26424112, 3]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="celu",
        name="celu_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("alpha", "real"),),
        cost=27,
        body=Body(
            (Let("x", Load(0), "real"),),
            (
                Call("select", (
                    Call("greater", (Local("x"), Number(0.0, "real"))),
                    Local("x"),
                    Call("multiply", (
                        Local("alpha"), Call("expm1", (Call("divide", (Local("x"), Local("alpha"))),)),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, alpha: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = x if x > 0 else alpha * expm1(x / alpha)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)], scalars=[alpha],
    )
    return scope.result("y")


def reference(x: Any, alpha: Any) -> Any:
    import numpy as np

    return np.maximum(x, 0) + alpha * np.expm1(np.minimum(x, 0) / alpha)
