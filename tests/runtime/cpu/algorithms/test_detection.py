"""Suppression and the detection heads, on seeded boxes."""

import numpy as np
import pytest

import opwright as ow


def check(name, *inputs, **attrs):
    op = ow.registry[name]
    results, references = op(*inputs, **attrs), op.reference(*inputs, **attrs)
    for result, expected in zip(*(r if isinstance(r, tuple) else (r,) for r in (results, references))):
        assert result.shape == expected.shape, attrs
        np.testing.assert_allclose(result, expected, 1e-5, 1e-5, err_msg=str(attrs))
    return results


def uniform(random, *shape):
    return random.random(shape, np.float32)


def tied_scores(random, *shape):
    return (random.integers(0, 32, shape) / 32).astype(np.float32)


@pytest.mark.parametrize("count", [0, 1, 9, 100])
def test_non_max_suppression(count):
    random = np.random.default_rng(count)
    boxes, scores = uniform(random, 2, count, 4), tied_scores(random, 2, 2, count)
    for attrs in (
        {},
        {"max_per_class": 3},
        {"max_per_class": 0},
        {"score_threshold": 0.5},
        {"centered": True},
    ):
        check("NonMaxSuppression", boxes, scores, iou_threshold=0.3, **attrs)


def test_disjoint_boxes_survive_a_threshold_of_zero():
    boxes = np.float32([[[0, 0, 1, 1], [1, 1, 2, 2], [5, 5, 6, 6]]])
    selected = ow.non_max_suppression(boxes, np.float32([[[3, 2, 1]]]), iou_threshold=0)
    assert selected[:, 2].tolist() == [0, 1, 2]


@pytest.mark.parametrize("regular", [False, True])
@pytest.mark.parametrize("count", [0, 3, 100])
def test_detection_post_process(regular, count):
    random = np.random.default_rng(count)
    inputs = uniform(random, 2, count, 5), tied_scores(random, 2, count, 4), uniform(random, count, 4)
    for attrs in (
        {"max_detections": 10},
        {"max_detections": 0},
        {"max_detections": 90, "iou_threshold": 0.8},
        {"max_detections": 7, "max_classes_per_detection": 2, "detections_per_class": 2},
        {"max_detections": 5, "max_classes_per_detection": 4, "score_threshold": 0.75},
    ):
        check("DetectionPostProcess", *inputs, num_classes=3, use_regular_nms=regular, **attrs)


def test_detection_post_process_takes_quantised_inputs():
    random = np.random.default_rng(0)
    shapes = (1, 30, 4), (1, 30, 3), (30, 4)
    inputs = [ow.QTensor(random.integers(0, 256, shape, np.uint8), 1 / 256, 0) for shape in shapes]
    assert check("DetectionPostProcess", *inputs, num_classes=2, max_detections=5)[3] == 5


@pytest.mark.parametrize("code_type", ["CORNER", "CENTER_SIZE", "CORNER_SIZE"])
def test_detection_output(code_type):
    random, count = np.random.default_rng(0), 80
    corners = uniform(random, count, 2)
    boxes = np.concatenate([corners, corners + 0.2 + uniform(random, count, 2) / 2], 1)
    priors = np.stack([boxes, np.full_like(boxes, 0.1)]).reshape(1, 2, -1)
    scores = tied_scores(random, 2, count * 3)
    for attrs in (
        {},
        {"top_k": 20, "keep_top_k": 9, "background": -1},
        {"share_location": False, "variance_encoded": True, "score_threshold": 0.5},
        {"iou_threshold": 0.9, "eta": 0.9},
        {"score_threshold": 2},
        {"keep_top_k": 0},
    ):
        locations = uniform(random, 2, count * (4 if attrs.get("share_location", True) else 12)) / 8
        check("DetectionOutput", locations, scores, priors, num_classes=3, code_type=code_type, **attrs)


def test_prior_box():
    x, image = np.zeros((1, 1, 3, 5), np.float32), np.zeros((1, 3, 30, 50), np.float32)
    for attrs in (
        {"max_sizes": [20, 30], "aspect_ratios": [2, 3, 0.5], "variances": [0.1, 0.1, 0.2, 0.2]},
        {"aspect_ratios": [2], "flip": False, "clipped": True, "steps": [8, 9], "offset": 0.25},
    ):
        check("PriorBox", x, image, min_sizes=[10, 20], **attrs)


def test_shapes_that_do_not_fit_are_named():
    zeros = np.zeros((1, 3, 4), np.float32)
    with pytest.raises(ow.Error, match="num_classes is 5"):
        ow.detection_post_process(zeros, zeros, zeros[0], num_classes=5, max_detections=1)
    with pytest.raises(ow.Error, match="scores"):
        ow.non_max_suppression(zeros, zeros)
    with pytest.raises(ow.Error, match="confidences"):
        ow.detection_output(zeros, zeros, np.zeros((1, 2, 12), np.float32), num_classes=2)
