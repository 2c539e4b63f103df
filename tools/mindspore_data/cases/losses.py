"""Losses and their gradients."""

from typing import Any

import numpy as np

from ..case import f32, i32, reals, run

_REDUCTIONS = ("none", "mean", "sum")
_CLASSES = i32([2, 0, -100, 2])


def _shares(*shape: int) -> Any:
    return reals(*shape, low=0.02, high=0.98)


def _loss_gradient(reduction: str, *shape: int) -> Any:
    return reals(*shape) if reduction == "none" else reals()


CASES = [
    run("SoftmaxCrossEntropyWithLogits", reals(3, 4), np.eye(4, dtype=np.float32)[[2, 0, 3]]),
    run("SoftmaxCrossEntropyWithLogits", f32([[0, -200, 3], [90, 91, 92]]), _shares(2, 3)),
    run("SigmoidCrossEntropyWithLogits", reals(2, 3), _shares(2, 3)),
    run("SigmoidCrossEntropyWithLogits", f32([-100, 100, 0, 100]), f32([1, 0, 0.5, 1])),
    run("SigmoidCrossEntropyWithLogitsGrad", reals(2, 3), _shares(2, 3), reals(2, 3)),
    *(
        run("BCEWithLogitsLoss", reals(2, 3), _shares(2, 3), _shares(2, 1), reals(3, low=0.5), reduction=mode)
        for mode in _REDUCTIONS
    ),
    run("BCEWithLogitsLoss", reals(2, 3), _shares(2, 3), None, None),
    *(run("SmoothL1Loss", reals(2, 4), reals(2, 4), **attrs) for attrs in ({}, {"beta": 2.5})),
    *(
        run("SmoothL1LossGrad", reals(2, 4), reals(2, 4), reals(2, 4), **attrs)
        for attrs in ({}, {"beta": 2.5})
    ),
    run("L2Loss", reals(2, 3)),
    *(run("BinaryCrossEntropy", *_shares(3, 2, 3), reduction=mode) for mode in _REDUCTIONS),
    run("BinaryCrossEntropy", *_shares(2, 2, 3)),
    run("BinaryCrossEntropy", f32([0, 1, 0, 1, 1e-10]), f32([1, 0, 0, 1, 1]), reduction="none"),
    *(
        run(
            "BinaryCrossEntropyGrad",
            *_shares(2, 2, 3),
            _loss_gradient(mode, 2, 3),
            _shares(2, 3),
            reduction=mode,
        )
        for mode in _REDUCTIONS
    ),
    run("BinaryCrossEntropyGrad", f32([0, 1, 0, 1]), f32([1, 0, 0, 1]), reals()),
    *(run("NLLLoss", reals(4, 3, high=0), _CLASSES, _shares(3), reduction=mode) for mode in _REDUCTIONS),
    run("NLLLoss", reals(2, 3, high=0), i32([1, 2]), _shares(3)),
    *(
        run(
            "NLLLossGrad",
            reals(4, 3),
            _loss_gradient(mode, 4),
            _CLASSES,
            _shares(3),
            f32(1.7),
            reduction=mode,
        )
        for mode in _REDUCTIONS
    ),
]
