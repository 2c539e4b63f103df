"""Helpers for matrix products and convolutions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..._dtypes import is_real
from ..._errors import ArgumentError, ArgumentTypeError
from ..._ir.views import View
from ..._tensors import Quant
from ..ints import Ints
from ..windows import pad_pairs, per_axis

__all__ = [
    "broadcast_addend",
    "check_weights",
    "last_two_swapped",
    "matrices",
    "product_bias",
    "transposed_window",
    "zero_points",
]


def check_weights(**factors: View) -> None:
    """Fail unless the second of two named tensors has the first's dtype, or is quantised under a real one."""
    (x_name, x), (w_name, w) = factors.items()
    if w.dtype != x.dtype and not (w.quant is not None and is_real(x.dtype)):
        allowed = f"{x.dtype} or quantised" if is_real(x.dtype) and x.quant is None else x.dtype
        raise ArgumentTypeError(
            f"{w_name} is {w.dtype} and {x_name} is {x.dtype}; {w_name} must be {allowed}"
        )


def product_bias(bias: View | None, x: View, w: View) -> View | None:
    """The bias of a product. Plain int32 counts steps of the two factors' scales multiplied."""
    if bias is None or bias.dtype != "int32" or x.quant is None or w.quant is None:
        return bias
    scales = x.quant.scales[0] * np.array(w.quant.scales)
    if x.quant.axis is not None or (len(scales) > 1 and bias.shape[-1:] != scales.shape):
        raise ArgumentError(
            f"a plain int32 bias of shape {bias.shape} has no scale that follows from {len(x.quant.scales)} "
            f"of the data and {len(scales)} of the weights; give a QTensor"
        )
    axis = bias.ndim - 1 if len(scales) > 1 else None
    return replace(bias, dtype="qint32", quant=Quant(tuple(scales.tolist()), (0,) * len(scales), axis))


def last_two_swapped(x: View) -> View:
    """Each matrix transposed, with no copy. A vector stays as it is."""
    return x if x.ndim < 2 else x.transposed([*range(x.ndim - 2), x.ndim - 1, x.ndim - 2])


def matrices(
    planner: Any, a: View, b: View, transpose_a: bool = False, transpose_b: bool = False
) -> list[View]:
    """The factors of a matrix product, with a vector as one row on the left or one column on the right."""
    if a.ndim == 0 or b.ndim == 0:
        raise ArgumentError(f"the shapes are {a.shape} and {b.shape}, but both need at least one axis")
    a, b = (last_two_swapped(x) if swap else x for x, swap in ((a, transpose_a), (b, transpose_b)))
    return [
        planner.reshaped(a, [1, a.size]) if a.ndim == 1 else a,
        planner.reshaped(b, [b.size, 1]) if b.ndim == 1 else b,
    ]


def broadcast_addend(addend: View, shape: Sequence[int]) -> View:
    """A tensor that is added to a result, repeated to that shape with no copy."""
    added = len(shape) - addend.ndim
    if added < 0 or any(own not in (1, full) for own, full in zip(addend.shape, shape[added:])):
        raise ArgumentError(f"shape {addend.shape} does not broadcast to the result's, {tuple(shape)}")
    strides = (0,) * added + tuple(stride * (size > 1) for size, stride in zip(addend.shape, addend.strides))
    quant = addend.quant
    if quant is not None and quant.axis is not None:
        quant = quant._replace(axis=quant.axis + added)
    return replace(addend, shape=tuple(shape), strides=strides, quant=quant)


def zero_points(planner: Any, points: View, x: View, axis: int) -> View:
    """Zero points shaped to broadcast against `x`: one, a vector along `axis`, or some for each matrix."""
    shape = [1] * x.ndim
    if points.ndim == 1 and x.ndim >= 2 and points.size == x.shape[axis]:
        shape[axis] = points.size
    elif points.size != 1:
        shape = [*x.shape[:-2], *(x.shape[a] if a == axis else 1 for a in (-2, -1))]
        if axis >= 0 or list(points.shape) != shape:
            raise ArgumentError(
                f"a zero point has shape {points.shape}, but needs one element, or one for each position "
                f"along axis {axis} of shape {x.shape}"
            )
    result: View = planner.reshaped(points, shape)
    return result


def transposed_window(
    counts: Ints,
    kernel: Ints,
    strides: Sequence[int],
    dilations: Sequence[int],
    padding: str,
    pads: Sequence[int],
    extra: Sequence[int],
    sizes: Sequence[int] | None,
    layout: str,
) -> tuple[Ints, Ints]:
    """The sizes that a transposed convolution gives, and the pads with which `counts` windows cover them.

    A pad after is negative where the result goes on past the last window.
    """
    rank = len(counts)
    if len(kernel) != rank or 0 in counts or 0 in kernel:
        raise ArgumentError(
            f"x has spatial sizes {counts} and w has {kernel}, but they must be positive and equally many"
        )
    order = [0, rank + 1, *range(1, rank + 1)] if layout.endswith("C") else range(rank + 2)
    strides, dilations = (
        per_axis("strides", strides, rank, order),
        per_axis("dilations", dilations, rank, order),
    )
    extra, covered = (
        _spatial("output_padding", extra, rank),
        (counts - 1) * strides + (kernel - 1) * dilations + 1,
    )
    pairs = pad_pairs(pads if padding == "CALCULATED" else 0, rank)
    before, after = (Ints(pair[end] for pair in pairs) for end in (0, 1))
    is_same = padding.startswith("SAME")
    if sizes is None:
        sizes = counts * strides if is_same else covered + extra - before - after
    sizes = _spatial("output_shape", sizes, rank)
    if min(sizes, default=1) < 1:
        raise ArgumentError(f"the result would have spatial sizes {sizes}, but they must be positive")
    if is_same:
        before = Ints((max(total, 0) + (padding == "SAME_LOWER")) // 2 for total in covered + extra - sizes)
    return sizes, Ints(pad for pair in zip(before, covered - before - sizes) for pad in pair)


def _spatial(name: str, values: Sequence[int], rank: int) -> Ints:
    if len(values) not in (1, rank):
        raise ArgumentError(f"{name} is {list(values)}, but needs one number, or one for each of {rank} axes")
    return Ints(values if len(values) == rank else list(values) * rank)
