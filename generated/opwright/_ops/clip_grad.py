# Generated from arithmetic/clip_grad.yaml by templates/op.py.j2. Do not edit.
"""ClipGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ClipGrad",
    function="clip_grad",
    family="arithmetic",
    doc="The gradients of Clip, in the shape of its result. At a bound, `x` gets it.",
    inputs=(
        Tensor("g", "T"), Tensor("x", "T"), Tensor("low", "T", optional=True),
        Tensor("high", "T", optional=True),
    ),
    outputs=(Tensor("dx", "T"), Tensor("dlow", "T"), Tensor("dhigh", "T")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula=(
        "is_raised = has_low and x < low\n"
        "is_lowered = has_high and (low if is_raised else x) > high\n"
        "dx = 0 if is_raised or is_lowered else g\n"
        "dlow = g if is_raised and not is_lowered else 0\n"
        "dhigh = g if is_lowered else 0"
    ),
    has_plan=True,
    examples=(
        {
            "g": [1, 2, 3, 4], "x": [-2, 0, 1, 3], "low": 0, "high": 1, "dx": [0, 2, 3, 0],
            "dlow": [1, 0, 0, 0], "dhigh": [0, 0, 0, 4],
        },
    ),
    gradient=Gradient("Clip", ("grad(y)", "x", "low", "high"), ("grad(x)", "grad(low)", "grad(high)")),
)

_STAGES = [
    Stage(
        package="opwright",
        module="clip_grad",
        name="clip_grad_dhigh",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("has_low", "int64"), Scalar("has_high", "int64")),
        cost=15,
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
                Let("g", Load(3), "real"),
            ),
            (
                Call("select", (
                    Call("either", (Local("part"), Local("part_2"))), Number(0.0, "real"), Local("g"),
                )),
                Call("select", (
                    Call("both", (Local("part"), Call("logical_not", (Local("part_2"),)))),
                    Local("g"),
                    Number(0.0, "real"),
                )),
                Call("select", (Local("part_2"), Local("g"), Number(0.0, "real"))),
            ),
        ),
    ),
]


def plan(scope: Scope, g: Any, x: Any, low: Any, high: Any, out_quant: Any) -> Any:
    has_low = low is not None
    has_high = high is not None
    scope.broadcast(g=g, x=x, low=low, high=high)
    scope.output("dx", out_quant)
    scope.output("dlow", out_quant)
    scope.output("dhigh", out_quant)

    # is_raised = has_low and x < low
    # is_lowered = has_high and (low if is_raised else x) > high
    # dx = 0 if is_raised or is_lowered else g
    # dlow = g if is_raised and not is_lowered else 0
    # dhigh = g if is_lowered else 0
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("low", _each), scope.at("high", _each), scope.at("g", _each)],
        stores=[scope.at("dx", _each), scope.at("dlow", _each), scope.at("dhigh", _each)],
        scalars=[has_low, has_high],
    )
    return scope.result("dx"), scope.result("dlow"), scope.result("dhigh")


def reference(g: Any, x: Any, low: Any, high: Any) -> Any:
    import numpy as np

    bottom = -np.inf if low is None else low
    under = x < bottom
    above = np.where(under, bottom, x) > (np.inf if high is None else high)
    return np.where(under | above, 0, g), np.where(under & ~above, g, 0), np.where(above, g, 0)
