# Generated from detection/prior_box.yaml by templates/op.py.j2. Do not edit.
"""PriorBoxBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Number
from opwright_runtime._ir.hints import NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="PriorBoxBackwardBackward",
    function="_prior_box_backward_backward",
    family="detection",
    doc="The gradients of PriorBoxBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("H",)), Dim(("W",)))),
        Tensor("image", "T", dims=(Dim(("M",)), Dim(("D",)), Dim(("Y",)), Dim(("X",)))),
        Tensor("y_grad", "Grad0", dims=(Dim(("O",)), Dim(("R",)), Dim(("H", "W", "B", "K")))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("N",)), Dim(("C",)), Dim(("H",)), Dim(("W",)))),
    ),
    outputs=(Tensor("x_grad_", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("H",)), Dim(("W",)))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="min_sizes",
            type="float_list",
            above=0,
            doc="Each gives a square of this side, and a box for each aspect ratio.",
        ),
        Attr(
            name="max_sizes",
            type="float_list",
            default=(),
            above=0,
            doc="Each gives a square of side sqrt(min * max).",
        ),
        Attr(
            name="aspect_ratios", type="float_list", default=(), above=0, doc="Width over height, besides 1.",
        ),
        Attr(name="flip", type="bool", default=True, doc="Add the inverse of each aspect ratio."),
        Attr(name="clipped", type="bool", default=False, doc="Keep the boxes within the image."),
        Attr(name="variances", type="float_list", default=(0.1,), above=0, doc="One number or four."),
        Attr(
            name="image_size",
            type="int_list",
            default=None,
            min=1,
            doc="Height and width, if not those of `image`.",
        ),
        Attr(
            name="steps",
            type="float_list",
            default=None,
            above=0,
            doc="Pixels from cell to cell, down and across; by default the cells fill the image.",
        ),
        Attr(name="offset", type="float", default=0.5, doc="Where a box's centre lies within its cell."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    tables=(
        Tensor("reach", "real", dims=(Dim(("B",)), Dim(("K",)))),
        Tensor("spread", "real", dims=(Dim(("K",)),)),
    ),
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "x_grad_": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_prior_box_backward_backward",
        name="prior_box_backward_backward_x_grad",
        schedules={"cpu": {"nest": NestHints()}},
        body=Body((), (Number(0.0, "real"),)),
    ),
]


def plan(
    scope: Scope, x: Any, image: Any, y_grad: Any, x_grad_grad: Any, min_sizes: Any, max_sizes: Any,
    aspect_ratios: Any, flip: Any, clipped: Any, variances: Any, image_size: Any, steps: Any, offset: Any,
    out_quant: Any,
) -> Any:
    [N, C, H, W] = scope.bind("x", x)
    [M, D, Y, X] = scope.bind("image", image)
    if not len(min_sizes) > 0:
        helpers.fail("min_sizes is empty, but needs at least one size")
    if len(max_sizes) not in (0, len(min_sizes)):
        helpers.fail(f"max_sizes is {max_sizes}, but must be empty or match min_sizes, {min_sizes}")
    if len(variances) not in (1, 4):
        helpers.fail(f"variances is {variances}, but must hold 1 or 4 numbers")
    if not (image_size is None or len(image_size) in (1, 2)):
        helpers.fail(f"image_size is {image_size}, but must hold 1 or 2 numbers")
    if not (steps is None or len(steps) in (1, 2)):
        helpers.fail(f"steps is {steps}, but must hold 1 or 2 numbers")
    height = Y if image_size is None else image_size[0]
    width = X if image_size is None else image_size[-1]
    if not height * width > 0:
        helpers.fail(f"image has shape {image.shape}, but needs at least one pixel")
    down = 1 / max(H, 1) if steps is None else steps[0] / height
    across = 1 / max(W, 1) if steps is None else steps[-1] / width
    asked = [r for ratio in aspect_ratios for r in ([ratio, 1 / ratio] if flip else [ratio])]
    ratios = [
        r for i, r in enumerate(asked) if all([abs(r - earlier) >= 1e-06 for earlier in [1, *asked[:i]]])
    ]
    kinds = [
        [
            [side, 1],
            *[[helpers.sqrt(side * most), 1] for most in max_sizes[i:i + 1]],
            *[[side, r] for r in ratios],
        ]
        for i, side in enumerate(min_sizes)
    ]
    halves = [
        [side * helpers.sqrt(r) / 2 / width, side / helpers.sqrt(r) / 2 / height]
        for kind in kinds
        for side, r in kind
    ]
    reach = [[-dx, -dy, dx, dy] for dx, dy in halves]
    [B, K] = scope.bind("reach", reach)
    spread = [variances[k % len(variances)] for k in range(4)]
    [K] = scope.bind("spread", spread)
    O = scope.define_axis("O", 1)
    R = scope.define_axis("R", 2)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("x_grad_", out_quant)

    # the gradient of x
    _n, _c, _h, _w = scope.index("N"), scope.index("C"), scope.index("H"), scope.index("W")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_n, _c, _h, _w], stores=[scope.at("x_grad_", _n, _c, _h, _w)],
    )
    return scope.result("x_grad_")
