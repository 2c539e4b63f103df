# Generated from arithmetic/minimum_grad.yaml by templates/op.py.j2. Do not edit.
"""MinimumGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MinimumGrad",
    function="minimum_grad",
    family="arithmetic",
    doc="The gradients of Minimum, in the shape of its result. Equal values get half each.",
    inputs=(Tensor("g", "T"), Tensor("a", "T"), Tensor("b", "T")),
    outputs=(Tensor("da", "T"), Tensor("db", "T")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="da = 0 if a > b else g / 2 if a == b else g\ndb = 0 if b > a else g / 2 if a == b else g",
    examples=({"g": [1, 2, 3], "a": [0, 5, 7], "b": [1, 5, 6], "da": [1, 1, 0], "db": [0, 1, 3]},),
    gradient=Gradient("Minimum", ("grad(y)", "a", "b"), ("grad(a)", "grad(b)")),
)

_STAGES = [
    Stage(
        package="opwright",
        module="minimum_grad",
        name="minimum_grad_db",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=12,
        body=Body(
            (
                Let("a", Load(0), "real"),
                Let("b", Load(1), "real"),
                Let("g", Load(2), "real"),
                Let(
                    "part",
                    Call("select", (
                        Call("equal", (Local("a"), Local("b"))),
                        Call("divide", (Local("g"), Number(2.0, "real"))),
                        Local("g"),
                    )),
                    "real",
                ),
            ),
            (
                Call("select", (
                    Call("greater", (Local("a"), Local("b"))), Number(0.0, "real"), Local("part"),
                )),
                Call("select", (
                    Call("greater", (Local("b"), Local("a"))), Number(0.0, "real"), Local("part"),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, g: Any, a: Any, b: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, a=a, b=b)
    scope.output("da", out_quant)
    scope.output("db", out_quant)

    # da = 0 if a > b else g / 2 if a == b else g
    # db = 0 if b > a else g / 2 if a == b else g
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("a", _each), scope.at("b", _each), scope.at("g", _each)],
        stores=[scope.at("da", _each), scope.at("db", _each)],
    )
    return scope.result("da"), scope.result("db")


def reference(g: Any, a: Any, b: Any) -> Any:
    import numpy as np

    share = np.where(a == b, g * 0.5, g)
    return np.where(a > b, 0, share), np.where(b > a, 0, share)
