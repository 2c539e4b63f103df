# Generated from normalization/lrn.yaml by templates/op.py.j2. Do not edit.
"""LRNBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints, WindowHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LRNBackwardBackward",
    function="_lrn_backward_backward",
    family="normalization",
    doc="The gradients of LRNBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("S",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("P",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("S",), group=True))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("S",), group=True))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("P",), group=True))),
    ),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="size", type="int", default=5, min=1, doc="The window's whole width, not its radius."),
        Attr(name="alpha", type="float", default=0.0001, doc="Multiplies the mean of the squares."),
        Attr(name="beta", type="float", default=0.75, doc="The exponent."),
        Attr(name="bias", type="float", default=1.0, doc="Added before the exponent applies."),
        Attr(
            name="axis",
            type="int_list",
            default=(1,),
            doc=(
                "The channels. With several axes the window spans each, and `alpha` is divided by all its "
                "cells."
            ),
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "x_grad_": "x", "y_grad_grad": "y_grad"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_lrn_backward_backward",
        name="lrn_backward_backward_energy_sum_grad",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("bias", "real"), Scalar("weight", "real"), Scalar("beta", "real")),
        cost=187,
    ),
    Stage(
        package="opwright",
        module="_lrn_backward_backward",
        name="lrn_backward_backward_x_grad_windows",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=5,
    ),
    Stage(
        package="opwright",
        module="_lrn_backward_backward",
        name="lrn_backward_backward_energy_sum_grad_2",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("weight", "real"), Scalar("beta", "real")),
        cost=466,
    ),
    Stage(
        package="opwright",
        module="_lrn_backward_backward",
        name="lrn_backward_backward_x_grad",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=8,
    ),
    Stage(
        package="opwright",
        module="_lrn_backward_backward",
        name="lrn_backward_backward_y_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("beta", "real"),),
        cost=183,
        body=Body(
            (
                Let("energy_grad_grad", Load(0), "real"),
                Let("energy", Load(1), "real"),
                Let("root", Load(2), "real"),
                Let("part", Call("sqrt", (Local("root"),)), "real"),
                Let(
                    "part_2",
                    Choose(
                        "beta_is_0_75",
                        Call("multiply", (Local("root"), Local("part"))),
                        Choose("beta_is_0_5", Local("root"), Call("power", (Local("energy"), Local("beta")))),
                    ),
                    "real",
                ),
                Let("x", Load(3), "real"),
                Let("part_3", Call("divide", (Local("x"), Local("part_2"))), "real"),
                Let("root_grad_grad", Load(4), "real"),
                Let(
                    "part_4",
                    Call("add", (
                        Call("add", (
                            Choose(
                                "beta_is_0_75",
                                Call("multiply", (Local("root_grad_grad"), Local("part"))),
                                Number(0.0, "real"),
                            ),
                            Choose(
                                "beta_is_0_75",
                                Call("multiply", (
                                    Call("multiply", (
                                        Call("divide", (Local("root_grad_grad"), Local("part"))),
                                        Number(0.5, "real"),
                                    )),
                                    Local("root"),
                                )),
                                Number(0.0, "real"),
                            ),
                        )),
                        Choose(
                            "beta_is_0_75",
                            Number(0.0, "real"),
                            Choose("beta_is_0_5", Local("root_grad_grad"), Number(0.0, "real")),
                        ),
                    )),
                    "real",
                ),
                Let("x_grad_grad", Load(5), "real"),
            ),
            (
                Call("add", (
                    Call("add", (
                        Call("select", (
                            Call("not_equal", (Local("energy_grad_grad"), Number(0.0, "real"))),
                            Choose(
                                "beta_is_0_75",
                                Number(0.0, "real"),
                                Choose(
                                    "beta_is_0_5",
                                    Number(0.0, "real"),
                                    Call("select", (
                                        Call("not_equal", (Local("energy"), Number(0.0, "real"))),
                                        Call("multiply", (
                                            Call("divide", (
                                                Call("negative", (
                                                    Call("multiply", (
                                                        Local("energy_grad_grad"),
                                                        Call("select", (
                                                            Call("not_equal", (
                                                                Local("beta"), Number(0.0, "real"),
                                                            )),
                                                            Call("multiply", (
                                                                Local("beta"),
                                                                Call("power", (
                                                                    Local("energy"),
                                                                    Call("subtract", (
                                                                        Local("beta"), Number(1.0, "real"),
                                                                    )),
                                                                )),
                                                            )),
                                                            Number(0.0, "real"),
                                                        )),
                                                    )),
                                                )),
                                                Local("part_2"),
                                            )),
                                            Local("part_3"),
                                        )),
                                        Number(0.0, "real"),
                                    )),
                                ),
                            ),
                            Number(0.0, "real"),
                        )),
                        Call("select", (
                            Call("not_equal", (Local("root_grad_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Call("not_equal", (Local("part_4"), Number(0.0, "real"))),
                                Call("multiply", (
                                    Call("divide", (Call("negative", (Local("part_4"),)), Local("part_2"))),
                                    Local("part_3"),
                                )),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    Call("divide", (Local("x_grad_grad"), Local("part_2"))),
                )),
            ),
            flags=("beta_is_0_5", "beta_is_0_75"),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, y_grad: Any, x_grad_grad: Any, size: Any, alpha: Any, beta: Any, bias: Any,
    axis: Any, out_quant: Any,
) -> Any:
    strides = (1,)
    padding = "CALCULATED"
    pads = (0,)
    dilations = (1,)
    ceil_mode = False
    S = scope.pick("S", "x", x, axis, "axis")
    [B, S] = scope.bind("x", x)
    ksize = size
    pads = [(size - 1) // 2, size // 2] * len(axis)
    P = scope.window(
        "S", "P", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    weight = alpha / size ** len(axis)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
    # root[b, p] = sqrt(energy[b, p])
    # the gradient through root[b, p] = sqrt(energy[b, p])
    # the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
    scope.temporary("energy", ["real"], "B", "P")
    scope.temporary("root", ["real"], "B", "P")
    scope.temporary("root_grad", ["real"], "B", "P")
    scope.temporary("energy_grad", ["real"], "B", "P")
    scope.temporary("energy_sum_grad", ["real"], "B", "P")
    _b, _p = scope.indices("B"), scope.indices("P")
    _s, _s_tap = scope.windows(_p)
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _p],
        inner=[_s_tap],
        loads=[scope.at("x", _b, _s), scope.at("y_grad", _b, _p), scope.at("x", _b, _p)],
        stores=[
            scope.at("energy", _b, _p), scope.at("root", _b, _p), scope.at("root_grad", _b, _p),
            scope.at("energy_grad", _b, _p), scope.at("energy_sum_grad", _b, _p),
        ],
        scalars=[bias, weight, beta if beta != 0.75 and beta != 0.5 else 0],
        flags=[beta == 0.5 if beta != 0.75 else False, beta == 0.75],
    )

    # the gradient through the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in
    #     window(p))
    scope.temporary("x_grad_windows_", ["real"], "B", "S")
    _b, _s = scope.indices("B"), scope.indices("S")
    _p, _s_tap = scope.windows(_s, inverse=True)
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b, _s],
        inner=[_s_tap],
        loads=[scope.at("energy_sum_grad", _b, _p), scope.at("x_grad_grad", _b, _s)],
        stores=[scope.at("x_grad_windows_", _b, _s)],
    )

    # the gradient through the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in
    #     window(p))
    # the gradient through the gradient through root[b, p] = sqrt(energy[b, p])
    # the gradient through root[b, p] = sqrt(energy[b, p])
    # the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
    scope.temporary("energy_grad_grad", ["real"], "B", "P")
    scope.temporary("x_grad_terms_", ["real"], "B", "P")
    scope.temporary("root_grad_grad", ["real"], "B", "P")
    scope.temporary("x_grad_terms__", ["real"], "B", "P")
    scope.temporary("energy_sum_grad_", ["real"], "B", "P")
    _b, _p = scope.indices("B"), scope.indices("P")
    _s, _s_tap = scope.windows(_p)
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b, _p],
        inner=[_s_tap],
        loads=[
            scope.at("energy_sum_grad", _b, _p),
            scope.at("x_grad_grad", _b, _s),
            scope.at("x", _b, _s),
            scope.at("energy_grad", _b, _p),
            scope.at("energy", _b, _p),
            scope.at("root", _b, _p),
            scope.at("y_grad", _b, _p),
            scope.at("root_grad", _b, _p),
            scope.at("x", _b, _p),
            scope.at_copy("x_grad_grad", _b, _p, outside=0),
        ],
        stores=[
            scope.at("energy_grad_grad", _b, _p), scope.at("x_grad_terms_", _b, _p),
            scope.at("root_grad_grad", _b, _p), scope.at("x_grad_terms__", _b, _p),
            scope.at("energy_sum_grad_", _b, _p),
        ],
        scalars=[weight, beta if beta != 0.75 and beta != 0.5 else 0],
        flags=[beta == 0.5 if beta != 0.75 else False, beta == 0.75],
    )

    # the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
    # the gradient of x
    _b, _s = scope.indices("B"), scope.indices("S")
    _p, _s_tap = scope.windows(_s, inverse=True)
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_b, _s],
        inner=[_s_tap],
        loads=[
            scope.at("energy_sum_grad_", _b, _p),
            scope.at("x", _b, _s),
            scope.at("x_grad_windows_", _b, _s),
            scope.at_copy("x_grad_terms_", _b, _s, outside=0),
            scope.at_copy("x_grad_terms__", _b, _s, outside=0),
        ],
        stores=[scope.at("x_grad_", _b, _s)],
    )

    # the gradient of y_grad
    _b, _p = scope.indices("B"), scope.indices("P")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_b, _p],
        loads=[
            scope.at("energy_grad_grad", _b, _p),
            scope.at("energy", _b, _p) if beta != 0.75 and beta != 0.5 else scope.unused("energy"),
            scope.at("root", _b, _p),
            scope.at("x", _b, _p),
            scope.at("root_grad_grad", _b, _p),
            scope.at_copy("x_grad_grad", _b, _p, outside=0),
        ],
        stores=[scope.at("y_grad_grad", _b, _p)],
        scalars=[beta if beta != 0.75 and beta != 0.5 else 0],
        flags=[beta == 0.5 if beta != 0.75 else False, beta == 0.75],
    )
    return scope.result("x_grad_"), scope.result("y_grad_grad")
