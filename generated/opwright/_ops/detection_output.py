# Generated from detection/detection_output.yaml by templates/op.py.j2. Do not edit.
"""DetectionOutput: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DetectionOutput",
    function="detection_output",
    family="detection",
    doc=(
        "SSD's detection head. Decode locations against priors, suppress overlapping boxes for each class, "
        "and keep the best. The result is [1, 1, count, 7], with rows (image, class, score, xmin, ymin, "
        "xmax, ymax) in order of image and falling score, as in OpenCV. If nothing is found, it has a row of "
        "-1 after each image's number."
    ),
    inputs=(
        Tensor("locations", "T", dims=(Dim(("N",)), Dim(("L",), group=True))),
        Tensor("confidences", "T", dims=(Dim(("N",)), Dim(("K",), group=True))),
        Tensor("priors", "T", dims=(Dim(("B",)), Dim((2,)), Dim((4, "A")))),
    ),
    outputs=(Tensor("detections", "float32"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="num_classes", type="int", min=1, doc="The background counts as one."),
        Attr(
            name="share_location",
            type="bool",
            default=True,
            doc="One box for each prior, not one for each prior and class.",
        ),
        Attr(name="background", type="int", default=0, doc="The class to leave out; -1 for none."),
        Attr(
            name="code_type",
            type="string",
            default="CORNER",
            choices=("CORNER", "CENTER_SIZE", "CORNER_SIZE"),
            doc=(
                "A location shifts the corners, moves the centre and scales the size, or shifts the corners "
                "by fractions of the size."
            ),
        ),
        Attr(
            name="variance_encoded",
            type="bool",
            default=False,
            doc="The locations have been multiplied by the variances already.",
        ),
        Attr(name="score_threshold", type="float", default=None, doc="Only scores above this count."),
        Attr(
            name="iou_threshold",
            type="float",
            default=0.3,
            min=0,
            doc="A box is dropped if its IoU is above this.",
        ),
        Attr(
            name="eta",
            type="float",
            default=1.0,
            max=1,
            above=0,
            doc="Multiplies the IoU threshold after each kept box, while that is above 0.5.",
        ),
        Attr(name="top_k", type="int", default=None, min=0, doc="How many boxes of each class are tried."),
        Attr(name="keep_top_k", type="int", default=None, min=0, doc="How many are kept for each image."),
    ),
    kind="algorithm",
    formula="detection_output",
    has_plan=True,
    examples=(
        {
            "locations": [[0, 0, 1, 1, 0, 0, 0, 0]],
            "confidences": [[0.25, 0.75, 0.5, 0.5]],
            "priors": [[[0, 0, 0.5, 0.5, 0, 0, 0.75, 0.5], [0.25, 0.25, 0.25, 0.25, 0.25, 0.25, 0.25, 0.25]]],
            "num_classes": 2,
            "detections": [[[[0, 1, 0.75, 0, 0, 0.75, 0.75]]]],
        },
    ),
)


def plan(
    scope: Scope, locations: Any, confidences: Any, priors: Any, num_classes: Any, share_location: Any,
    background: Any, code_type: Any, variance_encoded: Any, score_threshold: Any, iou_threshold: Any,
    eta: Any, top_k: Any, keep_top_k: Any, out_quant: Any,
) -> Any:
    [N, L] = scope.bind("locations", locations)
    [N, K] = scope.bind("confidences", confidences)
    [B, A] = scope.bind("priors", priors)
    numbers = 4 * A * (1 if share_location else num_classes)
    if not B >= 1:
        helpers.fail(f"priors has shape {priors.shape}, but needs at least one set of boxes")
    if helpers.prod(L) != numbers:
        helpers.fail(f"locations has shape {locations.shape}, but {A} priors need {numbers} numbers an image")
    if helpers.prod(K) != A * num_classes:
        helpers.fail(
            f"confidences has shape {confidences.shape}, but there are {A} priors and {num_classes} classes",
        )
    # The work is done by shared kernels: see opwright/_cpu/_detection_output.py.
    return scope.algorithm(
        "detection_output", A=A, B=B, K=K, L=L, N=N, background=background, code_type=code_type,
        confidences=confidences, eta=eta, iou_threshold=iou_threshold, keep_top_k=keep_top_k,
        locations=locations, num_classes=num_classes, numbers=numbers, out_quant=out_quant, priors=priors,
        score_threshold=score_threshold, share_location=share_location, top_k=top_k,
        variance_encoded=variance_encoded,
    )


def reference(
    locations: Any, confidences: Any, priors: Any, num_classes: Any, share_location: Any, background: Any,
    code_type: Any, variance_encoded: Any, score_threshold: Any, iou_threshold: Any, eta: Any, top_k: Any,
    keep_top_k: Any,
) -> Any:
    from .._references.boxes import detection_rows, prior_based_boxes

    located = prior_based_boxes(
        locations, priors, 1 if share_location else num_classes, code_type, variance_encoded,
    )
    scores = confidences.reshape(*located.shape[:2], num_classes)
    return detection_rows(located, scores, background, score_threshold, iou_threshold, eta, top_k, keep_top_k)
