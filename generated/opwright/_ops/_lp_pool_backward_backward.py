# Generated from pooling/lp_pool.yaml by templates/op.py.j2. Do not edit.
"""LpPoolBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints, WindowHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LpPoolBackwardBackward",
    function="_lp_pool_backward_backward",
    family="pooling",
    doc="The gradients of LpPoolBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("Q",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("Q",), group=True))),
    ),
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
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    layout={
        "x_grad_grad": "data_format", "y_grad_grad": "data_format", "x_grad_": "data_format",
        "x": "data_format", "y_grad": "data_format",
    },
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "x_grad_": "x", "y_grad_grad": "y_grad"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_lp_pool_backward_backward",
        name="lp_pool_backward_backward_unit_grad_windows",
        schedules={
            "cpu": {
                "window": WindowHints((0,), has_winners=True),
                "nest": NestHints(
                    passes=5,
                    reductions=(
                        ReductionHints("max", type=0), ReductionHints("argmax", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                    ),
                    kept=2,
                    winners=(-1, 2, -1, -1, -1, -1),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2, 1, 1, 1, 1))},
        },
        scalars=(
            Scalar("largest_square", "real"), Scalar("shrink", "real"), Scalar("least_square", "real"),
            Scalar("grow", "real"), Scalar("p", "int64"),
        ),
        cost=485,
    ),
    Stage(
        package="opwright",
        module="_lp_pool_backward_backward",
        name="lp_pool_backward_backward_x_grad_windows",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("p", "int64"),),
        cost=195,
    ),
    Stage(
        package="opwright",
        module="_lp_pool_backward_backward",
        name="lp_pool_backward_backward_total_grad_grad_windows",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("p", "int64"),),
        cost=109,
    ),
    Stage(
        package="opwright",
        module="_lp_pool_backward_backward",
        name="lp_pool_backward_backward_x_grad_windows_2",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("p", "int64"),),
        cost=119,
    ),
    Stage(
        package="opwright",
        module="_lp_pool_backward_backward",
        name="lp_pool_backward_backward_total_grad",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                    splits=True,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2,))},
        },
        scalars=(Scalar("p", "int64"),),
        cost=429,
    ),
    Stage(
        package="opwright",
        module="_lp_pool_backward_backward",
        name="lp_pool_backward_backward_x_grad_windows_3",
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
        module="_lp_pool_backward_backward",
        name="lp_pool_backward_backward_peak_winner",
        schedules={
            "cpu": {
                "window": WindowHints((0,), has_winners=True),
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("argmax", type=0)),
                    splits=True,
                    winners=(-1, 10),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2,))},
        },
        scalars=(Scalar("p", "int64"),),
        cost=264,
    ),
    Stage(
        package="opwright",
        module="_lp_pool_backward_backward",
        name="lp_pool_backward_backward_x_grad",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=13,
    ),
    Stage(
        package="opwright",
        module="_lp_pool_backward_backward",
        name="lp_pool_backward_backward_y_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("p", "int64"),),
        cost=180,
        body=Body(
            (
                Let("unit_grad_grad", Load(0), "real"),
                Let("part", Call("not_equal", (Local("unit_grad_grad"), Number(0.0, "real"))), "mask"),
                Let("unit", Load(1), "real"),
                Let("total", Load(2), "real"),
                Let("part_2", Call("sqrt", (Local("total"),)), "real"),
                Let("part_3", Call("divide", (Number(1.0, "real"), Convert(Local("p"), "real"))), "real"),
                Let("total_grad_grad", Load(3), "real"),
                Let("part_4", Call("not_equal", (Local("total_grad_grad"), Number(0.0, "real"))), "mask"),
                Let("part_5", Call("not_equal", (Local("total"), Number(0.0, "real"))), "mask"),
            ),
            (
                Call("add", (
                    Call("add", (
                        Call("add", (
                            Call("select", (
                                Local("part"),
                                Choose(
                                    "p_is_2",
                                    Call("multiply", (
                                        Call("divide", (
                                            Call("negative", (Local("unit_grad_grad"),)), Local("unit"),
                                        )),
                                        Call("divide", (Local("part_2"), Local("unit"))),
                                    )),
                                    Number(0.0, "real"),
                                ),
                                Number(0.0, "real"),
                            )),
                            Call("select", (
                                Local("part"),
                                Choose(
                                    "p_is_2",
                                    Number(0.0, "real"),
                                    Call("multiply", (
                                        Local("unit_grad_grad"),
                                        Call("power", (Local("total"), Local("part_3"))),
                                    )),
                                ),
                                Number(0.0, "real"),
                            )),
                        )),
                        Call("select", (
                            Local("part_4"),
                            Choose(
                                "p_is_2",
                                Call("select", (
                                    Local("part_5"),
                                    Call("divide", (
                                        Call("multiply", (
                                            Call("divide", (Local("total_grad_grad"), Local("part_2"))),
                                            Number(0.5, "real"),
                                        )),
                                        Local("unit"),
                                    )),
                                    Number(0.0, "real"),
                                )),
                                Number(0.0, "real"),
                            ),
                            Number(0.0, "real"),
                        )),
                    )),
                    Call("select", (
                        Local("part_4"),
                        Choose(
                            "p_is_2",
                            Number(0.0, "real"),
                            Call("select", (
                                Local("part_5"),
                                Call("multiply", (
                                    Call("multiply", (
                                        Local("total_grad_grad"),
                                        Call("select", (
                                            Call("not_equal", (Local("part_3"), Number(0.0, "real"))),
                                            Call("multiply", (
                                                Local("part_3"),
                                                Call("power", (
                                                    Local("total"),
                                                    Call("subtract", (Local("part_3"), Number(1.0, "real"))),
                                                )),
                                            )),
                                            Number(0.0, "real"),
                                        )),
                                    )),
                                    Local("unit"),
                                )),
                                Number(0.0, "real"),
                            )),
                        ),
                        Number(0.0, "real"),
                    )),
                )),
            ),
            flags=("p_is_2",),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, y_grad: Any, x_grad_grad: Any, ksize: Any, strides: Any, padding: Any, pads: Any,
    dilations: Any, ceil_mode: Any, p: Any, data_format: Any, out_quant: Any,
) -> Any:
    [N, C, S] = scope.bind("x", x, layout=data_format)
    Q = scope.window(
        "S", "Q", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    scope.bind("y_grad", y_grad, layout=data_format)
    scope.bind("x_grad_grad", x_grad_grad, layout=data_format)
    scope.output("x_grad_", out_quant, layout=data_format)
    scope.output("y_grad_grad", out_quant, layout=data_format)

    # peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
    # unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else peak[n, c, q] if 0 < peak[n, c, q] < inf else
    #     1
    # total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] / unit[n, c, q]) **
    #     p for s in window(q))
    # the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c,
    #     s] / unit[n, c, q]) ** p for s in window(q))
    # the gradient through unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else peak[n, c, q] if 0 <
    #     peak[n, c, q] < inf else 1
    # the gradient through peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
    # the gradient through the gradient through peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
    # the gradient through the gradient through unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else
    #     peak[n, c, q] if 0 < peak[n, c, q] < inf else 1
    # the gradient through the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p ==
    #     2 else abs(x[n, c, s] / unit[n, c, q]) ** p for s in window(q))
    scope.temporary("peak", ["T"], "N", "C", "Q")
    scope.temporary("unit", ["real"], "N", "C", "Q")
    scope.temporary("total", ["real"], "N", "C", "Q")
    scope.temporary("total_grad", ["real"], "N", "C", "Q")
    scope.temporary("unit_grad_grad", ["real"], "N", "C", "Q")
    scope.temporary("unit_grad_windows_", ["real"], "N", "C", "Q")
    _n, _c, _q = scope.index("N"), scope.index("C"), scope.indices("Q")
    _s, _s_tap = scope.windows(_q)
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _c, _q],
        inner=[_s_tap],
        loads=[
            scope.at("x", _n, _c, _s), scope.at("y_grad", _n, _c, _q), scope.position(_s),
            scope.at("x_grad_grad", _n, _c, _s),
        ],
        stores=[
            scope.at("peak", _n, _c, _q),
            scope.at("unit", _n, _c, _q),
            scope.at("total", _n, _c, _q),
            scope.at("total_grad", _n, _c, _q),
            scope.at("unit_grad_grad", _n, _c, _q),
            scope.at("unit_grad_windows_", _n, _c, _q),
        ],
        scalars=[
            scope.power_of_two(100) if p == 2 else 0,
            scope.power_of_two(-70) if p == 2 else 0,
            scope.power_of_two(-100) if p == 2 else 0,
            scope.power_of_two(90) if p == 2 else 0,
            p if p != 2 else 0,
        ],
        flags=[p == 2],
    )

    # the gradient through the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p ==
    #     2 else abs(x[n, c, s] / unit[n, c, q]) ** p for s in window(q))
    scope.temporary("x_grad_windows__", ["real"], "N", "C", "S")
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    _q, _s_tap = scope.windows(_s, inverse=True)
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n, _c, _s],
        inner=[_s_tap],
        loads=[
            scope.at("unit_grad_grad", _n, _c, _q),
            scope.at("total_grad", _n, _c, _q),
            scope.at("x", _n, _c, _s),
            scope.at("unit", _n, _c, _q),
        ],
        stores=[scope.at("x_grad_windows__", _n, _c, _s)],
        scalars=[p if p != 2 else 0],
        flags=[p == 2],
    )

    # the gradient through the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p ==
    #     2 else abs(x[n, c, s] / unit[n, c, q]) ** p for s in window(q))
    scope.temporary("total_grad_grad_windows", ["real"], "N", "C", "Q")
    _n, _c, _q = scope.index("N"), scope.index("C"), scope.indices("Q")
    _s, _s_tap = scope.windows(_q)
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_n, _c, _q],
        inner=[_s_tap],
        loads=[
            scope.at("unit_grad_grad", _n, _c, _q),
            scope.at("total_grad", _n, _c, _q),
            scope.at("x", _n, _c, _s),
            scope.at("unit", _n, _c, _q),
        ],
        stores=[scope.at("total_grad_grad_windows", _n, _c, _q)],
        scalars=[p if p != 2 else 0],
        flags=[p == 2],
    )

    # the gradient through the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p ==
    #     2 else abs(x[n, c, s] / unit[n, c, q]) ** p for s in window(q))
    scope.temporary("x_grad_windows___", ["real"], "N", "C", "S")
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    _q, _s_tap = scope.windows(_s, inverse=True)
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_n, _c, _s],
        inner=[_s_tap],
        loads=[
            scope.at("total_grad", _n, _c, _q),
            scope.at("x_grad_grad", _n, _c, _s),
            scope.at("unit", _n, _c, _q),
            scope.at("x", _n, _c, _s) if p != 2 else scope.unused("x"),
        ],
        stores=[scope.at("x_grad_windows___", _n, _c, _s)],
        scalars=[p if p != 2 else 0],
        flags=[p == 2],
    )

    # the gradient through the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p ==
    #     2 else abs(x[n, c, s] / unit[n, c, q]) ** p for s in window(q))
    # the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c,
    #     s] / unit[n, c, q]) ** p for s in window(q))
    scope.temporary("unit_grad_windows__", ["real"], "N", "C", "Q")
    scope.temporary("total_grad_grad", ["real"], "N", "C", "Q")
    scope.temporary("total_grad_", ["real"], "N", "C", "Q")
    _n, _c, _q = scope.index("N"), scope.index("C"), scope.indices("Q")
    _s, _s_tap = scope.windows(_q)
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_n, _c, _q],
        inner=[_s_tap],
        loads=[
            scope.at("total_grad", _n, _c, _q),
            scope.at("x_grad_grad", _n, _c, _s),
            scope.at("x", _n, _c, _s),
            scope.at("unit", _n, _c, _q),
            scope.at("total_grad_grad_windows", _n, _c, _q),
            scope.at("unit_grad_grad", _n, _c, _q),
            scope.at("total", _n, _c, _q),
            scope.at("y_grad", _n, _c, _q),
        ],
        stores=[
            scope.at("unit_grad_windows__", _n, _c, _q),
            scope.at("total_grad_grad", _n, _c, _q),
            scope.at("total_grad_", _n, _c, _q),
        ],
        scalars=[p if p != 2 else 0],
        flags=[p == 2],
    )

    # the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c,
    #     s] / unit[n, c, q]) ** p for s in window(q))
    scope.temporary("x_grad_windows____", ["real"], "N", "C", "S")
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    _q, _s_tap = scope.windows(_s, inverse=True)
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_n, _c, _s],
        inner=[_s_tap],
        loads=[scope.at("total_grad_", _n, _c, _q), scope.at("x", _n, _c, _s), scope.at("unit", _n, _c, _q)],
        stores=[scope.at("x_grad_windows____", _n, _c, _s)],
        scalars=[p if p != 2 else 0],
        flags=[p == 2],
    )

    # the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c,
    #     s] / unit[n, c, q]) ** p for s in window(q))
    # the gradient through unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else peak[n, c, q] if 0 <
    #     peak[n, c, q] < inf else 1
    # the gradient through peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
    scope.temporary("peak_grad_", ["real"], "N", "C", "Q")
    scope.temporary("peak_winner_", ["int64"], "N", "C", "Q")
    _n, _c, _q = scope.index("N"), scope.index("C"), scope.indices("Q")
    _s, _s_tap = scope.windows(_q)
    scope.compute(
        _STAGES[6],
        types=[["real"]],
        outer=[_n, _c, _q],
        inner=[_s_tap],
        loads=[
            scope.at("total_grad_", _n, _c, _q),
            scope.at("x", _n, _c, _s),
            scope.at("unit", _n, _c, _q),
            scope.at("unit_grad_grad", _n, _c, _q),
            scope.at("y_grad", _n, _c, _q),
            scope.at("total", _n, _c, _q),
            scope.at("unit_grad_windows_", _n, _c, _q),
            scope.at("unit_grad_windows__", _n, _c, _q),
            scope.at("total_grad_grad", _n, _c, _q),
            scope.at("peak", _n, _c, _q) if p != 2 else scope.unused("peak"),
            scope.position(_s),
        ],
        stores=[scope.at("peak_grad_", _n, _c, _q), scope.at("peak_winner_", _n, _c, _q)],
        scalars=[p if p != 2 else 0],
        flags=[p == 2],
    )

    # the gradient through peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
    # the gradient of x
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    _q, _s_tap = scope.windows(_s, inverse=True)
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_n, _c, _s],
        inner=[_s_tap],
        loads=[
            scope.at("peak_grad_", _n, _c, _q),
            scope.position(_s),
            scope.at("peak_winner_", _n, _c, _q),
            scope.at("x", _n, _c, _s),
            scope.at("x_grad_windows__", _n, _c, _s),
            scope.at("x_grad_windows___", _n, _c, _s),
            scope.at("x_grad_windows____", _n, _c, _s),
        ],
        stores=[scope.at("x_grad_", _n, _c, _s)],
    )

    # the gradient of y_grad
    _n, _c, _q = scope.index("N"), scope.index("C"), scope.indices("Q")
    scope.compute(
        _STAGES[8],
        types=[["real"]],
        outer=[_n, _c, _q],
        loads=[
            scope.at("unit_grad_grad", _n, _c, _q),
            scope.at("unit", _n, _c, _q),
            scope.at("total", _n, _c, _q),
            scope.at("total_grad_grad", _n, _c, _q),
        ],
        stores=[scope.at("y_grad_grad", _n, _c, _q)],
        scalars=[p if p != 2 else 0],
        flags=[p == 2],
    )
    return scope.result("x_grad_"), scope.result("y_grad_grad")
