"""A product reads weights that the file holds in bytes or in 16 bits, in place of a float32 copy of them."""

from contextlib import suppress

from ..._dtypes import HALVES
from ..._ir.computation import Computation
from ..._ir.epilogue import Epilogue
from ..._ir.placement import Misfit, spread
from ..._ir.views import View
from ..tasks import Copy, Task, Tasks
from .curves import Opaque
from .quantized import Narrow, dequantization
from .relocation import relocated


def keep_weights_compact(tasks: Tasks) -> None:
    for number, task in tasks.numbered():
        work = task.work
        if not isinstance(work, Computation) or work.links or (roles := tasks.device.roles(work)) is None:
            continue
        x, w = (work.loads[load].view for load in (roles.x, roles.w))
        if (
            x is None
            or w is None
            or x.dtype != "float32"
            or x.buffer is w.buffer
            or w.buffer in tasks.arguments
        ):
            continue
        with suppress(Misfit, Opaque):
            small, wide = _widening(tasks.sole_writer(w.buffer))
            changed = relocated(task, w.buffer, Narrow.between(wide, small))
            if isinstance(changed.work, Computation) and tasks.device.accepts(changed.work, Epilogue()):
                tasks[number] = changed


def _widening(task: Task | None) -> tuple[View, View]:
    """The constant that a task turns into float32, and its result. Raises Misfit or Opaque."""
    if task is None or not task.reads or task.reads[0].buffer.constant is None:
        raise Misfit
    work = task.work
    if isinstance(work, Copy):
        small, wide = work
    elif isinstance(work, Computation) and work.copied and not work.maps and not work.copied.pieces:
        small, wide = spread(work.copied, work.outer), spread(work.stores[0], work.outer)
    else:
        return dequantization(task)
    if wide.dtype != "float32" or small.dtype not in HALVES and small.quant is None:
        raise Misfit
    return small, wide
