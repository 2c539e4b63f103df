# Generated from contraction/conv2d_filter_grad.yaml by templates/op.py.j2. Do not edit.
"""Conv2dFilterGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Reduced
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Conv2dFilterGrad",
    function="conv2d_filter_grad",
    family="contraction",
    doc=(
        "The gradient of Conv2d for filters of the spatial sizes `ksize`, from the gradient `dy` of its "
        "result."
    ),
    inputs=(
        Tensor("dy", "T", dims=(Dim(("N",)), Dim(("G", "M")), Dim(("P",), group=True))),
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
    ),
    outputs=(Tensor("dw", "T", dims=(Dim(("G", "M")), Dim(("C",)), Dim(("K",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="ksize",
            type="int_list",
            min=1,
            doc="The filters' size: one number, or one for each spatial axis.",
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
        Attr(
            name="group",
            type="int",
            default=1,
            min=1,
            doc="The channels form this many groups, which do not mix.",
        ),
        Attr(
            name="data_format",
            type="string",
            default="NCHW",
            choices=("NCHW", "NHWC"),
            doc="The order of the axes of `x` and `dy`.",
        ),
        Attr(
            name="w_format",
            type="string",
            default="OIHW",
            choices=("OIHW", "OHWI", "HWIO", "IHWO"),
            doc="The order of the axes of `dw`.",
        ),
    ),
    layout={"x": "data_format", "dy": "data_format", "dw": "w_format"},
    formula=(
        "dw[g, m, c, k] = sum(dy[n, g, m, p] * padded(x[n, g, c, step * p + gap * k - before], 0) for n in N "
        "for p in P)"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"dy": [[[[1, 10]]]], "x": [[[[1, 2, 3], [4, 5, 6]]]], "ksize": (2,), "dw": [[[[21, 32], [54, 65]]]]},
        {
            "dy": [[[1, 10]]], "x": [[[1, 2, 3, 4]]], "ksize": (3,), "strides": (2,), "padding": "SAME",
            "dw": [[[31, 42, 3]]],
        },
        {
            "dy": [[[1, 10]]], "x": [[[1, 2, 3]]], "ksize": (2,), "dilations": (2,), "pads": (1, 0),
            "dw": [[[10, 32]]],
        },
        {
            "dy": [[[[3, 4]]]], "x": [[[[1, 2]]]], "ksize": (1,), "group": 2, "data_format": "NHWC",
            "w_format": "OHWI", "dw": [[[[3]]], [[[8]]]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="conv2d_filter_grad",
        name="conv2d_filter_grad_dw",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        body=Body(
            (
                Let("dy", Load(0), "real"),
                Let("x", Load(1), "real"),
                Let("dw_sum", Reduced("sum", Call("multiply", (Local("dy"), Local("x")))), "real"),
            ),
            (Local("dw_sum"),),
        ),
    ),
]


def plan(
    scope: Scope, dy: Any, x: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any,
    group: Any, data_format: Any, w_format: Any, out_quant: Any,
) -> Any:
    ceil_mode = False
    G = scope.define_axis("G", group)
    [N, G, M, P] = scope.bind("dy", dy, layout=data_format)
    [N, G, C, S] = scope.bind("x", x, layout=data_format)
    rank = x.ndim - 2
    first = 2 if data_format == "NCHW" else 1
    if len(ksize) not in [1, rank]:
        helpers.fail(f"ksize is {ksize}, but x has {rank} spatial axes")
    K = scope.define_group("K", [*ksize] * rank if len(ksize) == 1 else ksize)
    P = scope.window(
        "S", "P", size="K", gives=True, strides=strides, padding=padding, pads=pads, dilations=dilations,
        ceil_mode=ceil_mode,
    )
    step, gap = [
        helpers.ints([*v] * rank if len(v) == 1 else v if len(v) == rank else v[first:first + rank])
        for v in [strides, dilations]
    ]
    before = helpers.ints(
        helpers.transposed_window(P, K, strides, dilations, padding, pads, [0], S, data_format)[1][::2],
    )
    scope.output("dw", out_quant, layout=w_format)

    # dw[g, m, c, k] = sum(dy[n, g, m, p] * padded(x[n, g, c, step * p + gap * k - before], 0) for n in N for
    #     p in P)
    _g, _m, _c, _k, _n, _p = (
        scope.index("G"), scope.index("M"), scope.index("C"), scope.indices("K"), scope.index("N"),
        scope.indices("P"),
    )
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_g, _m, _c, _k],
        inner=[_n, _p],
        loads=[
            scope.at("dy", _n, _g, _m, _p),
            scope.at_copy("x", _n, _g, _c, step * _p + gap * _k - before, outside=0),
        ],
        stores=[scope.at("dw", _g, _m, _c, _k)],
    )
    return scope.result("dw")


def reference(
    dy: Any, x: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, group: Any,
    data_format: Any, w_format: Any,
) -> Any:
    from .._references.products import filter_gradient

    return filter_gradient(dy, x, ksize, strides, padding, pads, dilations, group, data_format, w_format)
