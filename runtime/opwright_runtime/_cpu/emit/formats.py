"""Between stored bits and the values that equations work on."""

from typing import Any

import numpy as np
from llvmlite import ir

from ..._dtypes import HALVES, QUANTIZED, loaded_as
from ..._host import target
from .bridge import emitted, is_exact
from .lanes import I32, MASK, Lanes, bit_width, call, select, vector_type
from .primitives import clamp, convert, rint, trunc

_CURRENT_ROUNDING = 4


@emitted
def from_half(bits: Lanes, dtype: str) -> Lanes:
    """A 16-bit float, held as uint16, to float32."""
    builder = bits.builder
    if dtype == "bfloat16":
        return (bits.cast("uint32") << 16).bitcast("float32")
    if target.F16C:
        halves = builder.bitcast(bits.value, ir.VectorType(ir.HalfType(), bits.count))
        return Lanes(builder, builder.fpext(halves, ir.VectorType(ir.FloatType(), bits.count)), "float32")
    wide = bits.cast("int32")
    size = wide & 0x7FFF
    shifted = (size << 13) + select(size >= 0x7C00, size.full(224 << 23), 112 << 23)
    tiny = (size.cast("float32") * 2.0**-24).bitcast("int32")
    return (select(size < 0x400, tiny, shifted) | (wide & 0x8000) << 16).bitcast("float32")


def _round_to_odd(x: Lanes) -> Lanes:
    """float64 to float32, keeping a trace of what was lost so that rounding again does no harm."""
    nearest = x.cast("float32")
    back = nearest.cast("float64")
    towards_zero = nearest.bitcast("int32") - (abs(back) > abs(x)).cast("int32")
    return (towards_zero | (back != x).cast("int32")).bitcast("float32")


@emitted
def to_half(x: Lanes, dtype: str) -> Lanes:
    """Any number to a 16-bit float, held as uint16. It is rounded once."""
    builder = x.builder
    x = x.cast("float64") if dtype == "bfloat16" and not x.is_float and x.bits > 16 else x
    x = _round_to_odd(x) if x.dtype == "float64" else x.cast("float32")
    if dtype == "bfloat16":  # the processors' own instructions for this flush subnormal numbers
        bits = x.bitcast("int32")
        rounded = select(x != x, 0x7FC00000, bits + 0x7FFF + (bits >> 16 & 1))
        return (rounded >> 16).cast("uint16")
    if target.F16C:
        halves = builder.fptrunc(x.value, ir.VectorType(ir.HalfType(), x.count))
        return Lanes(builder, builder.bitcast(halves, ir.VectorType(ir.IntType(16), x.count)), "uint16")
    size = abs(x).bitcast("int32")
    normal = (size + (0xFFF - (112 << 23)) + (size >> 13 & 1)) >> 13
    tiny = (abs(x) + 0.5).bitcast("int32") - (126 << 23)  # the addition rounds to steps of 2**-24
    finite = select(abs(x) < 2.0**-14, tiny, select(abs(x) >= 65520, 0x7C00, normal))
    return (select(x != x, 0x7E00, finite) | (x.bitcast("int32") >> 16 & 0x8000)).cast("uint16")


@emitted
def dequantize(raw: Lanes, scale: Lanes, zero_point: Lanes | int) -> Lanes:
    """The result has the dtype of `scale`."""
    whole = raw.cast("int32" if raw.bits < 32 else "int64")
    point = zero_point if isinstance(zero_point, int) else zero_point.cast(whole.dtype)
    return (whole - point).cast(scale.dtype) * scale


@emitted
def saturate(whole: Lanes, dtype: str) -> Lanes:
    """Signed integers to a narrower dtype, which x86 and Arm do with packing instructions."""
    limits = np.iinfo(loaded_as(dtype))
    return whole.intrinsic("smax", int(limits.min)).intrinsic("smin", int(limits.max)).cast(limits.dtype.name)


def _can_pack(x: Lanes) -> bool:
    return target.AVX2 and x.dtype == "float32" and x.count == target.VECTOR_BYTES


