"""For kernels that work on one number at a time: helper functions, and the set bits of a mask."""

from typing import Any

from llvmlite import ir
from numba import njit

from .bridge import Function, emitted
from .lanes import I64, Lanes, Plain, call


def routine(function: Function) -> Function:
    """A function that kernels call."""
    compiled: Function = njit(function)
    return compiled


@emitted
def mask_bits(mask: Lanes) -> Any:
    """An int64 with a bit for each lane, the first lane lowest."""
    builder = mask.builder
    return Plain(builder.zext(builder.bitcast(mask.value, ir.IntType(mask.count)), I64), "int64")


@emitted
def lowest_bit(bits: Any) -> Any:
    """The position of the lowest set bit of an int64 that is not 0."""
    return Plain(call(bits.builder, "llvm.cttz.i64", I64, bits.scalar(), ir.IntType(1)(1)), "int64")


@emitted
def count_bits(bits: Lanes) -> Any:
    return bits.intrinsic("ctpop").item()
