# Generated: a copy of detection/boxes.py among the specs. Do not edit.
"""References for the detection ops. Thresholds are rounded to float32, as they are in model files."""

import itertools
from typing import Any

import numpy as np


def _overlap(a: Any, b: Any) -> Any:
    shared = np.prod(np.maximum(np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2]), 0))
    return shared / (np.prod(a[2:] - a[:2]) + np.prod(b[2:] - b[:2]) - shared) if shared > 0 else 0


def _survivors(
    boxes: Any, scores: Any, eligible: Any, threshold: Any, eta: Any = 1, tried: Any = None
) -> Any:
    kept: list[Any] = []
    threshold = np.float32(threshold)
    for box in sorted(np.flatnonzero(eligible), key=lambda box: -scores[box])[:tried]:
        if not any(_overlap(boxes[box], boxes[other]) > threshold for other in kept):
            kept.append(box)
            threshold *= eta if threshold > 0.5 else 1
    return kept


def _around(centre: Any, size: Any) -> Any:
    return np.concatenate([centre - size / 2, centre + size / 2], -1)


def suppressed(boxes: Any, scores: Any, most: Any, threshold: Any, floor: Any, centered: Any) -> Any:
    first, second = boxes[..., :2], boxes[..., 2:]
    boxes = _around(first, second) if centered else _around((first + second) / 2, abs(second - first))
    eligible = ~np.isnan(scores) if floor is None else scores > np.float32(floor)
    rows = [
        (*place, box)
        for place in np.ndindex(scores.shape[:2])
        for box in _survivors(boxes[place[0]], scores[place], eligible[place], threshold)[:most]
    ]
    return np.array(rows, np.int64).reshape(-1, 3)


def anchored_boxes(encodings: Any, anchors: Any, scales: Any) -> Any:
    codes, sizes = encodings[..., :4] / np.array(scales), anchors[:, 2:]
    return _around(codes[..., :2] * sizes + anchors[:, :2], np.exp(codes[..., 2:]) * sizes)


def listed_detections(
    boxes: Any, scores: Any, detections: Any, labels: Any, per_class: Any, floor: Any, threshold: Any
) -> Any:
    """`per_class` is None for fast suppression."""
    table, counts = np.zeros((len(boxes), detections * labels, 6)), np.zeros(len(boxes))
    for image, (own, rated) in enumerate(zip(boxes, scores)):
        if per_class is None:
            best = np.fmax.reduce(rated, 1)
            kept = _survivors(own, best, best >= np.float32(floor), threshold)[:detections]
            rows = {
                place * labels + choice: (box, label)
                for place, box in enumerate(kept)
                for choice, label in enumerate(np.argsort(-rated[box], kind="stable")[:labels])
                if not np.isnan(rated[box, label])
            }
        else:
            found = [
                (box, label)
                for label, column in enumerate(rated.T)
                for box in _survivors(own, column, column >= np.float32(floor), threshold)[:per_class]
            ]
            kept = [
                found[i] for i in np.argsort([-rated[pair] for pair in found], kind="stable")[:detections]
            ]
            rows = dict(enumerate(kept))
        counts[image] = len(kept)
        for row, (box, label) in rows.items():
            table[image, row] = *own[box], label, rated[box, label]
    return table[..., :4], table[..., 4], table[..., 5], counts


def prior_based_boxes(
    locations: Any, priors: Any, per_prior: Any, code_type: Any, variance_encoded: Any
) -> Any:
    """[image, prior, class or 1, 4]"""
    boxes, variances = priors[0].reshape(2, priors.shape[2] // 4, 1, 4)
    codes = locations.reshape(len(locations), len(boxes), per_prior, 4) * (
        1 if variance_encoded else variances
    )
    sizes = boxes[..., 2:] - boxes[..., :2]
    if code_type == "CENTER_SIZE":
        return _around(boxes[..., :2] + sizes * (0.5 + codes[..., :2]), sizes * np.exp(codes[..., 2:]))
    return boxes + codes * (np.tile(sizes, 2) if code_type == "CORNER_SIZE" else 1)


def detection_rows(
    boxes: Any,
    scores: Any,
    background: Any,
    floor: Any,
    threshold: Any,
    eta: Any,
    top_k: Any,
    keep_top_k: Any,
) -> Any:
    boxes, rows = np.broadcast_to(boxes, (*scores.shape, 4)), []
    for image in range(len(scores)):
        found = []
        for label, column in enumerate(scores[image].T):
            own = boxes[image, :, label]
            eligible = (column > (-np.inf if floor is None else np.float32(floor))) & (label != background)
            kept = _survivors(own, column, eligible, threshold, eta, top_k)
            found += [(image, label, column[box], *own[box]) for box in kept]
        rows += sorted(found, key=lambda row: -row[2])[:keep_top_k]
    rows = rows or [(image, *[-1] * 6) for image in range(len(scores))]
    return np.array(rows, np.float64).reshape(1, 1, -1, 7)


def prior_boxes(
    cells: Any,
    pixels: Any,
    min_sizes: Any,
    max_sizes: Any,
    aspect_ratios: Any,
    flip: Any,
    steps: Any,
    offset: Any,
) -> Any:
    ratios = [1.0]
    for ratio in aspect_ratios:
        for candidate in (ratio, 1 / ratio) if flip else (ratio,):
            if not np.isclose(ratios, candidate, rtol=0, atol=1e-6).any():
                ratios.append(candidate)
    sizes = []
    for least, most in itertools.zip_longest(min_sizes, max_sizes):
        sizes += [(least, least)] + ([] if most is None else [((least * most) ** 0.5,) * 2])
        sizes += [(least * ratio**0.5, least / ratio**0.5) for ratio in ratios[1:]]
    pixels = np.resize(pixels, 2)
    steps = pixels / np.maximum(cells, 1) if steps is None else np.resize(steps, 2)
    centres = (np.moveaxis(np.indices(cells), 0, -1) + offset) * steps
    return _around(centres[:, :, None, ::-1], np.array(sizes)) / np.tile(pixels[::-1], 2)
