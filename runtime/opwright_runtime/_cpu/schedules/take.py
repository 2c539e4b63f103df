"""Gathering slices along one axis: a block of indices is checked once, and then serves every row."""

from ..._dtypes import itemsize
from ..._host import target
from ..._ir import boxes
from ..._ir.computation import Computation
from ..._ir.hints import TakeHints
from ..._ir.launch import Launch
from ..._ir.shared import shared_kernel
from ..._ir.sizes import hint, index, is_open
from ..._plan.planner import Planner
from ..._rounding import ceil_div
from ..frames.moves import INDICES_AT_ONCE, OFFSETS_AT, RowPlaces, Take, TakeHeader
from ..frames.records import flatten
from .loops import CACHED_BYTES, Loop, by_stride, item_bytes, loops_of, merge_loops

_FEWEST_SLICES, _LONGEST_SLICE = 64, 4 << 10
_BLOCK_BYTES, _MOST_PLACES = 16 << 10, 1024
_BYTES_PER_NANOSECOND, _NANOSECONDS_PER_SLICE = 40, 0.3


def schedule(planner: Planner, computation: Computation) -> bool:
    nest, *others = boxes.nests(computation)
    operands = (*nest.loads, *nest.stores)
    indices, source, result = (operand.view for operand in operands)
    if others or indices is None or source is None or result is None:
        return False
    keeps_bits = (source.dtype, source.quant) == (result.dtype, result.quant)
    if indices.dtype not in ("int32", "int64") or not keeps_bits:
        return False
    item, loops = itemsize(result.dtype), merge_loops(by_stride(loops_of(nest)[0], [2]))
    slice_bytes = item * (loops.pop().extent if loops and loops[-1].strides == (0, item, item) else 1)
    if is_open(slice_bytes) or len(loops) not in (1, 2):
        return False
    if loops[-1].strides != (itemsize(indices.dtype), 0, slice_bytes):
        return False
    (rows, pitches), places = loops[0] if len(loops) == 2 else Loop(1, (0, 0, 0)), loops[-1].extent
    slices = hint(rows * places)
    nbytes, width = slices * slice_bytes, min(1 << slice_bytes.bit_length() - 1, target.VECTOR_BYTES)
    moves = 1 if slice_bytes == width else 2 if slice_bytes <= 2 * width else 0
    # Nest is as quick with single elements whose indices serve once, and quicker with long slices.
    is_shared = rows > 1 and not pitches[0] and hint(places) >= INDICES_AT_ONCE
    is_long = slice_bytes > _LONGEST_SLICE or (not moves and 2 * nbytes > CACHED_BYTES)
    if (slice_bytes == item and not is_shared) or is_long or slices < _FEWEST_SLICES:
        return False

    hints = computation.stage.hints(TakeHints)
    wraps = hints.wraps is None or computation.flags[hints.wraps]
    length, stride = index(computation.scalars[hints.length]), index(computation.scalars[hints.stride])
    period = index(computation.scalars[hints.period]) if wraps and hints.period is not None else 0
    block = min(ceil_div(_BLOCK_BYTES, slice_bytes), _MOST_PLACES)
    offsets = [operand.offset * item_bytes(operand) for operand in operands]
    header = TakeHeader(
        rows=rows,
        indices=places,
        block=block,
        length=length,
        period=period,
        stride=stride * item,
        slice_bytes=slice_bytes,
        offsets=RowPlaces(*offsets),
        pitches=RowPlaces(*pitches),
    )
    launch = Launch(
        shared_kernel("take", Take(indices.dtype, width, moves)),
        flatten(header),
        (indices, source),
        (result,),
        rows * ceil_div(places, block),
        nbytes / _BYTES_PER_NANOSECOND + slices * _NANOSECONDS_PER_SLICE,
        OFFSETS_AT + 8 * (block + INDICES_AT_ONCE),
        computation.failure,
    )
    planner.add(launch)
    return True
