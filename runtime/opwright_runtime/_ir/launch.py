"""The result of planning: kernel launches, in order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .._dtypes import Array
from .._errors import Error
from .kernel import Kernel
from .sizes import is_open
from .views import Buffer, View


class Move(NamedTuple):
    """In a loop, `buffer` stands for `source` from byte `stride * position` on.

    At turn n the position is `first + n * direction`, modulo `period` unless that is 0.
    """

    buffer: Buffer
    source: Buffer
    stride: int
    first: int
    direction: int
    period: int


class Origin(NamedTuple):
    """For a spec's author: how a launch came about, and in plain words what kept it from being faster."""

    stages: tuple[str, ...] = ()
    schedule: str = ""
    remarks: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Launch:
    """One launch. On the CPU it calls `kernel(frame, data, lo, hi, scratch)` over parts of `0..units`.

    All five are int64 or pointers to int64. `data[i]` is the address of the first element of
    `(reads + writes)[i]`. A kernel returns 1, or 2 after putting three words in scratch for `failure`.

    One with a `body` is a loop, which runs that `units` times. Its kernel is only a name.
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
    body: "tuple[Launch, ...]" = ()
    moves: tuple[Move, ...] = ()
    is_controlled: bool = False  # a loop that first writes a `LoopControl`; Ctrl-C ends it too
    steps: "tuple[Launch, ...]" = ()  # those that it makes for each block; only to be shown
    origin: Origin = Origin()

    @property
    def is_open(self) -> bool:
        frame = self.frame
        is_plain = isinstance(frame, np.ndarray) and frame.dtype != object
        offsets = [view.offset for view in self.reads + self.writes]
        offsets += [number for move in self.moves for number in (move.stride, move.first, move.period)]
        return is_open(self.units, *offsets, *(() if is_plain else frame)) or any(
            b.is_open for b in self.body
        )

    @property
    def buffers(self) -> list[Buffer]:
        return [view.buffer for view in self.reads + self.writes]


def kernel_launches(launches: Sequence[Launch]) -> list[Launch]:
    """With each loop's body in its place."""
    return [one for each in launches for one in (kernel_launches(each.body) if each.body else [each])]
