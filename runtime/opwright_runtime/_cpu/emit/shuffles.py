"""Moves that rearrange elements in registers."""

from collections.abc import Sequence

from ..._host import target
from .bridge import emitted
from .lanes import Lanes, branch, call, each_lane, from_scalar, join, select
from .memory import Pointer, first_lanes, gather, load, load_first, prefetch, store, stream

_AHEAD_BYTES = 128  # a transpose reads more rows at once than the processor can follow by itself


def _pick(parts: Sequence[Lanes], positions: Sequence[int]) -> Lanes:
    """Lanes by their position in the parts laid end to end, with one shuffle of two vectors for each part."""
    count, result = parts[0].count, parts[0]
    places = [position if position < count else 0 for position in positions]
    if len(parts) == 1:
        return result.shuffle(places)
    for number, part in enumerate(parts[1:], 1):
        own = [count + p % count if p // count == number else place for p, place in zip(positions, places)]
        result, places = result.shuffle(own, part), list(range(count))
    return result


@emitted
def load_spaced(at: Pointer, spacing: int, lanes: int) -> Lanes:
    """Elements that lie `spacing` apart, which is -1 or a few. Nothing is read beyond the last of them."""
    if spacing < 0:
        return load(at - (lanes - 1), lanes).shuffle(range(lanes - 1, -1, -1))
    last = (spacing - 1) * lanes
    parts = [load(at + min(start, last - spacing + 1), lanes) for start in range(0, last + 1, lanes)]
    return _pick(parts, [p + spacing - 1 if p >= last else p for p in range(0, spacing * lanes, spacing)])


@emitted
def weave(
    source: Pointer, stride: Lanes, result: Pointer, rows: int, lanes: int, count: Lanes | None = None
) -> None:
    """Store an element from each of `rows` rows in turn. They lie `stride` elements apart."""
    parts = [load(source + stride * row, lanes, count) for row in range(rows)]
    for start in range(0, rows * lanes, lanes):
        woven = _pick(parts, [p % rows * lanes + p // rows for p in range(start, start + lanes)])
        store(result + start, woven, None if count is None else count * rows - start)


def transpose(rows: list[Lanes]) -> list[Lanes]:
    """First within blocks of 128 bits and then block by block, as processors shuffle."""
    side = len(rows)
    block = min(side, 128 // rows[0].bits)
    half = block // 2
    for _ in range(half.bit_length()):
        rows = [
            rows[first].shuffle(
                [n - n % block + n % block // 2 + high * half + n % 2 * side for n in range(side)],
                rows[first + half],
            )
            for first in range(side)
            if first % block < half
            for high in (0, 1)
        ]
    while block < side:
        low = [n + side - block if n & block else n for n in range(side)]
        high = [n + side if n & block else n + block for n in range(side)]
        rows = [rows[n & ~block].shuffle(high if n & block else low, rows[n | block]) for n in range(side)]
        block *= 2
    return rows


@emitted
def transpose_tile(
    source: Pointer, source_stride: Lanes, result: Pointer, result_stride: Lanes, side: int, streams: bool
) -> None:
    for row in range(side):
        prefetch(source + source_stride * row + _AHEAD_BYTES // source.itemsize)
    rows = transpose([load(source + source_stride * row, side) for row in range(side)])
    for number, values in enumerate(rows):
        (stream if streams else store)(result + result_stride * number, values)


def _x86(name: str, *operands: Lanes) -> Lanes:
    first = operands[0]
    return first.like(call(first.builder, f"llvm.x86.{name}", first.value.type, *(v.value for v in operands)))


def gather_nearby(at: Pointer, offsets: Lanes, count: Lanes | None) -> Lanes:
    """`gather`, by one load and a shuffle where the elements lie close together, as in a resize."""
    lanes = offsets.count
    if not target.AVX2 or at.itemsize != 4 or 4 * lanes != target.VECTOR_BYTES:
        return gather(at, offsets, count)
    span = 2 * lanes if target.AVX512 else lanes
    used = offsets.part(0, 1).full(lanes) if count is None else count.intrinsic("smin", lanes)
    first = offsets.part(0, 1)
    reach = select(first_lanes(used, lanes), offsets - first, 0).cast("uint64")
    last = from_scalar(at.builder, reach.scalar((used - 1).scalar()), "uint64")

    def load_and_shuffle() -> Lanes:
        places = reach.cast("int32")
        near = load_first(at + first, span, last.cast("int64") + 1).bitcast("int32").split(lanes)
        if target.AVX512:
            return _x86("avx512.vpermi2var.d.512", near[0], places, near[1]).bitcast(at.stored)
        return _x86("avx2.permd", near[0], places).bitcast(at.stored)

    return branch((reach <= last).all() & (last < span), load_and_shuffle, lambda: gather(at, offsets, count))


@emitted
def look_up(table: Pointer, entries: Lanes, keys: Lanes) -> Lanes:
    """For one register of bytes. `entries` is the whole table of 256 bytes, loaded before the loop."""
    if target.VBMI:
        parts = entries.split(64)
        low, high = (_x86("avx512.vpermi2var.qi.512", parts[n], keys, parts[n + 1]) for n in (0, 2))
        return select(keys >= 128, high, low)
    if not target.AVX2:
        return each_lane(lambda key: load(table + key, 1), keys)
    # pshufb reads a table of 16 bytes, and gives 0 where the top bit of the key is set.
    name, found = "avx512.pshuf.b.512" if target.AVX512 else "avx2.pshuf.b", keys.full(0)
    for start in range(0, 256, 16):
        part = join([load(table + start, 16)] * (keys.count // 16))
        found |= _x86(name, part, (keys ^ start).intrinsic("uadd.sat", 0x70))
    return found
