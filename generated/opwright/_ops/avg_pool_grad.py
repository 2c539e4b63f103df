# Generated from pooling/avg_pool_grad.yaml by templates/op.py.j2. Do not edit.
"""AvgPoolGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, NestHints, ReductionHints, ScaledSum, TableHints, WindowHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AvgPoolGrad",
    function="avg_pool_grad",
    family="pooling",
    doc=(
        "The gradient of AvgPool, for an input of this `shape`. Each window shares its `g` among its real "
        "cells."
    ),
    inputs=(
        Tensor("shape", "index", dims=(Dim(("R",)),)),
        Tensor("g", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
    ),
    outputs=(Tensor("dx", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),),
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
        Attr(
            name="data_format",
            type="string",
            default="NCHW",
            choices=("NCHW", "NHWC", "NCW", "NWC", "NCDHW", "NDHWC"),
            doc="Channels first or last.",
        ),
        Attr(
            name="count_include_pad",
            type="bool",
            default=False,
            doc="Count padding in the divisor, but not what ceil_mode adds.",
        ),
    ),
    layout={"g": "data_format", "dx": "data_format"},
    formula=(
        "share[p] = 1 / (span(p) if count_include_pad else cells(p))\n"
        "dx[n, c, s] = sum(g[n, c, p] * share[p] for p in P if s in window(p))"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"shape": [1, 1, 2, 3], "g": [[[[4, 8]]]], "ksize": (2,), "dx": [[[[1, 3, 2], [1, 3, 2]]]]},
        {
            "shape": [1, 3, 1], "g": [[[2], [3]]], "ksize": (2,), "strides": (2,), "padding": "SAME",
            "data_format": "NWC", "dx": [[[1], [1], [3]]],
        },
    ),
    gradient=Gradient("AvgPool", ("shape(x)", "grad(y)"), ("grad(x)",), when="not global_pooling"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="avg_pool_grad",
        name="avg_pool_grad_share",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=6,
        body=Body(
            (
                Let("span", Load(0), "int32"),
                Let("cells", Load(1), "int32"),
                Let(
                    "share",
                    Call("divide", (
                        Number(1.0, "real"),
                        Convert(Choose("count_include_pad", Local("span"), Local("cells")), "real"),
                    )),
                    "real",
                ),
            ),
            (Local("share"),),
            types=("real", "int32"),
            flags=("count_include_pad",),
        ),
    ),
    Stage(
        package="opwright",
        module="avg_pool_grad",
        name="avg_pool_grad_dx",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
    ),
]


def plan(
    scope: Scope, shape: Any, g: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any,
    ceil_mode: Any, data_format: Any, count_include_pad: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    [R] = scope.bind("shape", shape)
    [N, C, P] = scope.bind("g", g, layout=data_format)
    sizes = helpers.read(planner, shape)
    last = data_format[-1] == "C"
    fits = R == g.ndim and min(sizes) >= 0 and sizes[0] == N and sizes[-1 if last else 1] == C
    if not fits:
        helpers.fail(
            f"shape is {sizes}, but must have the rank, batch and channels of g, whose shape is {g.shape}",
        )
    S = scope.define_group("S", sizes[1:-1] if last else sizes[2:])
    P = scope.window(
        "S", "P", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    scope.output("dx", out_quant, layout=data_format)

    # share[p] = 1 / (span(p) if count_include_pad else cells(p))
    scope.temporary("share", ["real"], "P")
    _p = scope.indices("P")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["int32"]],
        outer=[_p],
        loads=[
            scope.at("_span", _p) if count_include_pad else scope.unused("_span"),
            scope.at("_cells", _p) if not count_include_pad else scope.unused("_cells"),
        ],
        stores=[scope.at("share", _p)],
        flags=[count_include_pad],
    )

    # dx[n, c, s] = sum(g[n, c, p] * share[p] for p in P if s in window(p))
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    _p, _s_tap = scope.windows(_s, inverse=True)
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n, _c, _s],
        inner=[_s_tap],
        loads=[scope.at("g", _n, _c, _p), scope.at("share", _p)],
        stores=[scope.at("dx", _n, _c, _s)],
    )
    return scope.result("dx")


def reference(
    shape: Any, g: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, ceil_mode: Any,
    data_format: Any, count_include_pad: Any,
) -> Any:
    from .._references.pools import pool_windows, shared_among_cells

    return shared_among_cells(
        pool_windows(shape.tolist(), ksize, strides, padding, pads, dilations, ceil_mode, data_format),
        g,
        count_include_pad,
    )


def gradient_holds(
    ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, ceil_mode: Any, data_format: Any,
    count_include_pad: Any, global_pooling: Any,
) -> Any:
    return not global_pooling
