"""Launches of the shared kernels that move elements from piece to piece of memory.

A piece is a box. Its two fastest axes, the run and the rows, are a plane, which one kind of move handles.
Each unit of work takes an equal share of every piece, so a border is written while its rows are in the cache.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..._dtypes import itemsize
from ..._ir.launch import Launch
from ..._ir.shared import shared_kernel
from ..._ir.sizes import at_least, hint, is_open, larger, smaller
from ..._ir.views import View
from ..._rounding import ceil_div
from ..frames.moves import Move, MovesHeader, PieceAxis, PieceHeader
from ..frames.records import flatten
from .loops import Loop, size

_UNIT_BYTES, _SHARE_BYTES, _MOST_UNITS = 16 << 10, 1 << 10, 1 << 14
_BYTES_PER_NANOSECOND = 40
_MANY_RUNS = 16


class Piece(NamedTuple):
    source: View
    target: View
    offsets: tuple[int, ...]  # in bytes, of the source and of the target
    loops: Sequence[Loop]  # slowest first
    grain: int = 1


def cut(piece: Piece, most: int, place: int, least: int = 1) -> Iterator[Piece]:
    """The piece with runs of about `most` elements. The axis that counts them goes before axis `place`."""
    *slow, (extent, strides) = piece.loops
    if is_open(extent):  # the same two pieces at every length, of which the first may be empty
        count = (extent - least) // most
        rest = extent - count * most
        # A second piece takes time, so plain runs are cut only where threads would have too few to share.
        stays_whole = piece.grain == 1 and (
            hint(size(slow)) >= _MANY_RUNS or hint(extent) < _MANY_RUNS * most
        )
        is_whole = stays_whole or hint(extent) <= most or at_least(extent) < least
    else:
        count, rest = divmod(extent, most)
        if rest < least and rest:
            count, rest = count - 1, rest + most
        is_whole = count < 1 or extent == most
    if is_whole:
        yield piece
        return
    loops = [*slow, Loop(most, strides)]
    loops.insert(place, Loop(count, tuple(stride * most for stride in strides)))
    yield piece._replace(loops=loops)
    if is_open(rest) or rest:
        offsets = tuple(offset + stride * count * most for offset, stride in zip(piece.offsets, strides))
        yield piece._replace(offsets=offsets, loops=[*slow, Loop(rest, strides)])


def launch(move: Move, pieces: Sequence[Piece], table: View | None = None) -> Launch:
    reads = {id(view): view for view in [*([table] if table else []), *(piece.source for piece in pieces)]}
    writes = {id(piece.target): piece.target for piece in pieces}
    read_slots = {key: slot for slot, key in enumerate(reads)}
    write_slots = {key: slot for slot, key in enumerate(writes, len(reads))}
    nbytes = sum(size(piece.loops) * itemsize(piece.target.dtype) for piece in pieces)
    words, runs, most_steps = [], 0, 1
    for piece in pieces:
        loops = [*reversed(piece.loops), *[Loop(1, (0, 0))] * (3 - len(piece.loops))]
        plane_steps = larger(loops[1].extent // piece.grain, 1)
        steps = plane_steps * size(loops[2:])
        slots = read_slots[id(piece.source)], write_slots[id(piece.target)]
        source_offset, target_offset = piece.offsets
        header = PieceHeader(
            *slots, source_offset, target_offset, piece.grain, plane_steps, steps, len(loops)
        )
        words += flatten(header, *(PieceAxis(loop.extent, *loop.strides) for loop in loops))
        runs, most_steps = runs + steps, larger(most_steps, steps)
    shares = ceil_div(nbytes, max(_UNIT_BYTES, _SHARE_BYTES * len(pieces)))
    units = smaller(smaller(shares, most_steps), _MOST_UNITS)
    kernel, nanoseconds = shared_kernel("moves", move), hint(nbytes) / _BYTES_PER_NANOSECOND + hint(runs)
    frame = (*MovesHeader(len(pieces), units), *words)
    return Launch(kernel, frame, tuple(reads.values()), tuple(writes.values()), units, nanoseconds)
