# Generated from detection/non_max_suppression.yaml by templates/op.py.j2. Do not edit.
"""NonMaxSuppression: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="NonMaxSuppression",
    function="non_max_suppression",
    family="detection",
    doc=(
        "For each image and class, take boxes from the best score down and drop those that overlap one "
        "already taken. The result has a row (image, class, box) for each survivor."
    ),
    inputs=(
        Tensor("boxes", "T", dims=(Dim(("N",)), Dim(("A",)), Dim((4,)))),
        Tensor("scores", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("A",)))),
    ),
    outputs=(Tensor("selected", "int64"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="max_per_class",
            type="int",
            default=None,
            min=0,
            doc="How many boxes survive at most; None is no limit.",
        ),
        Attr(
            name="iou_threshold",
            type="float",
            default=0.5,
            min=0,
            max=1,
            doc="A box is dropped if its IoU is above this.",
        ),
        Attr(name="score_threshold", type="float", default=None, doc="Only scores above this count."),
        Attr(
            name="centered",
            type="bool",
            default=False,
            doc="Boxes are a centre and a size, not two opposite corners.",
        ),
    ),
    kind="algorithm",
    formula="non_max_suppression",
    examples=(
        {
            "boxes": [[[0, 0, 2, 2], [0, 0, 2, 3], [5, 5, 4, 4]]],
            "scores": [[[0.5, 0.75, 0.25]]],
            "selected": [[0, 0, 1], [0, 0, 2]],
        },
    ),
)


def plan(
    scope: Scope, boxes: Any, scores: Any, max_per_class: Any, iou_threshold: Any, score_threshold: Any,
    centered: Any, out_quant: Any,
) -> Any:
    [N, A] = scope.bind("boxes", boxes)
    [N, C, A] = scope.bind("scores", scores)
    # The work is done by shared kernels: see opwright/_cpu/_non_max_suppression.py.
    return scope.algorithm(
        "non_max_suppression", A=A, C=C, N=N, boxes=boxes, centered=centered, iou_threshold=iou_threshold,
        max_per_class=max_per_class, out_quant=out_quant, score_threshold=score_threshold, scores=scores,
    )


def reference(
    boxes: Any, scores: Any, max_per_class: Any, iou_threshold: Any, score_threshold: Any, centered: Any,
) -> Any:
    from .._references.boxes import suppressed

    return suppressed(boxes, scores, max_per_class, iou_threshold, score_threshold, centered)
