"""SSD's detection head: decode boxes against priors, suppress for each class, and keep the best."""

import math

from ...._ir.launch import Launch
from ...._ir.shared import shared_kernel
from ...._ir.views import Trimmed, View
from ...._plan.planner import Planner
from ...frames.algorithms import DetectionOutputHeader
from ._support import float32_word, float32s, kept_words, sorting_words


def plan(
    planner: Planner,
    locations: View,
    confidences: View,
    priors: View,
    num_classes: int,
    share_location: bool,
    background: int,
    code_type: str,
    variance_encoded: bool,
    score_threshold: float | None,
    iou_threshold: float,
    eta: float,
    top_k: int | None,
    keep_top_k: int | None,
) -> Trimmed:
    images, prior_count = locations.shape[0], priors.shape[2] // 4
    tried = prior_count if top_k is None else min(top_k, prior_count)
    most = tried if keep_top_k is None else min(keep_top_k, tried)
    found = most * num_classes
    wanted = found if keep_top_k is None else min(keep_top_k, found)
    detections = planner.allocate((1, 1, images * max(wanted, 1), 7), "float32")
    count = planner.allocate((), "int64")
    header = DetectionOutputHeader(
        images=images,
        priors=prior_count,
        classes=num_classes,
        background=background,
        share_location=share_location,
        variance_encoded=variance_encoded,
        candidates=tried,
        most_kept=most,
        wanted=wanted,
        kept_words=kept_words(most),
        least_score=float32_word(-math.inf if score_threshold is None else score_threshold, up=True),
        iou_threshold=float32_word(iou_threshold),
        eta=float32_word(eta),
    )
    launch = Launch(
        shared_kernel("detection_output", code_type),
        header,
        tuple(float32s(planner, view) for view in (locations, confidences, priors)),
        (detections, count),
        units=1,
        nanoseconds=2 * confidences.size,
        scratch=8 * (kept_words(most) + found + sorting_words(max(prior_count, found))),
    )
    planner.add(launch)
    return Trimmed(detections, 2, count)
