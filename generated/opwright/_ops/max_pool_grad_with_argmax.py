# Generated from pooling/max_pool_grad_with_argmax.yaml by templates/op.py.j2. Do not edit.
"""MaxPoolGradWithArgmax: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ScatterHints
from opwright_runtime._ir.signature import Attr, Dim, Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MaxPoolGradWithArgmax",
    function="max_pool_grad_with_argmax",
    family="pooling",
    doc=(
        "The gradient of MaxPoolWithArgmax. It adds each `g` at its place within its image. Only the shape "
        "of `x` matters."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("g", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
        Tensor("argmax", "index", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
    ),
    outputs=(Tensor("dx", "T", dims=(Dim(("N",)), Dim(("J",)))),),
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
    ),
    formula="dx[n, j] = sum(g[n, c, p] for c in C for p in P if argmax[n, c, p] == j)",
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]],
            "g": [[[[1, 2], [3, 4]]]],
            "argmax": [[[[1, 5], [7, 7]]]],
            "ksize": (2,),
            "dx": [[[[0, 1, 0], [0, 0, 2], [0, 7, 0]]]],
        },
    ),
    gradient=Gradient(
        "MaxPoolWithArgmax", ("x", "grad(y)", "indices"), ("grad(x)",), when="not include_batch",
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="max_pool_grad_with_argmax",
        name="max_pool_grad_with_argmax_dx_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0.0, "real"),)),
    ),
    Stage(
        package="opwright",
        module="max_pool_grad_with_argmax",
        name="max_pool_grad_with_argmax_dx",
        schedules={
            "cpu": {
                "scatter": ScatterHints(places=0, values=1, length=0, stride=1), "nest": NestHints(passes=1),
            },
            "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("dx_length", "int64"), Scalar("dx_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("dx (indexed by argmax)",),
    ),
]


def plan(
    scope: Scope, x: Any, g: Any, argmax: Any, ksize: Any, strides: Any, padding: Any, pads: Any,
    dilations: Any, ceil_mode: Any, out_quant: Any,
) -> Any:
    [N, C, S] = scope.bind("x", x)
    P = scope.window(
        "S", "P", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    [N, C, P] = scope.bind("g", g)
    [N, C, P] = scope.bind("argmax", argmax)
    J = scope.define_axis("J", C * helpers.prod(S))
    _dx_shape = x.shape
    scope.output("dx", out_quant, dense=True)

    # dx[n, j] = sum(g[n, c, p] for c in C for p in P if argmax[n, c, p] == j)
    scope.accumulator("dx", ["T"], folds=True)
    _n, _j = scope.index("N"), scope.index("J")
    scope.compute(_STAGES[0], types=[["real"]], outer=[_n, _j], stores=[scope.at("dx", _n, _j)])

    # dx[n, j] = sum(g[n, c, p] for c in C for p in P if argmax[n, c, p] == j)
    _n, _c, _p = scope.index("N"), scope.index("C"), scope.indices("P")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n],
        inner=[_c, _p],
        loads=[scope.at("argmax", _n, _c, _p), scope.at("g", _n, _c, _p)],
        stores=[scope.at("dx", _n, None, depends=(0,))],
        scalars=[scope.extent("dx", 1), scope.stride("dx", 1)],
    )
    scope.settle("dx")
    return scope.result("dx", _dx_shape)


def reference(
    x: Any, g: Any, argmax: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any,
    ceil_mode: Any,
) -> Any:
    import math

    from .._references.pools import added_at

    rows = len(g), math.prod(g.shape[1:])
    return added_at(argmax.reshape(rows), g.reshape(rows), math.prod(x.shape[1:])).reshape(x.shape)


def gradient_holds(
    ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, ceil_mode: Any, index_dtype: Any,
    include_batch: Any,
) -> Any:
    return not include_batch
