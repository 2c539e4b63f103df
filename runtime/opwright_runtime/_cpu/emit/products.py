"""Instructions for contractions: dot products of small numbers, transposing and requantising."""

import operator
from collections.abc import Sequence
from functools import reduce

from llvmlite import ir

from ..._host import target
from .bridge import emitted
from .formats import saturate
from .lanes import Lanes, call, fma, join, vector_type
from .memory import Pointer, load, store
from .shuffles import transpose


def multiply_add(total: Lanes, x: Lanes, w: Lanes) -> Lanes:
    """`total + x * w`. Where x and w are narrower, each lane takes all the products that lie in its bits."""
    if x.bits == total.bits:
        return fma(x, w, total)
    if total.is_float:
        return _add_bfloat16_pairs(total, x, w)
    builder, kind, width = total.builder, total.value.type, total.count * total.bits
    if target.VNNI:
        name = f"llvm.x86.avx512.{'vpdpwssd' if x.bits == 16 else 'vpdpbusd'}.{width}"
        return total.like(call(builder, name, kind, total.value, *(v.bitcast("int32").value for v in (x, w))))
    if target.DOTPROD and x.bits == 8:
        return total.like(
            call(builder, "llvm.aarch64.neon.sdot.v4i32.v16i8", kind, total.value, x.value, w.value)
        )
    if target.X86 and x.bits == 16 and width <= 8 * target.VECTOR_BYTES:
        name = {128: "sse2.pmadd.wd", 256: "avx2.pmadd.wd", 512: "avx512.pmaddw.d.512"}[width]
        return total + total.like(call(builder, f"llvm.x86.{name}", kind, x.value, w.value))
    products, depth = x.cast("int32") * w.cast("int32"), total.bits // x.bits
    return total + _sum([products.shuffle(range(first, x.count, depth)) for first in range(depth)])


class _BrainFloat(ir.Type):  # type: ignore[misc]
    """LLVM's type, which llvmlite lacks."""

    def _to_string(self) -> str:
        return "bfloat"


_BFLOAT16 = _BrainFloat()


def _add_bfloat16_pairs(total: Lanes, x: Lanes, w: Lanes) -> Lanes:
    if not target.BFLOAT16_DOT:
        pairs = [each.bitcast("int32") for each in (x, w)]
        for a, b in ([pair & -0x10000 for pair in pairs], [pair << 16 for pair in pairs]):
            total = fma(a.bitcast("float32"), b.bitcast("float32"), total)
        return total
    builder, width = total.builder, total.count * total.bits
    name = f"x86.avx512bf16.dpbf16ps.{width}" if target.X86 else "aarch64.neon.bfdot.v4f32.v8bf16"
    factors = (builder.bitcast(each.value, ir.VectorType(_BFLOAT16, x.count)) for each in (x, w))
    return total.like(call(builder, f"llvm.{name}", total.value.type, total.value, *factors))


def _sum(terms: Sequence[Lanes]) -> Lanes:
    return reduce(operator.add, terms)


def _exchange(a: Lanes, b: Lanes, size: int) -> tuple[Lanes, Lanes]:
    """The odd groups of `size` lanes in `a` change places with the even groups in `b`."""
    count = a.count
    low = [lane + count - size if lane & size else lane for lane in range(count)]
    return a.shuffle(low, b), a.shuffle([lane + size for lane in low], b)


def lane_sums(vectors: Sequence[Lanes]) -> Lanes:
    """The sum of each vector's lanes, in one vector."""
    parts, size = list(vectors), 1
    while parts[0].count < len(parts):
        parts = [part.shuffle(range(2 * part.count), part.full(0)) for part in parts]
    while len(parts) > 1:
        pairs = zip(parts[::2], [*parts[1::2], parts[-1]])
        parts, size = [_sum(_exchange(a, b, size)) for a, b in pairs], 2 * size
    return parts[0].fold(lambda a, b: a + b, size).part(0, len(vectors))


