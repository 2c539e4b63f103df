"""Parts of losses in plain NumPy, for references."""

from typing import Any

import numpy as np


def reduced_loss(terms: Any, reduction: str) -> Any:
    if reduction == "none":
        return terms
    return terms.sum() / np.float64(terms.size if reduction == "mean" else 1)


def weighted(terms: Any, weight: Any) -> Any:
    return terms if weight is None else terms * weight


def log_of_share(share: Any, rest: Any, epsilon: float) -> Any:
    """`log(share + epsilon)`, from the smaller of two parts of 1, which has more digits."""
    return np.where(share < rest, np.log(share + epsilon), np.log1p(epsilon - rest))


def chosen_classes(x: Any, target: Any, weight: Any, axis: int, ignore_index: int) -> Any:
    """In the shape of `x`: whether an element is its row's target, and then its weight."""
    classes = np.arange(x.shape[axis])
    chosen = (target[..., None] == classes) & (classes != ignore_index)
    shares = np.where(chosen, 1.0 if weight is None else weight, 0)
    return np.moveaxis(chosen, -1, axis), np.moveaxis(shares, -1, axis)
