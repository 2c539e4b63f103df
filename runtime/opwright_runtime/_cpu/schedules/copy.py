"""The schedule for stages that only move elements: any dtype by its size, a launch for each kind of move."""

from collections.abc import Iterable

from ..._dtypes import itemsize
from ..._host import target
from ..._ir import boxes
from ..._ir.computation import Computation, Nest
from ..._ir.sizes import at_least, hint, hinted, is_open, sameness
from ..._plan.planner import Planner
from ..frames.moves import Move
from .loops import CACHED_BYTES, Loop, by_stride, loops_of, merge_loops, size
from .moves import Piece, cut, launch

_RUN_BYTES = 8 << 10
_TILE_RUN_BYTES = 128
_MOST_WOVEN = 4
_SMALL_PLANE = 64
_MANY_RUNS, _BYTES_LIKE_A_RUN = 256, 96


def schedule(planner: Planner, computation: Computation) -> bool:
    found = [_as_piece(nest) for nest in boxes.nests(computation)]
    if None in found:
        return False
    for layer in _layers([piece for piece in found if piece]):
        launches: dict[Move, list[Piece]] = {}
        for move, pieces in map(_choose_move, layer):
            launches.setdefault(move, []).extend(pieces)
        for move, pieces in launches.items():
            planner.add(launch(move, pieces))
    return True


def _layers(pieces: list[Piece]) -> list[list[Piece]]:
    """Many short borders take longer than filling the whole result, and copying the rest over that."""
    fills = [piece for piece in pieces if not any(loop.strides[0] for loop in piece.loops)]
    if any(piece.source.is_open or piece.target.is_open for piece in fills):
        return [pieces]
    if len({(piece.source, piece.offsets[0], piece.target) for piece in fills}) != 1:
        return [pieces]
    fill, result = fills[0], fills[0].target
    item = itemsize(result.dtype)
    own = [piece for piece in pieces if piece.target == result and piece.source.buffer != result.buffer]
    runs = sum(size(loop for loop in piece.loops if loop.strides[1] != item) for piece in fills)
    is_covered = result.is_dense and sum(size(piece.loops) for piece in own) == result.size
    if not is_covered or runs < _MANY_RUNS or runs * _BYTES_LIKE_A_RUN < result.size * item:
        return [pieces]
    whole = fill._replace(offsets=(fill.offsets[0], 0), loops=[Loop(result.size, (0, item))])
    return [[whole], [piece for piece in pieces if piece not in fills]]


def _as_piece(nest: Nest) -> Piece | None:
    """A box in the order of its target, unless its bits change on the way."""
    source, result = nest.loads[0].view, nest.stores[0].view
    if source is None or result is None or (source.dtype, source.quant) != (result.dtype, result.quant):
        return None
    item = itemsize(source.dtype)
    loops = merge_loops(by_stride(loops_of(nest)[0], [1])) or [Loop(1, (item, item))]
    return Piece(source, result, (nest.loads[0].offset * item, nest.stores[0].offset * item), loops)


def _with_rows(piece: Piece, axis: int) -> Piece:
    loops = list(piece.loops)
    loops.insert(len(loops) - 2, loops.pop(axis))
    return piece._replace(loops=loops)


def _choose_move(piece: Piece) -> tuple[Move, Iterable[Piece]]:
    item, (*slow, run) = itemsize(piece.target.dtype), piece.loops
    lanes, spacing = target.VECTOR_BYTES // item, run.strides[0] // item
    is_large = 2 * hint(piece.target.size) * item > CACHED_BYTES
    if sameness(run.strides[1]) == (item,) and spacing != 1:
        # The source may be contiguous along another axis than the target is.
        across = next((n for n, loop in enumerate(slow) if sameness(loop.strides[0]) == (item,)), None)
        rows = Loop(1, (0, 0)) if across is None else slow[across]
        turned = piece if across is None else _with_rows(piece, across)
        # A move needs room for its vectors at every size that the plan serves.
        length, height = at_least(run.extent), at_least(rows.extent)
        is_short = not is_open(run.extent) and length <= _MOST_WOVEN
        if is_short and rows.strides[1] == length * item and height >= lanes // 4:
            return Move("woven", item, run.extent), [turned._replace(grain=4 * lanes)]
        if not is_open(spacing) and spacing in (-1, 2, 3, 4) and length >= lanes:
            return Move("spaced", item, spacing), cut(turned, _RUN_BYTES // item // 4, -2, lanes)
        if spacing and min(length, height) >= 4:
            side = 1 << min(length, height, lanes, 16).bit_length() - 1
            most = max(_TILE_RUN_BYTES // item, side) * (8 if is_large else 1)
            move = Move("tiles", item, side, is_large and side * item == 64)
            return move, cut(turned._replace(grain=side), most, -2, side)
    return Move("runs", item, streams=is_large), cut(_with_long_plane(piece, item), _RUN_BYTES // item, -1)


def _with_long_plane(piece: Piece, item: int) -> Piece:
    """Each run and each plane takes time to start, so short ones give way to longer axes."""
    *slow, run = hinted(piece.loops)
    if not slow:
        return piece
    if slow[-1].extent * run.extent < _SMALL_PLANE:
        piece = _with_rows(
            piece, max(reversed(range(len(slow))), key=lambda n: min(slow[n].extent, _SMALL_PLANE))
        )
    *slow, rows, run = piece.loops
    one_by_one = sameness(*run.strides) not in ((item, item), (0, item))
    if one_by_one and hint(run.extent) < 8 <= hint(rows.extent) <= _RUN_BYTES // 64:
        return piece._replace(loops=[*slow, run, rows])
    return piece
