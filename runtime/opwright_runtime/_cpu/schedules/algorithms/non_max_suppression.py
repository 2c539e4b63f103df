"""Greedy suppression for each image and class."""

import math

from ...._ir.launch import Launch
from ...._ir.shared import shared_kernel
from ...._ir.views import Trimmed, View
from ...._plan.planner import Planner
from ...frames.algorithms import SuppressionHeader
from ._support import float32_word, float32s, kept_words, sorting_words


def plan(
    planner: Planner,
    boxes: View,
    scores: View,
    max_per_class: int | None,
    iou_threshold: float,
    score_threshold: float | None,
    centered: bool,
) -> Trimmed:
    images, classes, anchors = scores.shape
    most = anchors if max_per_class is None else min(max_per_class, anchors)
    selected, count = planner.allocate((images * classes * most, 3), "int64"), planner.allocate((), "int64")
    floor = float32_word(-math.inf) if score_threshold is None else float32_word(score_threshold, up=True)
    header = SuppressionHeader(
        images=images,
        classes=classes,
        anchors=anchors,
        most_kept=most,
        centered=centered,
        kept_words=kept_words(most),
        least_score=floor,
        iou_threshold=float32_word(iou_threshold),
    )
    launch = Launch(
        shared_kernel("non_max_suppression"),
        header,
        (float32s(planner, boxes), float32s(planner, scores)),
        (selected, count),
        units=1,
        nanoseconds=5 * scores.size,
        scratch=8 * (kept_words(most) + sorting_words(anchors)),
    )
    planner.add(launch)
    return Trimmed(selected, 0, count)
