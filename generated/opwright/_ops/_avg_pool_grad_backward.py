# Generated from pooling/avg_pool_grad.yaml by templates/op.py.j2. Do not edit.
"""AvgPoolGradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints, WindowHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AvgPoolGradBackward",
    function="_avg_pool_grad_backward",
    family="pooling",
    doc="The gradients of AvgPoolGrad's inputs, derived from its equations.",
    inputs=(
        Tensor("shape", "index", dims=(Dim(("R",)),)),
        Tensor("g", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
        Tensor("dx_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
    ),
    outputs=(Tensor("g_grad", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),),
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
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    layout={"g_grad": "data_format", "dx_grad": "data_format", "g": "data_format"},
    has_plan=True,
    sums=True,
    subjects={"dx_grad": "dx", "g_grad": "g"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_avg_pool_grad_backward",
        name="avg_pool_grad_backward_share",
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
        module="_avg_pool_grad_backward",
        name="avg_pool_grad_backward_g_grad",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
    ),
]


def plan(
    scope: Scope, shape: Any, g: Any, dx_grad: Any, ksize: Any, strides: Any, padding: Any, pads: Any,
    dilations: Any, ceil_mode: Any, data_format: Any, count_include_pad: Any, out_quant: Any,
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
    scope.bind("dx_grad", dx_grad, layout=data_format)
    scope.output("g_grad", out_quant, layout=data_format)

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

    # the gradient through dx[n, c, s] = sum(g[n, c, p] * share[p] for p in P if s in window(p))
    # the gradient of g
    _n, _c, _p = scope.index("N"), scope.index("C"), scope.indices("P")
    _s, _s_tap = scope.windows(_p)
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n, _c, _p],
        inner=[_s_tap],
        loads=[scope.at("dx_grad", _n, _c, _s), scope.at("share", _p)],
        stores=[scope.at("g_grad", _n, _c, _p)],
    )
    return scope.result("g_grad")
