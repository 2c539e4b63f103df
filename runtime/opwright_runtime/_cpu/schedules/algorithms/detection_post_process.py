"""TFLite's detection head: decode boxes against anchors, suppress, and fill lists of a fixed size."""

from ...._ir.launch import Launch
from ...._ir.shared import shared_kernel
from ...._ir.views import View
from ...._plan.planner import Planner
from ...frames.algorithms import BoxScales, DetectionPostProcessHeader
from ...frames.records import flatten
from ._support import float32_word, float32s, kept_words, sorting_words


def plan(
    planner: Planner,
    encodings: View,
    scores: View,
    anchors: View,
    num_classes: int,
    max_detections: int,
    max_classes_per_detection: int,
    detections_per_class: int,
    use_regular_nms: bool,
    score_threshold: float,
    iou_threshold: float,
    scales: tuple[float, ...],
) -> tuple[View, ...]:
    images, anchor_count, columns = scores.shape
    rows = max_detections * max_classes_per_detection
    shapes = ((images, rows, 4), (images, rows), (images, rows), (images,))
    outputs = tuple(planner.allocate(shape, "float32") for shape in shapes)
    most = min(anchor_count, max_detections, detections_per_class if use_regular_nms else max_detections)
    # Regular suppression merges each class into the best so far; the fast kind ranks an anchor's classes.
    second_list = sorting_words(
        min(max_detections, num_classes * most) + most if use_regular_nms else num_classes
    )
    header = DetectionPostProcessHeader(
        anchors=anchor_count,
        code_length=encodings.shape[2],
        columns=columns,
        classes=num_classes,
        detections=max_detections,
        labels=max_classes_per_detection,
        most_kept=most,
        kept_words=kept_words(most),
        best_words=second_list,
        least_score=float32_word(score_threshold),
        iou_threshold=float32_word(iou_threshold),
        scales=BoxScales(*map(float32_word, scales)),
    )
    launch = Launch(
        shared_kernel("detection_post_process", use_regular_nms),
        flatten(header),
        tuple(float32s(planner, view) for view in (encodings, scores, anchors)),
        outputs,
        units=images,
        nanoseconds=2 * scores.size,
        scratch=8 * (kept_words(most) + second_list + sorting_words(anchor_count)),
    )
    if images:
        planner.add(launch)
    return outputs
