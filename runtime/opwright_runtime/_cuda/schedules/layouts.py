"""How threads divide a nest: as a map, a transposition, rows, columns or windows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..._dtypes import itemsize
from ..._errors import UnsupportedError
from ..._ir.computation import Access, Axis, Computation
from ..._ir.hints import CudaNestHints, SpanHints
from ..._ir.sizes import at_most, hint, is_open
from ..._rounding import ceil_div
from ..frames.launch import target
from ..frames.records import COPY_BYTES, WARP
from . import axes
from .axes import accesses, dependent_axes, effective_stride, size, usual_size
from .encoding import is_in_memory, moves_vectors, views_of

_THREADS = 256
_MAP_THREADS = 128
_MOST_THREADS = 1024
_THREADS_PER_PROCESSOR = 1024  # enough to keep memory busy
_UNROLLED_TERMS = 32
_RESIDENT_ELEMENTS = 32  # of a row, that one thread keeps in registers between loops
_SHORTEST_ROW = 8
_SHORTEST_SIDE = 12
_MOST_STEPS = 2048  # one thread's sum stays accurate over this many
_MOST_ROUNDS = 8
_MOST_LAG = 64  # each step back takes a register
_ENDLESS, _USUAL_SPAN = 1 << 40, 64  # an axis so long has only its span, whose length is then a guess
_ATOMIC = ("float32", "float64", "int32", "int64", "uint32", "uint64")


@dataclass(frozen=True)
class ThreadLayout:
    """The fields mean what they do in `GridNest`. The axes of `computation` are sorted and merged."""

    computation: Computation
    threads: int = _THREADS
    outer_tile: tuple[int, int] = (1, 1)
    inner_tile: tuple[int, int] = (1, 1)
    across: int = 1
    group: int = 1
    parts: int = 1
    side: int = 0  # of the squares of a transposition
    blocks_per_processor: int = 1
    spanned: tuple[Axis, ...] = ()

    @property
    def outer_blocks(self) -> int:
        rows, lanes = self.outer_tile
        return ceil_div(_vectors(self.computation.outer, lanes), rows * self.threads // self.group)

    @property
    def steps(self) -> int:
        rows, lanes = self.inner_tile
        return ceil_div(_vectors(self.computation.inner, lanes), rows * self.group * self.parts)

    @property
    def has_one_step(self) -> bool:
        return not is_open(self.steps) and self.steps == 1


def _vectors(some: Sequence[Axis], lanes: int) -> int:
    return size(some[:-1]) * ceil_div(some[-1].extent, lanes)


def _power_of_two(count: float, most: int) -> int:
    """The least that is not below `count`."""
    return min(1 << (max(math.ceil(count), 1) - 1).bit_length(), most)


def _item_bytes(access: Access) -> int:
    return itemsize(access.view.dtype) if access.view else 0


def _lanes(computation: Computation, main_access: Access, axis: Axis) -> int:
    """The most in which the main access moves vectors, and no access is wider than the hardware's."""
    widest = max((_item_bytes(a) for a in accesses(computation) if a.strides.get(axis) == 1), default=0)
    lanes = min(COPY_BYTES // (widest or COPY_BYTES), _power_of_two(hint(axis.extent), COPY_BYTES))
    while lanes > 1 and not moves_vectors(computation, main_access, axis, lanes):
        lanes //= 2
    return lanes


def _in_memory_order(computation: Computation, main_access: Access, some: Sequence[Axis]) -> list[Axis]:
    return sorted(some, key=lambda axis: -(effective_stride(computation, main_access, axis) or math.inf))


def _with_merged_axes(computation: Computation, outer: Sequence[Axis], inner: Sequence[Axis]) -> Computation:
    computation, outer = axes.merge_axes(computation, outer)
    computation, inner = axes.merge_axes(computation, inner)
    return replace(computation, outer=outer, inner=inner)


def _enough_threads() -> int:
    return target.get().processors * _THREADS_PER_PROCESSOR


def for_map(computation: Computation) -> ThreadLayout:
    computation = _with_merged_axes(
        computation, _in_memory_order(computation, computation.stores[0], computation.outer), ()
    )
    if (transposing := _for_transposition(computation)) is not None:
        return transposing
    lanes = _lanes(computation, computation.stores[0], computation.outer[-1])
    rows = 1 if usual_size(computation.outer) < 8 * _enough_threads() else 4 if lanes == 1 else 2
    return ThreadLayout(computation, _MAP_THREADS, (rows, lanes))


def is_crossed(access: Access, down: Axis, across: Axis) -> bool:
    """Whether the access is contiguous down a square, and scattered across it."""
    is_plain = is_in_memory(access) and access.depends is None
    return is_plain and abs(access.strides.get(down, 0)) == 1 and abs(access.strides.get(across, 0)) > 1


def _for_transposition(computation: Computation) -> ThreadLayout | None:
    *slow, across = computation.outer
    crossed = [(a, axis) for a in computation.loads for axis in slow if is_crossed(a, axis, across)]
    if not crossed or computation.maps or computation.stores[0].depends is not None:
        return None
    load, down = crossed[0]
    if (shorter := min(hint(down.extent), hint(across.extent))) < _SHORTEST_SIDE:
        return None
    side = 64 if shorter > 32 else 32
    widest = max(map(_item_bytes, accesses(computation)))
    lanes = min(_lanes(computation, computation.stores[0], across), COPY_BYTES // widest, side // 8)
    threads = _THREADS * side // 64
    outer = (*(axis for axis in slow if axis is not down), down, across)
    return ThreadLayout(
        replace(computation, outer=outer), threads, (side * side // (threads * lanes), lanes), side=side
    )


def for_loops(computation: Computation, loops: int, adds: bool) -> ThreadLayout:
    """`adds`: the stage's scatter, if it has one, only adds."""
    layout = _divide_among_threads(computation, loops)
    if _runs_in_order(layout, adds):
        return ThreadLayout(
            _with_merged_axes(computation, computation.outer, computation.inner), _MAP_THREADS
        )
    return _with_parts(layout)


def _runs_in_order(layout: ThreadLayout, adds: bool) -> bool:
    is_atomic = adds and all(view.dtype in _ATOMIC for view in views_of(layout.computation.stores))
    return layout.computation.stage.scatters and not (is_atomic and layout.group > 1)


def for_spans(computation: Computation, spans: SpanHints, adds: bool) -> ThreadLayout:
    """As rows or columns. A thread's lanes share their ends, and the inner axes stay apart."""
    spanned, number = computation.inner[-spans.axes :], _main_access(computation)
    computation, outer = axes.merge_axes(computation, _outer_order(computation, number))
    computation = replace(computation, outer=outer)
    main_access = accesses(computation)[number]
    ordered = replace(computation, inner=tuple(_in_memory_order(computation, main_access, computation.inner)))
    lengths = [hint(axis.extent) for axis in computation.inner]
    terms = math.prod(_USUAL_SPAN if length >= _ENDLESS else length for length in lengths)
    if _is_row(ordered, main_access):
        wanted = max(
            min(_enough_threads() / usual_size(outer), terms / 4), min(terms, WARP), terms / _MOST_STEPS
        )
        group = _power_of_two(wanted, _THREADS)
        layout = ThreadLayout(ordered, max(group, _MAP_THREADS), (1, 1), (4, 1), 1, group)
    else:
        ends_move = any(effective_stride(ordered, ordered.loads[n], outer[-1]) for n in spans.loads)
        layout = _in_columns(ordered, terms, 1 if ends_move else _lanes(ordered, main_access, outer[-1]))
    if _runs_in_order(layout, adds):
        layout = ThreadLayout(computation, _MAP_THREADS)
    return replace(layout if max(lengths) >= _ENDLESS else _with_parts(layout), spanned=spanned)


def for_recurrence(computation: Computation, only_sums: bool) -> ThreadLayout:
    """A thread for each element. A warp shares a long running sum, if few others would keep the card busy."""
    if max(computation.lags) > _MOST_LAG:
        raise UnsupportedError(f"on CUDA, a recurrence reads at most {_MOST_LAG} steps back")
    store, [steps] = computation.stores[0], computation.inner
    strides = [abs(each.strides.get(steps, 0)) for each in computation.stores]
    suits_warp = strides[0] == 1 or usual_size(computation.outer) * WARP <= _enough_threads()
    group = WARP if only_sums and all(strides) and hint(steps.extent) >= WARP and suits_warp else 1
    outer = _in_memory_order(computation, store, computation.outer)
    return ThreadLayout(_with_merged_axes(computation, outer, computation.inner), _MAP_THREADS, group=group)


def _main_access(computation: Computation) -> int:
    """The one that moves the most bytes in the loops."""

    def traffic(access: Access) -> int:
        moving = [
            axis
            for axis in computation.outer + computation.inner
            if effective_stride(computation, access, axis)
        ]
        if access.depends is not None and computation.stage.hints(CudaNestHints).spans:
            moving += [axis for axis in computation.inner if axis not in moving]  # by its lookup
        is_in_loops = any(axis in computation.inner for axis in moving)
        return usual_size(moving) * _item_bytes(access) if is_in_loops else 0

    return max(range(len(accesses(computation))), key=lambda n: traffic(accesses(computation)[n]))


def _outer_order(computation: Computation, number: int) -> list[Axis]:
    main_access = accesses(computation)[number]
    is_whole = all(
        axis.extent == 1 or effective_stride(computation, main_access, axis) for axis in computation.outer
    )
    return _in_memory_order(
        computation, main_access if is_whole else computation.stores[0], computation.outer
    )


def _is_row(computation: Computation, main_access: Access) -> bool:
    last = computation.inner[-1]
    is_fastest = _in_memory_order(computation, main_access, (last, computation.outer[-1]))[-1] is last
    return is_fastest and hint(last.extent) >= _SHORTEST_ROW and not dependent_axes(computation, last)


def _divide_among_threads(computation: Computation, loops: int) -> ThreadLayout:
    number = _main_access(computation)
    inner = _in_memory_order(computation, accesses(computation)[number], computation.inner)
    computation = _with_merged_axes(computation, _outer_order(computation, number), inner)
    if _is_row(computation, main_access := accesses(computation)[number]):
        return _for_rows(computation, main_access, loops)
    return _for_columns(computation, main_access)


def _for_rows(computation: Computation, main_access: Access, loops: int) -> ThreadLayout:
    """Neighbouring threads share a row. One that fits in their registers is read once for all loops."""
    lanes = _lanes(computation, main_access, computation.inner[-1])
    vectors = at_most(_vectors(computation.inner, lanes))
    is_busy = usual_size(computation.outer) * vectors >= 4 * _enough_threads()
    wanted = max(16 // lanes, 2) if is_busy else 1
    group = _power_of_two(max(vectors / wanted, min(vectors, _SHORTEST_ROW)), _THREADS)
    if loops > 1:
        group = max(group, _power_of_two(vectors * lanes / _RESIDENT_ELEMENTS, _MOST_THREADS))
    rows = max(ceil_div(vectors, group), 1)
    if rows * lanes > _RESIDENT_ELEMENTS:
        rows = max(16 // lanes, 2)
    # A processor that held only one block would leave memory idle while that block computes.
    blocks_per_processor = 2 if group == _MOST_THREADS // 2 else 1
    return ThreadLayout(
        computation,
        max(group, _MAP_THREADS),
        (1, 1),
        (rows, lanes),
        1,
        group,
        blocks_per_processor=blocks_per_processor,
    )


def _for_columns(computation: Computation, main_access: Access) -> ThreadLayout:
    """Neighbouring threads take neighbouring results. A small window is unrolled."""
    terms, lanes = at_most(size(computation.inner)), _lanes(computation, main_access, computation.outer[-1])
    if 0 < terms <= _UNROLLED_TERMS:
        return ThreadLayout(computation, _MAP_THREADS, (1, min(lanes, 8 if terms <= 16 else 4)), (terms, 1))
    return _in_columns(computation, terms, lanes)


def _in_columns(computation: Computation, terms: int, lanes: int) -> ThreadLayout:
    vectors = hint(_vectors(computation.outer, lanes))
    wanted = max(min(_enough_threads() / vectors, terms / 8), terms / _MOST_STEPS)
    group = _power_of_two(wanted, _THREADS // _power_of_two(vectors, WARP // 4))
    return ThreadLayout(computation, _THREADS, (1, lanes), (4, 1), _THREADS // group, group)


def _with_parts(layout: ThreadLayout) -> ThreadLayout:
    """Where there are few results or very long sums, several blocks share each."""
    steps = at_most(layout.steps)
    if layout.computation.failure or layout.group == 1 or steps < 8:
        return layout
    wanted = 2 * _enough_threads() // (hint(layout.outer_blocks) * layout.threads)
    parts = max(min(wanted, steps // 4), ceil_div(steps, _MOST_STEPS))
    return replace(layout, parts=min(parts, _MOST_ROUNDS * layout.group))
