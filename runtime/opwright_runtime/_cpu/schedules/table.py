"""The schedule for a map from one byte to one byte: work out all 256 results, and then look each up."""

import numpy as np

from ..._dtypes import STORAGE, itemsize
from ..._host import target
from ..._ir import boxes
from ..._ir.computation import Computation, Nest, Operand
from ..._ir.sizes import hint
from ..._ir.views import constant, fresh
from ..._plan.planner import Planner
from ..frames.moves import Move
from .loops import by_stride, loops_of, merge_loops, size
from .moves import Piece, cut, launch
from .nest.schedule import add_launches

_ENTRIES = 256
_LEAST_ELEMENTS, _LEAST_RUN = 4 * _ENTRIES, 16
_RUN_BYTES = 8 << 10
_INTEGER_COST = 4  # plain integers need no conversion, so cheap formulas on them are quicker than a table


def schedule(planner: Planner, computation: Computation) -> bool:
    result = computation.stores[0].view
    if result is None or itemsize(result.dtype) != 1:
        return False
    nests = list(boxes.nests(computation))
    if len(nests) != 1 or len(moving := _moving_loads(nests[0])) != 1:
        return False
    box, number = nests[0], moving[0]
    load, store = box.loads[number], box.stores[0]
    if load.view is None or store.view is None or itemsize(load.view.dtype) != 1:
        return False
    loops = merge_loops(by_stride(loops_of(Nest(box.outer, (), (load,), (store,)))[0], [1]))
    if hint(size(loops)) < _LEAST_ELEMENTS or loops[-1].strides != (1, 1) or loops[-1].extent < _LEAST_RUN:
        return False
    is_quantized = load.view.quant is not None or store.view.quant is not None
    if not is_quantized and computation.stage.cost <= _INTEGER_COST * (1 if target.VBMI else 4):
        return False

    every = constant(np.arange(_ENTRIES, dtype=np.uint8).view(STORAGE[load.view.dtype]), load.view.quant)
    table = fresh((_ENTRIES,), store.view.dtype, store.view.quant)
    loads = [other._replace(strides=(0,)) for other in box.loads]
    loads[number] = Operand(every, 0, (1,))
    add_launches(planner, computation, Nest((_ENTRIES,), (), tuple(loads), (Operand(table, 0, (1,)),)))
    pieces = cut(Piece(load.view, store.view, (load.offset, store.offset), loops), _RUN_BYTES, -1)
    planner.add(launch(Move("looked_up", 1), list(pieces), table))
    return True


def _moving_loads(box: Nest) -> list[int]:
    axes = merge_loops(loops_of(box)[0])
    return [number for number in range(len(box.loads)) if any(axis.strides[number] for axis in axes)]
