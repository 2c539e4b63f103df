"""The result of planning: kernel launches, in order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from .._dtypes import Array
from .._errors import Error
from .kernel import Kernel
from .sizes import is_open
from .views import Buffer, View


@dataclass(frozen=True, slots=True)
class Launch:
    """One launch. On the CPU it calls `kernel(frame, data, lo, hi, scratch)` over parts of `0..units`.

    All five are int64 or pointers to int64. `data[i]` is the address of the first element of
    `(reads + writes)[i]`. A kernel returns 1, or 2 after putting three words in scratch for `failure`.
    """

    kernel: Kernel
    frame: (
        Sequence[int] | Array
    )  # extents, strides and float bits; never addresses, so that launches can move
    reads: tuple[View, ...]
    writes: tuple[View, ...]
    units: int  # fixed by shapes alone, so that results do not depend on the number of threads
    nanoseconds: float  # a rough time on one core, which decides whether threads pay
    scratch: int = 0  # bytes for each thread, aligned to 64
    failure: Callable[[int, int, int], Error] | None = None
    calls: tuple[Kernel, ...] = ()  # those that `kernel` calls; in `data` they follow the operands

    @property
    def is_open(self) -> bool:
        frame = self.frame
        is_plain = isinstance(frame, np.ndarray) and frame.dtype != object
        return is_open(
            self.units, *(view.offset for view in self.reads + self.writes), *(() if is_plain else frame)
        )

    @property
    def buffers(self) -> list[Buffer]:
        return [view.buffer for view in self.reads + self.writes]
