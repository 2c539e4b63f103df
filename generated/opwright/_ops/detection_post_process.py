# Generated from detection/detection_post_process.yaml by templates/op.py.j2. Do not edit.
"""DetectionPostProcess: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DetectionPostProcess",
    function="detection_post_process",
    family="detection",
    doc=(
        "TFLite's detection head. Decode (y, x, h, w) encodings against anchors, suppress overlapping boxes, "
        "and list the best as (ymin, xmin, ymax, xmax), with their classes, their scores and a count. Unused "
        "rows are zero."
    ),
    inputs=(
        Tensor(
            "encodings", "T", dims=(Dim(("N",)), Dim(("A",)), Dim(("E",))), domain=Domain(min=-40, max=40),
        ),
        Tensor("scores", "wide", dims=(Dim(("N",)), Dim(("A",)), Dim(("K",)))),
        Tensor("anchors", "wide", dims=(Dim(("A",)), Dim((4,)))),
    ),
    outputs=(
        Tensor("boxes", "float32"), Tensor("classes", "float32"), Tensor("confidences", "float32"),
        Tensor("count", "float32"),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "qint8", "quint8")},
    attrs=(
        Attr(
            name="num_classes",
            type="int",
            min=1,
            doc="The last columns of scores. Those before them are background.",
        ),
        Attr(name="max_detections", type="int", min=0, doc="How many boxes survive at most."),
        Attr(
            name="max_classes_per_detection",
            type="int",
            default=1,
            min=1,
            doc="How many classes each survivor lists, in fast suppression.",
        ),
        Attr(name="detections_per_class", type="int", default=100, min=1, doc="For regular suppression."),
        Attr(
            name="use_regular_nms",
            type="bool",
            default=False,
            doc="Suppress for each class, not once on each anchor's best score.",
        ),
        Attr(name="score_threshold", type="float", default=0.0, doc="Scores from this up count."),
        Attr(
            name="iou_threshold",
            type="float",
            default=0.5,
            min=0,
            max=1,
            doc="A box is dropped if its IoU is above this.",
        ),
        Attr(
            name="scales",
            type="float_list",
            default=(10.0, 10.0, 5.0, 5.0),
            above=0,
            doc="What y, x, h and w are divided by.",
        ),
    ),
    kind="algorithm",
    formula="detection_post_process",
    has_plan=True,
    examples=(
        {
            "encodings": [[[0, 0, 0, 0], [0, 0, 0, 0], [10, 0, 0, 0]]],
            "scores": [[[0, 0.5, 0.25], [0, 0.125, 0.75], [0, 0.25, 0]]],
            "anchors": [[1, 1, 2, 2], [1, 1, 2, 2], [4, 4, 2, 2]],
            "num_classes": 2,
            "max_detections": 3,
            "boxes": [[[0, 0, 2, 2], [5, 3, 7, 5], [0, 0, 0, 0]]],
            "classes": [[1, 0, 0]],
            "confidences": [[0.75, 0.25, 0]],
            "count": [2],
        },
    ),
)


def plan(
    scope: Scope, encodings: Any, scores: Any, anchors: Any, num_classes: Any, max_detections: Any,
    max_classes_per_detection: Any, detections_per_class: Any, use_regular_nms: Any, score_threshold: Any,
    iou_threshold: Any, scales: Any, out_quant: Any,
) -> Any:
    [N, A, E] = scope.bind("encodings", encodings)
    [N, A, K] = scope.bind("scores", scores)
    [A] = scope.bind("anchors", anchors)
    if not E >= 4:
        helpers.fail(f"encodings has shape {encodings.shape}, but needs at least 4 numbers for each anchor")
    if not num_classes <= K:
        helpers.fail(f"num_classes is {num_classes}, but scores has only {K} columns")
    if len(scales) != 4:
        helpers.fail(f"scales is {scales}, but must hold 4 numbers: for y, x, h and w")
    # The work is done by shared kernels: see opwright/_cpu/_detection_post_process.py.
    return scope.algorithm(
        "detection_post_process",
        A=A,
        E=E,
        K=K,
        N=N,
        anchors=anchors,
        detections_per_class=detections_per_class,
        encodings=encodings,
        iou_threshold=iou_threshold,
        max_classes_per_detection=max_classes_per_detection,
        max_detections=max_detections,
        num_classes=num_classes,
        out_quant=out_quant,
        scales=scales,
        score_threshold=score_threshold,
        scores=scores,
        use_regular_nms=use_regular_nms,
    )


def reference(
    encodings: Any, scores: Any, anchors: Any, num_classes: Any, max_detections: Any,
    max_classes_per_detection: Any, detections_per_class: Any, use_regular_nms: Any, score_threshold: Any,
    iou_threshold: Any, scales: Any,
) -> Any:
    from .._references.boxes import anchored_boxes, listed_detections

    located = anchored_boxes(encodings, anchors, scales)
    limits = max_detections, max_classes_per_detection, detections_per_class if use_regular_nms else None
    return listed_detections(
        located, scores[..., scores.shape[2] - num_classes:], *limits, score_threshold, iou_threshold,
    )
