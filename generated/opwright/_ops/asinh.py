# Generated from arithmetic/asinh.yaml by templates/op.py.j2. Do not edit.
"""Asinh: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Asinh",
    function="asinh",
    family="arithmetic",
    doc="The inverse of the hyperbolic sine.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula=(
        "a = abs(x)\n"
        "size = log(a) + 0.6931471805599453 if a > 1e9 else log1p(a + a * a / (1 + sqrt(1 + a * a)))\n"
        "y = x if x == 0 else -size if x < 0 else size  # 0 keeps its sign, and its slope"
    ),
    examples=({"x": [-1, 0, float("inf")], "y": [-0.88137359, 0, float("inf")]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="asinh",
        name="asinh_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=77,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("a", Call("absolute", (Local("x"),)), "real"),
                Let("part", Call("multiply", (Local("a"), Local("a"))), "real"),
                Let(
                    "size",
                    Call("select", (
                        Call("greater", (Local("a"), Number(1000000000.0, "real"))),
                        Call("add", (Call("log", (Local("a"),)), Number(0.6931471805599453, "real"))),
                        Call("log1p", (
                            Call("add", (
                                Local("a"),
                                Call("divide", (
                                    Local("part"),
                                    Call("add", (
                                        Number(1.0, "real"),
                                        Call("sqrt", (Call("add", (Number(1.0, "real"), Local("part"))),)),
                                    )),
                                )),
                            )),
                        )),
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

    # a = abs(x)
    # size = log(a) + 0.6931471805599453 if a > 1e9 else log1p(a + a * a / (1 + sqrt(1 + a * a)))
    # y = x if x == 0 else -size if x < 0 else size
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.arcsinh(x)
