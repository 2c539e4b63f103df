# Generated from reduction/reduce_l2.yaml by templates/op.py.j2. Do not edit.
"""ReduceL2Backward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReduceL2Backward",
    function="_reduce_l2_backward",
    family="reduction",
    doc="The gradients of ReduceL2's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True),)),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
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
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x"},
    saved=("usual", "shrunk", "grown"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_reduce_l2_backward",
        name="reduce_l2_backward_usual",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_reduce_l2_backward",
        name="reduce_l2_backward_shrunk",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("largest_square", "real"), Scalar("shrink", "real"), Scalar("least_square", "real"),
            Scalar("grow", "real"),
        ),
        cost=10,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_reduce_l2_backward",
        name="reduce_l2_backward_grown",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("largest_square", "real"), Scalar("shrink", "real"), Scalar("least_square", "real"),
            Scalar("grow", "real"),
        ),
        cost=7,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_reduce_l2_backward",
        name="reduce_l2_backward_usual_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("largest_square", "real"), Scalar("shrink", "real"), Scalar("least_square", "real"),
            Scalar("grow", "real"),
        ),
        cost=38,
    ),
    Stage(
        package="opwright",
        module="_reduce_l2_backward",
        name="reduce_l2_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("largest_square", "real"), Scalar("shrink", "real"), Scalar("least_square", "real"),
            Scalar("grow", "real"),
        ),
        cost=30,
        body=Body(
            (
                Let("grown_grad", Load(0), "real"),
                Let("x", Load(1), "real"),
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
                Let("shrunk_grad", Load(2), "real"),
                Let(
                    "part",
                    Call("greater", (Call("absolute", (Local("x"),)), Number(10000000.0, "real"))),
                    "mask",
                ),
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
                Let("usual_grad", Load(3), "real"),
            ),
            (
                Call("add", (
                    Call("add", (
                        Call("select", (
                            Call("not_equal", (Local("grown_grad"), Number(0.0, "real"))),
                            Call("multiply", (
                                Call("multiply", (
                                    Local("grown_grad"),
                                    Call("multiply", (
                                        Number(2.0, "real"), Call("multiply", (Local("x"), Local("grow_2"))),
                                    )),
                                )),
                                Local("grow_2"),
                            )),
                            Number(0.0, "real"),
                        )),
                        Call("select", (
                            Call("not_equal", (Local("shrunk_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Local("part"),
                                Call("multiply", (
                                    Call("multiply", (
                                        Local("shrunk_grad"),
                                        Call("multiply", (
                                            Number(2.0, "real"),
                                            Call("select", (
                                                Local("part"),
                                                Call("multiply", (Local("x"), Local("shrink_2"))),
                                                Number(0.0, "real"),
                                            )),
                                        )),
                                    )),
                                    Local("shrink_2"),
                                )),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    Call("select", (
                        Call("not_equal", (Local("usual_grad"), Number(0.0, "real"))),
                        Call("multiply", (
                            Local("usual_grad"), Call("multiply", (Number(2.0, "real"), Local("x"))),
                        )),
                        Number(0.0, "real"),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, axes: Any, keep_dims: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    # usual[b] = sum(x[b, k] ** 2 for k in K)
    scope.temporary("usual", ["T"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_b], inner=[_k], loads=[scope.at("x", _b, _k)],
        stores=[scope.at("usual", _b)],
    )

    # shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
    scope.temporary("shrunk", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k)],
        stores=[scope.at("shrunk", _b)],
        scalars=[
            scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )

    # grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
    scope.temporary("grown", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k)],
        stores=[scope.at("grown", _b)],
        scalars=[
            scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )

    # unit[b] = rescale(usual[b])
    # the gradient through grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
    # the gradient through shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
    # the gradient through usual[b] = sum(x[b, k] ** 2 for k in K)
    scope.temporary("grown_grad", ["real"], "B")
    scope.temporary("shrunk_grad", ["real"], "B")
    scope.temporary("usual_grad", ["real"], "B")
    _b = scope.indices("B")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_b],
        loads=[scope.at("usual", _b), scope.at("shrunk", _b), scope.at("grown", _b), scope.at("y_grad", _b)],
        stores=[scope.at("grown_grad", _b), scope.at("shrunk_grad", _b), scope.at("usual_grad", _b)],
        scalars=[
            scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )

    # the gradient of x
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_b, _k],
        loads=[
            scope.at("grown_grad", _b), scope.at("x", _b, _k), scope.at("shrunk_grad", _b),
            scope.at("usual_grad", _b),
        ],
        stores=[scope.at("x_grad", _b, _k)],
        scalars=[
            scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )
    return scope.result("x_grad")
