"""Computations whose result is just another view of what they load."""

import math
from dataclasses import replace

from .._ir.computation import Access, Computation
from .._ir.sizes import hint
from .._ir.views import View


def as_view(computation: Computation, load: Access | None = None) -> View | None:
    """The one store as a view of the load that it copies, if strides alone can say it."""
    load, store = load or computation.copied, computation.stores[0]
    if load is None or computation.maps:
        return None
    source, target = load.view, store.view
    assert source is not None and target is not None
    if load.pieces or store.pieces or (source.dtype, source.quant) != (target.dtype, target.quant):
        return None
    axes = sorted(
        (a for a in computation.outer if a.extent != 1), key=lambda axis: -hint(store.strides.get(axis, 0))
    )
    shape, strides = tuple(axis.extent for axis in axes), tuple(load.strides.get(axis, 0) for axis in axes)
    quant = source.quant
    if quant is not None and quant.axis is not None:
        channel = source.shape[quant.axis], source.strides[quant.axis]
        if channel not in zip(shape, strides):
            return None
        quant = quant._replace(axis=list(zip(shape, strides)).index(channel))
    if target.size == 0 or math.prod(shape) != target.size:  # a piece of it
        return None
    seen = replace(source, shape=shape, strides=strides, offset=source.offset + load.offset, quant=quant)
    order = target.order
    view = seen.reshaped([target.shape[axis] for axis in order])
    return view and view.transposed([order.index(axis) for axis in range(target.ndim)])
