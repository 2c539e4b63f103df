"""Has convolutions store their channels side by side. The ops after them follow their inputs' order."""

from ..._ir.computation import Computation
from ..._ir.placement import Misfit, Placement
from ..._ir.sizes import sameness
from ..._ir.views import View, fresh
from ..tasks import Tasks
from .relocation import relocated


def channels_last(tasks: Tasks, result: View, start: int) -> View:
    """The result of an op whose tasks begin at `start`, moved if a windowed contraction wrote it."""
    buffer = result.buffer
    if len(tasks.writers[buffer]) != 1 or tasks.readers[buffer]:
        return result
    (number,) = tasks.writers[buffer]
    work = tasks[number].work
    if number < start or not isinstance(work, Computation) or not work.links:
        return result
    roles = tasks.device.roles(work)
    own = [axis for axis in (roles.channels if roles else ()) if axis.extent > 1]
    steps, strides = sameness(*map(work.stores[0].strides.get, own)), sameness(*result.strides)
    channels = [axis for axis in result.order if result.shape[axis] > 1 and strides[axis] in steps]
    if not channels or 1 in steps:
        return result
    order = [axis for axis in result.order if axis not in channels] + channels
    moved = fresh(result.shape, result.dtype, result.quant, order)
    try:
        tasks[number] = relocated(tasks[number], buffer, Placement.between(result, moved))
    except Misfit:
        return result
    return moved
