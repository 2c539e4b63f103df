# Generated from arithmetic/clip_grad.yaml by templates/op.py.j2. Do not edit.
"""ClipGradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ClipGradBackward",
    function="_clip_grad_backward",
    family="arithmetic",
    doc="The gradients of ClipGrad's inputs, derived from its equations.",
    inputs=(
        Tensor("g", "T"), Tensor("x", "T"), Tensor("low", "T", optional=True),
        Tensor("high", "T", optional=True), Tensor("dx_grad", "Grad0"), Tensor("dlow_grad", "Grad1"),
        Tensor("dhigh_grad", "Grad2"),
    ),
    outputs=(Tensor("g_grad", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={"dx_grad": "dx", "dlow_grad": "dlow", "dhigh_grad": "dhigh", "g_grad": "g"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_clip_grad_backward",
        name="clip_grad_backward_g_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("has_low", "int64"), Scalar("has_high", "int64")),
        cost=17,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("low", Load(1), "real"),
                Let(
                    "is_raised",
                    Call("select", (
                        Call("not_equal", (Local("has_low"), Number(0, "int64"))),
                        Convert(Call("less", (Local("x"), Local("low"))), "int64"),
                        Local("has_low"),
                    )),
                    "int64",
                ),
                Let("part", Call("not_equal", (Local("is_raised"), Number(0, "int64"))), "mask"),
                Let("high", Load(2), "real"),
                Let(
                    "is_lowered",
                    Call("select", (
                        Call("not_equal", (Local("has_high"), Number(0, "int64"))),
                        Convert(
                            Call("greater", (
                                Call("select", (Local("part"), Local("low"), Local("x"))), Local("high"),
                            )),
                            "int64",
                        ),
                        Local("has_high"),
                    )),
                    "int64",
                ),
                Let("part_2", Call("not_equal", (Local("is_lowered"), Number(0, "int64"))), "mask"),
                Let("dhigh_grad", Load(3), "real"),
                Let("dlow_grad", Load(4), "real"),
                Let("dx_grad", Load(5), "real"),
            ),
            (
                Call("add", (
                    Call("add", (
                        Call("select", (Local("part_2"), Local("dhigh_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Call("both", (Local("part"), Call("logical_not", (Local("part_2"),)))),
                            Local("dlow_grad"),
                            Number(0.0, "real"),
                        )),
                    )),
                    Call("select", (
                        Call("either", (Local("part"), Local("part_2"))),
                        Number(0.0, "real"),
                        Local("dx_grad"),
                    )),
                )),
            ),
        ),
    ),
]


def plan(
    scope: Scope, g: Any, x: Any, low: Any, high: Any, dx_grad: Any, dlow_grad: Any, dhigh_grad: Any,
    out_quant: Any,
) -> Any:
    has_low = low is not None
    has_high = high is not None
    scope.broadcast(g=g, x=x, low=low, high=high, dx_grad=dx_grad, dlow_grad=dlow_grad, dhigh_grad=dhigh_grad)
    scope.output("g_grad", out_quant)

    # is_raised = has_low and x < low
    # is_lowered = has_high and (low if is_raised else x) > high
    # the gradient of g
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("x", _each), scope.at("low", _each), scope.at("high", _each),
            scope.at("dhigh_grad", _each), scope.at("dlow_grad", _each), scope.at("dx_grad", _each),
        ],
        stores=[scope.at("g_grad", _each)],
        scalars=[has_low, has_high],
    )
    return scope.result("g_grad")
