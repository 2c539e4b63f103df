# Generated from arithmetic/sinh.yaml by templates/op.py.j2. Do not edit.
"""Sinh: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Sinh",
    function="sinh",
    family="arithmetic",
    doc="The hyperbolic sine.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula=(
        "half = exp(abs(x) / 2)  # squared below, so that it overflows only when the result does\n"
        "size = -expm1(-2 * abs(x)) * (half / 2) * half\n"
        "y = x if x == 0 else -size if x < 0 else size  # 0 keeps its sign, and its slope"
    ),
    examples=({"x": [-1, 0, float("inf")], "y": [-1.17520119, 0, float("inf")]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="sinh",
        name="sinh_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=56,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("part", Call("absolute", (Local("x"),)), "real"),
                Let("half", Call("exp", (Call("divide", (Local("part"), Number(2.0, "real"))),)), "real"),
                Let(
                    "size",
                    Call("multiply", (
                        Call("multiply", (
                            Call("negative", (
                                Call("expm1", (Call("multiply", (Number(-2.0, "real"), Local("part"))),)),
                            )),
                            Call("divide", (Local("half"), Number(2.0, "real"))),
                        )),
                        Local("half"),
                    )),
                    "real",
                ),
            ),
            (
                Call("select", (
                    Call("equal", (Local("x"), Number(0.0, "real"))),
                    Local("x"),
                    Call("select", (
                        Call("less", (Local("x"), Number(0.0, "real"))),
                        Call("negative", (Local("size"),)),
                        Local("size"),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # half = exp(abs(x) / 2)
    # size = -expm1(-2 * abs(x)) * (half / 2) * half
    # y = x if x == 0 else -size if x < 0 else size
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.sinh(x)
