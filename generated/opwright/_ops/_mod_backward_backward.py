# Generated from arithmetic/mod.yaml by templates/op.py.j2. Do not edit.
"""ModBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ModBackwardBackward",
    function="_mod_backward_backward",
    family="arithmetic",
    doc="The gradients of ModBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("a", "T"), Tensor("b", "T"), Tensor("y_grad", "Grad0"), Tensor("a_grad_grad", "Grad0_"),
        Tensor("b_grad_grad", "Grad1"),
    ),
    outputs=(Tensor("y_grad_grad", "Grad0"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    subjects={
        "y_grad": "y", "a_grad": "a", "b_grad": "b", "a_grad_grad": "a_grad", "b_grad_grad": "b_grad",
        "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_mod_backward_backward",
        name="mod_backward_backward_y_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=31,
        body=Body(
            (
                Let("b_grad_grad", Load(0), "real"), Let("a", Load(1), "T"), Let("b", Load(2), "T"),
                Let("a_grad_grad", Load(3), "real"),
            ),
            (
                Call("add", (
                    Call("multiply", (
                        Call("negative", (Local("b_grad_grad"),)),
                        Call("rint", (
                            Call("divide", (
                                Convert(
                                    Call("subtract", (Local("a"), Call("fmod", (Local("a"), Local("b"))))),
                                    "real",
                                ),
                                Convert(Local("b"), "real"),
                            )),
                        )),
                    )),
                    Local("a_grad_grad"),
                )),
            ),
            types=("real", "T"),
        ),
    ),
]


def plan(
    scope: Scope, a: Any, b: Any, y_grad: Any, a_grad_grad: Any, b_grad_grad: Any, out_quant: Any,
) -> Any:
    scope.broadcast(a=a, b=b, y_grad=y_grad, a_grad_grad=a_grad_grad, b_grad_grad=b_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # the gradient of y_grad
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_each],
        loads=[
            scope.at("b_grad_grad", _each), scope.at("a", _each), scope.at("b", _each),
            scope.at("a_grad_grad", _each),
        ],
        stores=[scope.at("y_grad_grad", _each)],
    )
    return scope.result("y_grad_grad")
