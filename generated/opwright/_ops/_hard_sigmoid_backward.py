# Generated from activation/hard_sigmoid.yaml by templates/op.py.j2. Do not edit.
"""HardSigmoidBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import MapBody, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="HardSigmoidBackward",
    function="_hard_sigmoid_backward",
    family="activation",
    doc="The gradients of HardSigmoid's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("x_grad", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "float32"),
    },
    attrs=(
        Attr(
            name="alpha", type="float", default=0.16666666666666666, doc="The slope. ONNX's default is 0.2.",
        ),
        Attr(name="beta", type="float", default=0.5, doc="The value at 0."),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_hard_sigmoid_backward",
        name="hard_sigmoid_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("alpha", "real"), Scalar("beta", "real")),
        cost=18,
        body=MapBody(
            (
                Let("x", Load(0), "real"),
                Let(
                    "part",
                    Call("add", (Call("multiply", (Local("alpha"), Local("x"))), Local("beta"))),
                    "real",
                ),
                Let("part_2", Call("maximum", (Local("part"), Number(0.0, "real"))), "real"),
                Let("y_grad", Load(1), "real"),
            ),
            Call(
                "select",
                (
                    Call(
                        "either",
                        (
                            Call("greater", (Number(1.0, "real"), Local("part_2"))),
                            Call(
                                "both",
                                (
                                    Call("equal", (Number(1.0, "real"), Local("part_2"))),
                                    Call("less", (Call("negative", (Local("alpha"),)), Number(0.0, "real"))),
                                ),
                            ),
                        ),
                    ),
                    Call(
                        "select",
                        (
                            Call(
                                "either",
                                (
                                    Call("greater", (Local("part"), Number(0.0, "real"))),
                                    Call(
                                        "both",
                                        (
                                            Call("equal", (Local("part"), Number(0.0, "real"))),
                                            Call("less", (Local("alpha"), Number(0.0, "real"))),
                                        ),
                                    ),
                                ),
                            ),
                            Call("multiply", (Local("y_grad"), Local("alpha"))),
                            Number(0.0, "real"),
                        ),
                    ),
                    Number(0.0, "real"),
                ),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, alpha: Any, beta: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x, y_grad=y_grad)
    scope.output("x_grad", out_quant)

    # the gradient of x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("y_grad", _each)],
        stores=[scope.at("x_grad", _each)],
        scalars=[alpha, beta],
    )
    return scope.result("x_grad")