def _pack_steps(steps: Lanes, zero_point: Lanes | int, dtype: str, is_small: bool = False) -> Lanes:
    """Four registers of floats to one of bytes. x86 rounds whatever is too large to the lowest integer."""
    builder, lanes = steps.builder, steps.count // 4

    def x86(name: str, result: str, *values: Any) -> Lanes:
        kind = vector_type(result, 32 * lanes // bit_width(result))
        return Lanes(builder, call(builder, f"llvm.x86.{name}", kind, *values), result)

    def round_to_int32(part: Lanes) -> Lanes:
        bounded = (part if is_small else select(part < 1024, part, 1024)).value
        is_number = part.full(1, MASK) if is_small else part == part
        if not target.AVX512:
            return select(is_number, x86("avx.cvt.ps2dq.256", "int32", bounded), 0)
        mask, zeros = builder.bitcast(is_number.value, ir.IntType(16)), part.full(0, "int32").value
        return x86("avx512.mask.cvtps2dq.512", "int32", bounded, zeros, mask, I32(_CURRENT_ROUNDING))

    def pack(name: str, result: str, low: Lanes, high: Lanes) -> Lanes:
        return x86(f"avx512.{name}.512" if target.AVX512 else f"avx2.{name}", result, low.value, high.value)

    point = zero_point if isinstance(zero_point, int) else zero_point.cast("int16")
    whole, stored = [round_to_int32(part) for part in steps.split(lanes)], loaded_as(dtype)
    low, high = (pack("packssdw", "int16", *whole[n : n + 2]).intrinsic("sadd.sat", point) for n in (0, 2))
    mixed = pack("packsswb" if stored == "int8" else "packuswb", "int8", low, high).bitcast("int32")
    # Packing works within blocks of 128 bits.
    return mixed.shuffle([block + part for part in range(4) for block in range(0, lanes, 4)]).bitcast(stored)


@emitted
def quantize_steps(steps: Lanes, zero_point: Lanes | int, dtype: str) -> Lanes:
    """A value already divided by its scale: ties go to even, the ends saturate, NaN is the zero point."""
    if loaded_as(dtype) == "int32":
        point = zero_point if isinstance(zero_point, int) else zero_point.cast("int64")
        return saturate(convert(clamp(rint(steps), -(2.0**33), 2.0**33), "int64") + point, dtype)
    is_byte = loaded_as(dtype) != "int16"
    if is_byte and _can_pack(steps):
        return _pack_steps(steps, zero_point, dtype)
    most = 1024 if is_byte else 1 << 17  # beyond the range, wherever the zero point lies
    steps = select(steps == steps, clamp(steps, -most, most), 0)
    if steps.dtype == "float64":
        steps = rint(steps).cast("float32")
    # After adding 1.5 * 2**23, the low bits of the float are the rounded integer.
    point = zero_point if isinstance(zero_point, int) else zero_point.cast("int32")
    return saturate((steps + 1.5 * 2**23).bitcast("int32") + (point - 0x4B400000), dtype)


def quantize_small_steps(steps: Lanes, zero_point: Lanes, dtype: str) -> Lanes:
    """`quantize_steps` to 8 bits, of numbers that are known to fit in int32."""
    if _can_pack(steps):
        return _pack_steps(steps, zero_point, dtype, is_small=True)
    return quantize_steps(steps, zero_point, dtype)


@emitted
def quantize(x: Lanes, scale: Lanes, zero_point: Lanes | int, dtype: str) -> Lanes:
    x = x if x.is_float else x.cast(scale.dtype)
    scale = scale.cast(x.dtype)
    return quantize_steps(x / scale if is_exact(x.builder) else x * (1 / scale), zero_point, dtype)


@emitted
def decode(
    raw: Lanes, dtype: str, real: str, scale: Lanes | None = None, zero_point: Lanes | int = 0
) -> Lanes:
    """Floats and quantised values become `real`; integers stay, and a bool is 0 or 1."""
    if dtype in QUANTIZED:
        assert scale is not None
        return dequantize(raw, scale.cast(real), zero_point)
    if dtype == "bool":
        return raw.intrinsic("umin", 1)
    value = from_half(raw, dtype) if dtype in HALVES else raw
    return value.cast(real) if value.is_float else value


@emitted
def encode(value: Lanes, dtype: str, scale: Lanes | None = None, zero_point: Lanes | int = 0) -> Lanes:
    """Any value as the bits that `dtype` stores."""
    if dtype in QUANTIZED:
        assert scale is not None
        return quantize(value, scale, zero_point, dtype)
    if dtype == "bool":
        return value.cast("mask").cast("uint8")
    if dtype in ("int8", "uint8") and _can_pack(value):
        return _pack_steps(trunc(value), 0, dtype)
    return to_half(value, dtype) if dtype in HALVES else convert(value, dtype)
