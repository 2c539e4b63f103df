# Generated from pooling/lp_pool.yaml by templates/op.py.j2. Do not edit.
"""LpPoolBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints, WindowHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LpPoolBackward",
    function="_lp_pool_backward",
    family="pooling",
    doc="The gradients of LpPool's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("Q",), group=True))),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="ksize", type="int_list", min=1, doc="The window's size."),
        Attr(
            name="strides", type="int_list", default=(1,), min=1, doc="The step from one window to the next.",
        ),
        Attr(
            name="padding",
            type="string",
            default="CALCULATED",
            choices=("CALCULATED", "VALID", "SAME", "SAME_LOWER"),
            ignore_case=True,
            doc="CALCULATED uses pads and ceil_mode; the others ignore them.",
        ),
        Attr(
            name="pads",
            type="int_list",
            default=(0,),
            min=0,
            doc="Padding before and after each spatial axis.",
        ),
        Attr(
            name="dilations", type="int_list", default=(1,), min=1, doc="The step between a window's cells.",
        ),
        Attr(name="ceil_mode", type="bool", default=False, doc="Round the number of windows up."),
        Attr(name="p", type="int", default=2, min=1, doc="The order of the norm."),
        Attr(
            name="data_format",
            type="string",
            default="NCHW",
            choices=("NCHW", "NHWC", "NCW", "NWC", "NCDHW", "NDHWC"),
            doc="Channels first or last.",
        ),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    layout={"x_grad": "data_format", "y_grad": "data_format", "x": "data_format"},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x"},
    saved=("peak", "total"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_lp_pool_backward",
        name="lp_pool_backward_peak",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("max", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
    ),
    Stage(
        package="opwright",
        module="_lp_pool_backward",
        name="lp_pool_backward_unit",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("largest_square", "real"), Scalar("shrink", "real"), Scalar("least_square", "real"),
            Scalar("grow", "real"),
        ),
        cost=9,
        body=Body(
            (
                Let("peak", Load(0), "real"),
                Let("part", Call("multiply", (Local("peak"), Local("peak"))), "real"),
                Let(
                    "unit",
                    Choose(
                        "p_is_2",
                        Call("select", (
                            Call("greater", (Local("part"), Local("largest_square"))),
                            Local("shrink"),
                            Call("select", (
                                Call("less", (Local("part"), Local("least_square"))),
                                Local("grow"),
                                Number(1.0, "real"),
                            )),
                        )),
                        Call("select", (
                            Call("both", (
                                Call("less", (Number(0.0, "real"), Local("peak"))),
                                Call("less", (Local("peak"), Number(float("inf"), "real"))),
                            )),
                            Local("peak"),
                            Number(1.0, "real"),
                        )),
                    ),
                    "real",
                ),
            ),
            (Local("unit"),),
            flags=("p_is_2",),
        ),
    ),
    Stage(
        package="opwright",
        module="_lp_pool_backward",
        name="lp_pool_backward_total",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("p", "int64"),),
        cost=70,
    ),
    Stage(
        package="opwright",
        module="_lp_pool_backward",
        name="lp_pool_backward_total_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("p", "int64"),),
        cost=97,
        body=Body(
            (
                Let("total", Load(0), "real"),
                Let("part", Call("not_equal", (Local("total"), Number(0.0, "real"))), "mask"),
                Let("y_grad", Load(1), "real"),
                Let("unit", Load(2), "real"),
                Let("part_2", Call("divide", (Number(1.0, "real"), Convert(Local("p"), "real"))), "real"),
                Let(
                    "total_grad",
                    Call("add", (
                        Choose(
                            "p_is_2",
                            Call("select", (
                                Local("part"),
                                Call("divide", (
                                    Call("multiply", (
                                        Number(0.5, "real"), Call("divide", (Local("y_grad"), Local("unit"))),
                                    )),
                                    Call("sqrt", (Local("total"),)),
                                )),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        ),
                        Choose(
                            "p_is_2",
                            Number(0.0, "real"),
                            Call("select", (
                                Local("part"),
                                Call("multiply", (
                                    Call("multiply", (Local("y_grad"), Local("unit"))),
                                    Call("select", (
                                        Call("not_equal", (Local("part_2"), Number(0.0, "real"))),
                                        Call("multiply", (
                                            Local("part_2"),
                                            Call("power", (
                                                Local("total"),
                                                Call("subtract", (Local("part_2"), Number(1.0, "real"))),
                                            )),
                                        )),
                                        Number(0.0, "real"),
                                    )),
                                )),
                                Number(0.0, "real"),
                            )),
                        ),
                    )),
                    "real",
                ),
            ),
            (Local("total_grad"),),
            flags=("p_is_2",),
        ),
    ),
    Stage(
        package="opwright",
        module="_lp_pool_backward",
        name="lp_pool_backward_x_grad_windows",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("p", "int64"),),
        cost=101,
    ),
    Stage(
        package="opwright",
        module="_lp_pool_backward",
        name="lp_pool_backward_peak_winner",
        schedules={
            "cpu": {
                "window": WindowHints((0,), has_winners=True),
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("argmax", type=0)),
                    splits=True,
                    winners=(-1, 6),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2,))},
        },
        scalars=(Scalar("p", "int64"),),
        cost=202,
    ),
    Stage(
        package="opwright",
        module="_lp_pool_backward",
        name="lp_pool_backward_x_grad",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=11,
    ),
]


def plan(
    scope: Scope, x: Any, y_grad: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any,
    ceil_mode: Any, p: Any, data_format: Any, out_quant: Any,
) -> Any:
    [N, C, S] = scope.bind("x", x, layout=data_format)
    Q = scope.window(
        "S", "Q", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    scope.bind("y_grad", y_grad, layout=data_format)
    scope.output("x_grad", out_quant, layout=data_format)

    # peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
    scope.temporary("peak", ["T"], "N", "C", "Q", in_order=True)
    _n, _c, _q = scope.index("N"), scope.index("C"), scope.indices("Q")
    _s, _s_tap = scope.windows(_q)
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _c, _q],
        inner=[_s_tap],
        loads=[scope.at("x", _n, _c, _s)],
        stores=[scope.at("peak", _n, _c, _q)],
    )

    # unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else peak[n, c, q] if 0 < peak[n, c, q] < inf else
    #     1
    scope.temporary("unit", ["real"], "N", "C", "Q")
    _n, _c, _q = scope.index("N"), scope.index("C"), scope.indices("Q")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n, _c, _q],
        loads=[scope.at("peak", _n, _c, _q)],
        stores=[scope.at("unit", _n, _c, _q)],
        scalars=[
            scope.power_of_two(100) if p == 2 else 0,
            scope.power_of_two(-70) if p == 2 else 0,
            scope.power_of_two(-100) if p == 2 else 0,
            scope.power_of_two(90) if p == 2 else 0,
        ],
        flags=[p == 2],
    )

    # total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] / unit[n, c, q]) **
    #     p for s in window(q))
    scope.temporary("total", ["real"], "N", "C", "Q", in_order=True)
    _n, _c, _q = scope.index("N"), scope.index("C"), scope.indices("Q")
    _s, _s_tap = scope.windows(_q)
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_n, _c, _q],
        inner=[_s_tap],
        loads=[scope.at("x", _n, _c, _s), scope.at("unit", _n, _c, _q)],
        stores=[scope.at("total", _n, _c, _q)],
        scalars=[p if p != 2 else 0],
        flags=[p == 2],
    )

    # the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c,
    #     s] / unit[n, c, q]) ** p for s in window(q))
    scope.temporary("total_grad", ["real"], "N", "C", "Q")
    _n, _c, _q = scope.index("N"), scope.index("C"), scope.indices("Q")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_n, _c, _q],
        loads=[scope.at("total", _n, _c, _q), scope.at("y_grad", _n, _c, _q), scope.at("unit", _n, _c, _q)],
        stores=[scope.at("total_grad", _n, _c, _q)],
        scalars=[p if p != 2 else 0],
        flags=[p == 2],
    )

    # the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c,
    #     s] / unit[n, c, q]) ** p for s in window(q))
    scope.temporary("x_grad_windows", ["real"], "N", "C", "S")
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    _q, _s_tap = scope.windows(_s, inverse=True)
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_n, _c, _s],
        inner=[_s_tap],
        loads=[scope.at("total_grad", _n, _c, _q), scope.at("x", _n, _c, _s), scope.at("unit", _n, _c, _q)],
        stores=[scope.at("x_grad_windows", _n, _c, _s)],
        scalars=[p if p != 2 else 0],
        flags=[p == 2],
    )

    # the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c,
    #     s] / unit[n, c, q]) ** p for s in window(q))
    # the gradient through unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else peak[n, c, q] if 0 <
    #     peak[n, c, q] < inf else 1
    # the gradient through peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
    scope.temporary("peak_grad", ["real"], "N", "C", "Q")
    scope.temporary("peak_winner", ["int64"], "N", "C", "Q")
    _n, _c, _q = scope.index("N"), scope.index("C"), scope.indices("Q")
    _s, _s_tap = scope.windows(_q)
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_n, _c, _q],
        inner=[_s_tap],
        loads=[
            scope.at("total_grad", _n, _c, _q),
            scope.at("x", _n, _c, _s),
            scope.at("unit", _n, _c, _q),
            scope.at("y_grad", _n, _c, _q),
            scope.at("total", _n, _c, _q),
            scope.at("peak", _n, _c, _q) if p != 2 else scope.unused("peak"),
            scope.position(_s),
        ],
        stores=[scope.at("peak_grad", _n, _c, _q), scope.at("peak_winner", _n, _c, _q)],
        scalars=[p if p != 2 else 0],
        flags=[p == 2],
    )

    # the gradient through peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
    # the gradient of x
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    _q, _s_tap = scope.windows(_s, inverse=True)
    scope.compute(
        _STAGES[6],
        types=[["real"]],
        outer=[_n, _c, _s],
        inner=[_s_tap],
        loads=[
            scope.at("peak_grad", _n, _c, _q),
            scope.position(_s),
            scope.at("peak_winner", _n, _c, _q),
            scope.at("x", _n, _c, _s),
            scope.at("x_grad_windows", _n, _c, _s),
        ],
        stores=[scope.at("x_grad", _n, _c, _s)],
    )
    return scope.result("x_grad")
