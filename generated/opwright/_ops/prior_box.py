# Generated from detection/prior_box.yaml by templates/op.py.j2. Do not edit.
"""PriorBox: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="PriorBox",
    function="prior_box",
    family="detection",
    doc=(
        "SSD's default boxes around each cell of a feature map, as fractions of the image. The result is [1, "
        "2, 4 * count]: (xmin, ymin, xmax, ymax) for each box, then four variances for each. Only the "
        "inputs' shapes matter."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("H",)), Dim(("W",)))),
        Tensor("image", "T", dims=(Dim(("M",)), Dim(("D",)), Dim(("Y",)), Dim(("X",)))),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("O",)), Dim(("R",)), Dim(("H", "W", "B", "K")))),),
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
    tables=(
        Tensor("reach", "real", dims=(Dim(("B",)), Dim(("K",)))),
        Tensor("spread", "real", dims=(Dim(("K",)),)),
    ),
    formula=(
        "corner[h, w, b, k] = ((w + offset) * across if k == 0 or k == 2 else (h + offset) * down) + "
        "reach[b, k]\n"
        "y[o, r, h, w, b, k] = (clip(corner[h, w, b, k], 0, 1) if clipped else corner[h, w, b, k]) if r == 0 "
        "else spread[k]"
    ),
    has_plan=True,
    examples=(
        {
            "x": [[[[0, 0]]]],
            "image": [[[[0]]]],
            "min_sizes": (4.0,),
            "image_size": (8, 16),
            "variances": (0.125,),
            "y": [
                [
                    [0.125, 0.25, 0.375, 0.75, 0.625, 0.25, 0.875, 0.75],
                    [0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125],
                ],
            ],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="prior_box",
        name="prior_box_y",
        schedules={"cpu": {"nest": NestHints()}},
        scalars=(Scalar("offset", "real"), Scalar("across", "real"), Scalar("down", "real")),
        cost=15,
        body=Body(
            (
                Let("r", Load(0), "int64"),
                Let("k", Load(1), "int64"),
                Let("w", Load(2), "int64"),
                Let("h", Load(3), "int64"),
                Let("reach", Load(4), "real"),
                Let(
                    "corner",
                    Call("add", (
                        Call("select", (
                            Call("either", (
                                Call("equal", (Local("k"), Number(0, "int64"))),
                                Call("equal", (Local("k"), Number(2, "int64"))),
                            )),
                            Call("multiply", (
                                Call("add", (Convert(Local("w"), "real"), Local("offset"))), Local("across"),
                            )),
                            Call("multiply", (
                                Call("add", (Convert(Local("h"), "real"), Local("offset"))), Local("down"),
                            )),
                        )),
                        Local("reach"),
                    )),
                    "real",
                ),
                Let("spread", Load(5), "real"),
            ),
            (
                Call("select", (
                    Call("equal", (Local("r"), Number(0, "int64"))),
                    Choose(
                        "clipped",
                        Call("minimum", (
                            Call("maximum", (Local("corner"), Number(0.0, "real"))), Number(1.0, "real"),
                        )),
                        Local("corner"),
                    ),
                    Local("spread"),
                )),
            ),
            flags=("clipped",),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, image: Any, min_sizes: Any, max_sizes: Any, aspect_ratios: Any, flip: Any,
    clipped: Any, variances: Any, image_size: Any, steps: Any, offset: Any, out_quant: Any,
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
    scope.output("y", out_quant)

    # y[o, r, h, w, b, k] = (clip(corner[h, w, b, k], 0, 1) if clipped else corner[h, w, b, k]) if r == 0 else
    #     spread[k]
    _o, _r, _h, _w, _b, _k = (
        scope.index("O"), scope.index("R"), scope.index("H"), scope.index("W"), scope.index("B"),
        scope.index("K"),
    )
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_o, _r, _h, _w, _b, _k],
        loads=[
            scope.position(_r), scope.position(_k), scope.position(_w), scope.position(_h),
            scope.at("reach", _b, _k), scope.at("spread", _k),
        ],
        stores=[scope.at("y", _o, _r, _h, _w, _b, _k)],
        scalars=[offset, across, down],
        flags=[clipped],
    )
    return scope.result("y")


def reference(
    x: Any, image: Any, min_sizes: Any, max_sizes: Any, aspect_ratios: Any, flip: Any, clipped: Any,
    variances: Any, image_size: Any, steps: Any, offset: Any,
) -> Any:
    import numpy as np

    from .._references.boxes import prior_boxes

    boxes = prior_boxes(
        x.shape[2:], image_size or image.shape[2:], min_sizes, max_sizes, aspect_ratios, flip, steps, offset,
    )
    return np.stack([
        np.clip(boxes, 0, 1) if clipped else boxes, np.resize(variances, boxes.shape),
    ]).reshape(1, 2, -1)
