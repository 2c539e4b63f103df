# Generated from pooling/max_pool.yaml by templates/op.py.j2. Do not edit.
"""MaxPoolBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, WindowHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MaxPoolBackwardBackward",
    function="_max_pool_backward_backward",
    family="pooling",
    doc="The gradients of MaxPoolBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
    ),
    outputs=(Tensor("y_grad_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "int8", "uint8", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="ksize",
            type="int_list",
            default=None,
            min=1,
            doc="The window's size, which only `global_pooling` does without.",
        ),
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
            name="global_pooling",
            type="bool",
            default=False,
            doc="Pool each whole image, whatever the window.",
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    layout={
        "x_grad_grad": "data_format", "y_grad_grad": "data_format", "x": "data_format",
        "y_grad": "data_format",
    },
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "y_grad_grad": "y_grad"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_max_pool_backward_backward",
        name="max_pool_backward_backward_y_grad_grad",
        schedules={
            "cpu": {
                "window": WindowHints((0, 1), has_winners=True),
                "nest": NestHints(
                    passes=2,
                    reductions=(ReductionHints("argmax", type=1), ReductionHints("sum", type=0)),
                    winners=(1, -1),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1))},
        },
        cost=4,
    ),
]


def plan(
    scope: Scope, x: Any, y_grad: Any, x_grad_grad: Any, ksize: Any, strides: Any, padding: Any, pads: Any,
    dilations: Any, ceil_mode: Any, data_format: Any, global_pooling: Any, out_quant: Any,
) -> Any:
    [N, C, S] = scope.bind("x", x, layout=data_format)
    ksize = helpers.pool_size(S, ksize, global_pooling)
    strides, dilations, pads, padding = (
        ([1], [1], [0], "VALID") if global_pooling else (strides, dilations, pads, padding)
    )
    P = scope.window(
        "S", "P", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    scope.bind("y_grad", y_grad, layout=data_format)
    scope.bind("x_grad_grad", x_grad_grad, layout=data_format)
    scope.output("y_grad_grad", out_quant, layout=data_format)

    # the gradient through y[n, c, p] = max(x[n, c, s] for s in window(p))
    # the gradient through the gradient through y[n, c, p] = max(x[n, c, s] for s in window(p))
    # the gradient of y_grad
    _n, _c, _p = scope.index("N"), scope.index("C"), scope.indices("P")
    _s, _s_tap = scope.windows(_p)
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_n, _c, _p],
        inner=[_s_tap],
        loads=[scope.at("x", _n, _c, _s), scope.position(_s), scope.at("x_grad_grad", _n, _c, _s)],
        stores=[scope.at("y_grad_grad", _n, _c, _p)],
    )
    return scope.result("y_grad_grad")
