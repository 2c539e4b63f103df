# Generated from arithmetic/sign.yaml by templates/op.py.j2. Do not edit.
"""Sign: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Sign",
    function="sign",
    family="arithmetic",
    doc="1 for positive values and -1 for negative ones. Zero and NaN stay.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    formula="y = 1 if x > 0 else -1 if x < 0 else trunc(x)",
    examples=({"x": [-2, 0, 3, float("nan")], "y": [-1, 0, 1, float("nan")]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="sign",
        name="sign_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=5,
        body=Body(
            (Let("x", Load(0), "T"),),
            (
                Call("select", (
                    Call("greater", (Local("x"), Number(0, "T"))),
                    Number(1, "T_int64"),
                    Call("select", (
                        Call("less", (Local("x"), Number(0, "T"))),
                        Convert(Number(-1, "int64"), "T_int64"),
                        Convert(Call("trunc", (Local("x"),)), "T_int64"),
                    )),
                )),
            ),
            types=("real", "T", "T_int64"),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = 1 if x > 0 else -1 if x < 0 else trunc(x)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"], ["T", "int64"]],
        outer=[_each],
        loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.sign(x)
