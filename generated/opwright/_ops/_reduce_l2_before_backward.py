# Generated from reduction/reduce_l2.yaml by templates/op.py.j2. Do not edit.
"""ReduceL2: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReduceL2",
    function="_reduce_l2_before_backward",
    family="reduction",
    doc="ReduceL2, with what its backward pass needs.",
    inputs=(Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True),)),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="axes",
            type="int_list",
            default=None,
            doc="The axes to reduce: all of them if `None`, and none if empty.",
        ),
        Attr(
            name="keep_dims",
            type="bool",
            default=False,
            doc="Leave the reduced axes in the shape with length 1.",
        ),
    ),
    has_plan=True,
    sums=True,
    saved=("usual", "shrunk", "grown"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_reduce_l2_before_backward",
        name="reduce_l2_before_backward_y",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0),
                    ),
                    splits=True,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(3,))},
        },
        scalars=(
            Scalar("largest_square", "real"), Scalar("shrink", "real"), Scalar("least_square", "real"),
            Scalar("grow", "real"),
        ),
        cost=41,
        body=Body(
            (
                Let(
                    "shrink_2",
                    Call("select", (
                        Call("greater", (Number(float("inf"), "real"), Local("largest_square"))),
                        Local("shrink"),
                        Call("select", (
                            Call("less", (Number(float("inf"), "real"), Local("least_square"))),
                            Local("grow"),
                            Number(1.0, "real"),
                        )),
                    )),
                    "real",
                ),
                Let(
                    "grow_2",
                    Call("select", (
                        Call("greater", (Number(0.0, "real"), Local("largest_square"))),
                        Local("shrink"),
                        Call("select", (
                            Call("less", (Number(0.0, "real"), Local("least_square"))),
                            Local("grow"),
                            Number(1.0, "real"),
                        )),
                    )),
                    "real",
                ),
                Let("x", Load(0), "real"),
                Let(
                    "part",
                    Call("select", (
                        Call("greater", (Call("absolute", (Local("x"),)), Number(10000000.0, "real"))),
                        Call("multiply", (Local("x"), Local("shrink_2"))),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
                Let("part_2", Call("multiply", (Local("x"), Local("grow_2"))), "real"),
                Let(
                    "unit",
                    Call("select", (
                        Call("greater", (Local("usual"), Local("largest_square"))),
                        Local("shrink"),
                        Call("select", (
                            Call("less", (Local("usual"), Local("least_square"))),
                            Local("grow"),
                            Number(1.0, "real"),
                        )),
                    )),
                    "real",
                ),
                Let("usual", Reduced("sum", Call("multiply", (Local("x"), Local("x")))), "real"),
                Let("shrunk", Reduced("sum", Call("multiply", (Local("part"), Local("part")))), "real"),
                Let("grown", Reduced("sum", Call("multiply", (Local("part_2"), Local("part_2")))), "real"),
            ),
            (
                Local("usual"),
                Local("shrunk"),
                Local("grown"),
                Call("divide", (
                    Call("sqrt", (
                        Call("select", (
                            Call("less", (Local("unit"), Number(1.0, "real"))),
                            Local("shrunk"),
                            Call("select", (
                                Call("greater", (Local("unit"), Number(1.0, "real"))),
                                Local("grown"),
                                Local("usual"),
                            )),
                        )),
                    )),
                    Local("unit"),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, axes: Any, keep_dims: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    _y_shape = helpers.reduced(x, axes, keep_dims)
    scope.output("y", out_quant, dense=True)

    # usual[b] = sum(x[b, k] ** 2 for k in K)
    # shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
    # grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
    # unit[b] = rescale(usual[b])
    # y[b] = sqrt(shrunk[b] if unit[b] < 1 else grown[b] if unit[b] > 1 else usual[b]) / unit[b]
    scope.temporary("usual", ["T"], "B", in_order=True)
    scope.temporary("shrunk", ["real"], "B", in_order=True)
    scope.temporary("grown", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k)],
        stores=[scope.at("usual", _b), scope.at("shrunk", _b), scope.at("grown", _b), scope.at("y", _b)],
        scalars=[
            scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )
    return scope.result("y", _y_shape)
