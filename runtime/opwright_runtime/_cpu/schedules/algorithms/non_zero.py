"""The coordinates of the elements that are not zero."""

from ...._dtypes import FLOATS, itemsize
from ...._ir.launch import Launch
from ...._ir.shared import shared_kernel
from ...._ir.sizes import hint
from ...._ir.views import Trimmed, View
from ...._plan.planner import Planner
from ...frames.algorithms import NonZeroHeader


def plan(planner: Planner, x: View, by_axis: bool) -> Trimmed:
    if x.quant is not None and x.quant.axis is not None:
        x = planner.converted(x, "float32")
    coordinates = planner.allocate((x.ndim, x.size) if by_axis else (x.size, x.ndim), "int64")
    count = planner.allocate((), "int64")
    bits = 8 * itemsize(x.dtype)
    # The test is on stored bits, so that one kernel serves every dtype of a size. -0.0 is zero too.
    relevant = 2 ** (bits - 1) - 1 if x.dtype in FLOATS else -1
    zero = 0 if x.quant is None else x.quant.zero_point
    element_stride, axis_stride = coordinates.strides[::-1] if by_axis else coordinates.strides
    launch = Launch(
        shared_kernel("non_zero", f"int{bits}"),
        (*NonZeroHeader(x.size, relevant, zero, element_stride, axis_stride, x.ndim), *x.shape),
        (planner.dense(x),),
        (coordinates, count),
        units=1,
        nanoseconds=2 * hint(x.size),
        scratch=8 * x.ndim,
    )
    planner.add(launch)
    return Trimmed(coordinates, int(by_axis), count)
