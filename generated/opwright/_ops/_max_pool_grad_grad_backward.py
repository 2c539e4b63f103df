# Generated from pooling/max_pool_grad_grad.yaml by templates/op.py.j2. Do not edit.
"""MaxPoolGradGradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, WindowHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MaxPoolGradGradBackward",
    function="_max_pool_grad_grad_backward",
    family="pooling",
    doc="The gradients of MaxPoolGradGrad's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("y", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
        Tensor("g", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("dy_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
    ),
    outputs=(Tensor("g_grad", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),),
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
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    layout={
        "g_grad": "data_format", "dy_grad": "data_format", "x": "data_format", "y": "data_format",
        "g": "data_format",
    },
    has_plan=True,
    subjects={"dy_grad": "dy", "g_grad": "g"},
    saved=("winner",),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_max_pool_grad_grad_backward",
        name="max_pool_grad_grad_backward_winner",
        schedules={
            "cpu": {
                "window": WindowHints((0,), has_winners=True),
                "nest": NestHints(
                    passes=1, reductions=(ReductionHints("argmax", type=0),), splits=True, winners=(1,),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="_max_pool_grad_grad_backward",
        name="max_pool_grad_grad_backward_g_grad_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0.0, "real"),)),
    ),
    Stage(
        package="opwright",
        module="_max_pool_grad_grad_backward",
        name="max_pool_grad_grad_backward_g_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("g_length", "int64"), Scalar("g_grad_length", "int64"), Scalar("g_grad_stride", "int64"),
        ),
        scatters=True,
        target_strides=(2,),
        checks=("g (indexed by winner)", "g_grad (indexed by winner)"),
    ),
]


def plan(
    scope: Scope, x: Any, y: Any, g: Any, dy_grad: Any, ksize: Any, strides: Any, padding: Any, pads: Any,
    dilations: Any, ceil_mode: Any, data_format: Any, out_quant: Any,
) -> Any:
    [N, C, S] = scope.bind("x", x, layout=data_format)
    P = scope.window(
        "S", "P", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    [N, C, P] = scope.bind("y", y, layout=data_format)
    [N, C, S] = scope.bind("g", g, layout=data_format)
    scope.bind("dy_grad", dy_grad, layout=data_format)
    scope.output("g_grad", out_quant, layout=data_format)

    # winner[n, c, p] = argmax(x[n, c, s] for s in window(p))
    scope.temporary("winner", ["int64"], "N", "C", "P", in_order=True)
    _n, _c, _p = scope.index("N"), scope.index("C"), scope.indices("P")
    _s, _s_tap = scope.windows(_p)
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _c, _p],
        inner=[_s_tap],
        loads=[scope.at("x", _n, _c, _s), scope.position(_s)],
        stores=[scope.at("winner", _n, _c, _p)],
    )

    # the gradient of g
    scope.accumulator("g_grad", ["real"], folds=True)
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    scope.compute(_STAGES[1], types=[["real"]], outer=[_n, _c, _s], stores=[scope.at("g_grad", _n, _c, _s)])

    # the gradient of g
    _n, _c, _p = scope.index("N"), scope.index("C"), scope.indices("P")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_n, _c],
        inner=[_p],
        loads=[scope.at("winner", _n, _c, _p), scope.at("dy_grad", _n, _c, _p)],
        stores=[scope.at("g_grad", _n, _c, None, depends=(0,))],
        scalars=[scope.extent("g", 2), scope.extent("g_grad", 2), scope.stride("g_grad", 2)],
    )
    scope.settle("g_grad")
    return scope.result("g_grad")
