# Generated from arithmetic/exp.yaml by templates/op.py.j2. Do not edit.
"""Exp: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Exp",
    function="exp",
    family="arithmetic",
    doc="The exponential, or with attrs `base ** (scale * x + shift)`.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="base", type="float", default=2.718281828459045, above=0, doc="e by default."),
        Attr(name="scale", type="float", default=1.0, doc="Multiplies `x`."),
        Attr(name="shift", type="float", default=0.0, doc="Added to `scale * x`."),
    ),
    formula="y = exp(x if gain == 1 and offset == 0 else gain * x + offset)",
    has_plan=True,
    examples=(
        {"x": [float("-inf"), 0, 1], "y": [0, 1, 2.71828183]},
        {"x": [0, 1], "base": 2.0, "scale": 3.0, "shift": -1.0, "y": [0.5, 4]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="exp",
        name="exp_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("gain", "real"), Scalar("offset", "real")),
        cost=18,
        body=Body(
            (Let("x", Load(0), "real"),),
            (
                Call("exp", (
                    Choose(
                        "gain_is_1_and_offset_is_0",
                        Local("x"),
                        Call("add", (Call("multiply", (Local("gain"), Local("x"))), Local("offset"))),
                    ),
                )),
            ),
            flags=("gain_is_1_and_offset_is_0",),
        ),
    ),
]


def plan(scope: Scope, x: Any, base: Any, scale: Any, shift: Any, out_quant: Any) -> Any:
    gain = helpers.log(base) * scale
    offset = helpers.log(base) * shift
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = exp(x if gain == 1 and offset == 0 else gain * x + offset)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
        scalars=[
            gain if not (gain == 1 and offset == 0) else 0, offset if not (gain == 1 and offset == 0) else 0,
        ],
        flags=[gain == 1 and offset == 0],
    )
    return scope.result("y")


def reference(x: Any, base: Any, scale: Any, shift: Any) -> Any:
    import numpy as np

    return np.exp(np.log(base) * (scale * x + shift))