@emitted
def load_square(at: Pointer, stride: Lanes, lanes: int) -> Lanes:
    """Rows of `lanes` elements, `stride` apart, end to end."""
    return join([load(at + stride * row, lanes) for row in range(lanes)])


@emitted
def store_transposed(at: Pointer, stride: Lanes, square: Lanes, lanes: int) -> None:
    for row, value in enumerate(transpose(square.split(lanes))):
        store(at + stride * row, value)


def _interleave(a: Lanes, b: Lanes) -> list[Lanes]:
    """Within each 16 bytes, the lanes of `a` and `b` by turns: the first halves, then the second ones."""
    each = min(128 // a.bits, 2 * a.count)
    starts = [range(half, a.count, each) for half in range(0, min(each, a.count), each // 2)]
    order = [
        [s + n + side for s in found for n in range(each // 2) for side in (0, a.count)] for found in starts
    ]
    return [a.shuffle(lanes, b) for lanes in order]


def zip_bytes(rows: Sequence[Lanes]) -> list[Lanes]:
    """Up to four vectors of bytes, as vectors with a byte of each in every 32 bits. Any others are junk."""
    a, b, c, d = (*rows, *[rows[-1]] * 3)[:4]
    pairs = zip(_interleave(a, b), _interleave(c, d))
    fours = [_interleave(first.bitcast("int16"), second.bitcast("int16")) for first, second in pairs]
    return [vector.bitcast(a.dtype) for both in fours for vector in both]


def _round_to_int32(steps: Lanes) -> Lanes:
    """To the nearest int32, ties to even. Anything too large for that stays far out on its own side."""
    steps = steps.like(steps.builder.select((steps < 2.0**15).value, steps.value, steps.full(2.0**15).value))
    kind = vector_type("int32", steps.count)
    name = f"llvm.lrint.v{steps.count}i32.{steps.suffix}"
    return Lanes(steps.builder, call(steps.builder, name, kind, steps.value), "int32")


def _pack_halves(a: Lanes, b: Lanes) -> Lanes:
    """Saturated to half the bits. Each 16 bytes of the result have those of `a` and then those of `b`."""
    dtype, width, each = f"int{a.bits // 2}", a.count * a.bits, 128 // a.bits
    if target.X86:
        operation = "packssdw" if a.bits == 32 else "packsswb"
        name = {128: f"sse2.{operation}.128", 256: f"avx2.{operation}", 512: f"avx512.{operation}.512"}[width]
        kind = vector_type(dtype, 2 * a.count)
        return Lanes(a.builder, call(a.builder, f"llvm.x86.{name}", kind, a.value, b.value), dtype)
    order = [
        start + side + n for start in range(0, a.count, each) for side in (0, a.count) for n in range(each)
    ]
    return saturate(a.shuffle(order, b), dtype)


def requantize(steps: Sequence[Lanes], limits: Sequence[Lanes], is_zipped: bool) -> list[Lanes]:
    """Vectors of float32 steps as bytes. Four at a time fill a register, which saves most of the work.

    `limits` are the zero point and the two bounds as int8 has them, and 128 to make uint8. The lanes of
    zipped vectors come back in the order that they had before, as one vector.
    """
    point, low, high, flip = limits
    result: list[Lanes] = []
    for first in range(0, len(steps), 4):
        group = [_round_to_int32(vector) for vector in steps[first : first + 4]]
        a, b, c, d = (group * 4)[:4]
        halves = [_pack_halves(*pair).intrinsic("sadd.sat", point) for pair in ((a, b), (c, d))]
        whole = (_pack_halves(*halves).intrinsic("smax", low).intrinsic("smin", high) ^ flip).cast("uint8")
        if is_zipped:
            return [whole.part(0, a.count * len(group))]
        in_order = [start + vector for vector in range(4) for start in range(0, a.count, 4)]
        result += whole.bitcast("int32").shuffle(in_order).bitcast("uint8").split(a.count)[: len(group)]
    return result
