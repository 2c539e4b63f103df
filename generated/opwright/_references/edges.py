# Generated: a copy of pad/edges.py among the specs. Do not edit.
"""Padding by NumPy, for references."""

from typing import Any

import numpy as np


def extended(x: Any, paddings: Any, mode: Any, value: Any) -> Any:
    pairs = np.reshape(paddings, (x.ndim, 2)).astype(int)
    if not pairs.size:
        return x
    if mode == "constant":
        whole = np.full(x.shape + pairs.clip(0).sum(1), 0 if value is None else value.ravel()[0], x.dtype)
        whole[tuple(slice(lo, lo + n) for lo, n in zip(pairs[:, 0].clip(0), x.shape))] = x
    else:
        whole = np.pad(x, pairs.clip(0), mode)
    return whole[tuple(slice(lo, max(n - hi, 0)) for (lo, hi), n in zip((-pairs).clip(0), whole.shape))]
