"""For kernels that work on one number at a time: `p[i]` on a pointer, and the set bits of a mask."""

import operator

from llvmlite import ir
from numba import njit

from .bridge import emitted, overloads
from .lanes import I64, Lanes, Plain, call, constant
from .memory import Pointer, load, store

# A function that kernels call.
routine = njit(forceinline=True, error_model="numpy", _nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True)


@overloads(operator.getitem, Pointer)
def _read(at: Pointer, index: Lanes | int) -> Plain:
    return load(at + index, 1).item()


@overloads(operator.setitem, Pointer)
def _write(at: Pointer, index: Lanes | int, value: Lanes | int) -> None:
    number = value if isinstance(value, Lanes) else constant(at.address.builder, value, at.stored)
    store(at + index, number)


@emitted
def mask_bits(mask: Lanes) -> Plain:
    """An int64 with a bit for each lane, the first lane lowest."""
    builder = mask.builder
    return Plain(builder.zext(builder.bitcast(mask.value, ir.IntType(mask.count)), I64), "int64")


@emitted
def lowest_bit(bits: Lanes) -> Plain:
    """The position of the lowest set bit of an int64 that is not 0."""
    return Plain(call(bits.builder, "llvm.cttz.i64", I64, bits.scalar(), ir.IntType(1)(1)), "int64")
