# Generated from arithmetic/power.yaml by templates/op.py.j2. Do not edit.
"""Power: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Power",
    function="power",
    family="arithmetic",
    doc="`(scale * x + shift) ** power`, with attrs where Pow has a second input.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="power", type="float", default=1.0, doc="The exponent."),
        Attr(name="scale", type="float", default=1.0, doc="Multiplies `x`."),
        Attr(name="shift", type="float", default=0.0, doc="Added to `scale * x`."),
    ),
    formula="line = scale * x + shift\ny = line if power == 1 else pow(line, power)",
    examples=(
        {"x": [-2, 1], "power": 3.0, "scale": 2.0, "shift": 1.0, "y": [-27, 27]},
        {"x": [-2, 1], "scale": -1.0, "y": [2, -1]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="power",
        name="power_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("scale", "real"), Scalar("shift", "real"), Scalar("power_2", "real")),
        cost=62,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let(
                    "line",
                    Call("add", (Call("multiply", (Local("scale"), Local("x"))), Local("shift"))),
                    "real",
                ),
            ),
            (Choose("power_is_1", Local("line"), Call("power", (Local("line"), Local("power_2")))),),
            flags=("power_is_1",),
        ),
    ),
]


def plan(scope: Scope, x: Any, power: Any, scale: Any, shift: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # line = scale * x + shift
    # y = line if power == 1 else pow(line, power)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
        scalars=[scale, shift, power if power != 1 else 0],
        flags=[power == 1],
    )
    return scope.result("y")


def reference(x: Any, power: Any, scale: Any, shift: Any) -> Any:
    from .._references.integers import power_as_in_c

    return power_as_in_c(shift + scale * x, power)
