"""The frames of the irregular ops. Thresholds, scales and clips are the bits of a float64."""

from typing import NamedTuple

RADIX = 256  # the buckets of one pass of the sort
BLOCK = 32  # elements that a scan tests at once
BOX_LANES = 8  # kept boxes that a candidate is compared with at once


class DetectionOutputHeader(NamedTuple):
    images: int
    priors: int
    classes: int
    background: int
    share_location: int
    variance_encoded: int
    candidates: int  # of a class
    most_kept: int  # of a class
    wanted: int  # of an image
    kept_words: int
    least_score: int
    iou_threshold: int
    eta: int


class BoxScales(NamedTuple):
    y: int
    x: int
    height: int
    width: int


class DetectionPostProcessHeader(NamedTuple):
    anchors: int
    code_length: int
    columns: int  # of the scores
    classes: int
    detections: int
    labels: int  # of a detection
    most_kept: int
    kept_words: int
    best_words: int
    least_score: int
    iou_threshold: int
    scales: BoxScales


class SuppressionHeader(NamedTuple):
    images: int
    classes: int
    anchors: int
    most_kept: int
    centered: int
    kept_words: int
    least_score: int
    iou_threshold: int


class NonZeroHeader(NamedTuple):
    """The shape follows."""

    size: int
    relevant_bits: int
    zero: int
    element_stride: int
    axis_stride: int
    rank: int


class TopKHeader(NamedTuple):
    length: int
    k: int
    after: int  # elements of the later axes
    flip: int  # all ones to put the largest first


class UniqueHeader(NamedTuple):
    before: int
    length: int
    after: int
    ascending: int
