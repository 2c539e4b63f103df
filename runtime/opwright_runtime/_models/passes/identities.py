"""Makes a copy of each map that changes nothing, such as a clamp outside a quantised tensor's range."""

from contextlib import suppress

import numpy as np

from ..._dtypes import FLOATS, STORAGE, is_real
from ..._ir.computation import Computation
from ..._ir.placement import Misfit, spread
from ..._ir.views import View
from ..tasks import Copy, Task, Tasks
from .activations import Activation, unary_curve
from .curves import Opaque


def drop_identities(tasks: Tasks) -> None:
    for number, task in tasks.numbered():
        work = task.work
        if not isinstance(work, Computation) or work.copied:
            continue
        with suppress(Misfit, Opaque):
            source, curve = unary_curve(task)
            copy = Copy(source, spread(work.stores[0], work.outer))
            if copy.is_plain and is_real(source.dtype) and _changes_nothing(Activation.of(curve), source):
                tasks[number] = Task(copy, task.nodes)


def _changes_nothing(activation: Activation, source: View) -> bool:
    low, high = -np.inf, np.inf
    if source.dtype not in FLOATS:
        if source.quant is None or source.quant.axis is not None:
            return False
        # A bound within half a step of the last value rounds to it.
        limits = np.iinfo(STORAGE[source.dtype])
        ends = np.array([limits.min + 0.49, limits.max - 0.49])
        low, high = (ends - source.quant.zero_point) * source.quant.scale
    return activation.is_clamp and activation.low <= low and activation.high >= high
