# Generated from arithmetic/exp.yaml by templates/op.py.j2. Do not edit.
"""ExpBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ExpBackward",
    function="_exp_backward",
    family="arithmetic",
    doc="The gradients of Exp's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("x_grad", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="base", type="float", default=2.718281828459045, above=0, doc="e by default."),
        Attr(name="scale", type="float", default=1.0, doc="Multiplies `x`."),
        Attr(name="shift", type="float", default=0.0, doc="Added to `scale * x`."),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_exp_backward",
        name="exp_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("gain", "real"), Scalar("offset", "real")),
        cost=23,
        body=Body(
            (
                Let("y_grad", Load(0), "real"),
                Let("x", Load(1), "real"),
                Let(
                    "part",
                    Call("select", (
                        Call("not_equal", (Local("y_grad"), Number(0.0, "real"))),
                        Call("multiply", (
                            Local("y_grad"),
                            Call("exp", (
                                Choose(
                                    "gain_is_1_and_offset_is_0",
                                    Local("x"),
                                    Call("add", (
                                        Call("multiply", (Local("gain"), Local("x"))), Local("offset"),
                                    )),
                                ),
                            )),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (
                Call("add", (
                    Choose("gain_is_1_and_offset_is_0", Local("part"), Number(0.0, "real")),
                    Choose(
                        "gain_is_1_and_offset_is_0",
                        Number(0.0, "real"),
                        Call("multiply", (Local("part"), Local("gain"))),
                    ),
                )),
            ),
            flags=("gain_is_1_and_offset_is_0",),
        ),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, base: Any, scale: Any, shift: Any, out_quant: Any) -> Any:
    gain = helpers.log(base) * scale
    offset = helpers.log(base) * shift
    scope.broadcast(x=x, y_grad=y_grad)
    scope.output("x_grad", out_quant)

    # the gradient of x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("y_grad", _each), scope.at("x", _each)],
        stores=[scope.at("x_grad", _each)],
        scalars=[
            gain if not (gain == 1 and offset == 0) else 0, offset if not (gain == 1 and offset == 0) else 0,
        ],
        flags=[gain == 1 and offset == 0],
    )
    return scope.result("x_grad")
