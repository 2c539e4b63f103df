"""AVX-512's instructions for taking floats apart and scaling them.

They give the same bits as the portable code, so a result does not depend on the number of lanes.
"""

from typing import Any

from llvmlite import ir

from ...._host import target
from ..lanes import I32, Lanes, call, join, native_lanes

_CURRENT_ROUNDING = I32(4)
_FROM_ONE_TO_TWO_OR_NAN = I32(0b1100)


def suits(x: Lanes) -> bool:
    return target.AVX512 and x.count >= native_lanes(x.dtype) and x.count.bit_count() == 1


def _instruction(name: str, *operands: Lanes, control: Any = None) -> Lanes:
    first, count = operands[0], native_lanes(operands[0].dtype)
    name = f"llvm.x86.avx512.mask.{name}.{'ps' if first.bits == 32 else 'pd'}.512"
    controls, every_lane = [] if control is None else [control], ir.IntType(count)(-1)
    results = []
    for parts in zip(*(operand.split(count) for operand in operands)):
        values = [part.value for part in parts]
        arguments = *values, *controls, values[0], every_lane, _CURRENT_ROUNDING
        results.append(first.like(call(first.builder, name, values[0].type, *arguments)))
    return join(results)


def ldexp(x: Lanes, n: Lanes) -> Lanes:
    """x * 2^n, rounded once."""
    return _instruction("scalef", x, n)


def exponent(x: Lanes) -> Lanes:
    """floor(log2(abs(x))), which is -inf for 0."""
    return _instruction("getexp", x)


def mantissa(x: Lanes) -> Lanes:
    """x / 2^exponent(x). It is 1 for zero and infinity, and NaN below zero."""
    return _instruction("getmant", x, control=_FROM_ONE_TO_TWO_OR_NAN)
