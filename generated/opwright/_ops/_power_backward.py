# Generated from arithmetic/power.yaml by templates/op.py.j2. Do not edit.
"""PowerBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="PowerBackward",
    function="_power_backward",
    family="arithmetic",
    doc="The gradients of Power's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("x_grad", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="power", type="float", default=1.0, doc="The exponent."),
        Attr(name="scale", type="float", default=1.0, doc="Multiplies `x`."),
        Attr(name="shift", type="float", default=0.0, doc="Added to `scale * x`."),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_power_backward",
        name="power_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("scale", "real"), Scalar("shift", "real"), Scalar("power_2", "real")),
        cost=71,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let(
                    "line",
                    Call("add", (Call("multiply", (Local("scale"), Local("x"))), Local("shift"))),
                    "real",
                ),
                Let("y_grad", Load(1), "real"),
                Let(
                    "line_grad",
                    Call("add", (
                        Choose("power_is_1", Local("y_grad"), Number(0.0, "real")),
                        Choose(
                            "power_is_1",
                            Number(0.0, "real"),
                            Call("multiply", (
                                Local("y_grad"),
                                Call("select", (
                                    Call("not_equal", (Local("power_2"), Number(0.0, "real"))),
                                    Call("multiply", (
                                        Local("power_2"),
                                        Call("power", (
                                            Local("line"),
                                            Call("subtract", (Local("power_2"), Number(1.0, "real"))),
                                        )),
                                    )),
                                    Number(0.0, "real"),
                                )),
                            )),
                        ),
                    )),
                    "real",
                ),
            ),
            (
                Call("select", (
                    Call("not_equal", (Local("line_grad"), Number(0.0, "real"))),
                    Call("multiply", (Local("line_grad"), Local("scale"))),
                    Number(0.0, "real"),
                )),
            ),
            flags=("power_is_1",),
        ),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, power: Any, scale: Any, shift: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x, y_grad=y_grad)
    scope.output("x_grad", out_quant)

    # line = scale * x + shift
    # the gradient through line = scale * x + shift
    # the gradient of x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each) if power != 1 else scope.unused("x"), scope.at("y_grad", _each)],
        stores=[scope.at("x_grad", _each)],
        scalars=[scale, shift if power != 1 else 0, power if power != 1 else 0],
        flags=[power == 1],
    )
    return scope.result("x_grad")
