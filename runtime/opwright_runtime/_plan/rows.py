"""The result of planning: kernel launches, in order."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .._dtypes import Array
from .._errors import Error
from .views import View


class Kernel(NamedTuple):
    """`module.factory(variant)` returns the function to compile.

    The variant is all that is fixed at compile time. Its repr is part of the cache key, so it holds only
    numbers, strings and (named) tuples of them.
    """

    module: str
    factory: str
    variant: Hashable


@dataclass(frozen=True, slots=True)
class Row:
    """One launch. On the CPU it calls `kernel(frame, data, lo, hi, scratch)` over parts of `0..units`.

    All five are int64 or pointers to int64. `data[i]` is the address of the first element of
    `(reads + writes)[i]`. A kernel returns 1, or 2 after putting three words in scratch for `failure`.
    """

    kernel: Kernel
    frame: Sequence[int] | Array  # extents, strides and float bits; never addresses, so that rows can move
    reads: tuple[View, ...]
    writes: tuple[View, ...]
    units: int  # fixed by shapes alone, so that results do not depend on the number of threads
    nanoseconds: float  # a rough time on one core, which decides whether threads pay
    scratch: int = 0  # bytes for each thread, aligned to 64
    failure: Callable[[int, int, int], Error] | None = None
    calls: tuple[
        Kernel, ...
    ] = ()  # kernels that `kernel` calls; their addresses follow the operands in `data`
