"""What the plan and the kernels of the nest schedule agree on: the variant and the frame.

A frame is a `NestHeader`, a `NestCursor` for each port, the scalars, and a table for the outer and for the
inner axes. A table is the number of axes, the number of runs of the fastest axis, and then two or more axes,
fastest first, each as its extent and a stride for each port. Offsets and strides count bytes.
"""

from typing import NamedTuple

INDEX = "index"  # the dtype of a port that has no memory behind it

# How a port moves from one lane to the next.
SAME, NEXT, STRIDED = "same", "next", "strided"

SUM_STEPS = 128  # a float sum moves to a float64 total after this many steps
FAILURE_BYTES = 64  # scratch holds a failure, then the totals, then the kept values or the states
_MOST_CARRIED = 4


class KernelPort(NamedTuple):
    dtype: str
    mode: str


# The ports of a split reduction: its saved state, its place along the inner axis, and its block's number.
SPLIT_PORTS = (KernelPort("uint8", STRIDED), KernelPort(INDEX, STRIDED), KernelPort(INDEX, STRIDED))


class Variant(NamedTuple):
    lanes: int
    loads: tuple[KernelPort, ...]
    stores: tuple[KernelPort, ...]
    types: tuple[str, ...]
    flags: tuple[bool, ...] = ()
    rows: bool = False  # the lanes lie along the fastest inner axis, not the fastest outer one
    flat: bool = True  # there is one inner axis at most
    terms: int = 0  # the length of the fastest inner axis, where it is so short that its loop is unrolled
    small_indices: bool = True  # they fit in int32
    # Where the indices of every argmax are small and never fall, the port of each reduction's index.
    rising_indices: tuple[int, ...] = ()
    keeps: bool = False  # costly values that a later loop needs again wait in scratch
    streams: bool = False  # the results are too large for the caches, and go past them
    split: bool = False  # one launch reduces parts of the inner axis, and a second merges them
    in_steps: tuple[int, ...] = ()  # the loads whose scale is divided by the result's; see `loads_in_steps`
    spans: int = 0  # how many of the fastest inner axes a loop visits only a part of
    is_serial: bool = False  # all the outer steps are one unit of work
    lags: tuple[int, ...] = ()  # of a recurrence
    sweeps: bool = False  # each of its steps is a run along the fastest inner axis

    @property
    def ring(self) -> int:
        """How many steps of each state wait in scratch; 0 if registers hold them."""
        depth = max(self.lags, default=0)
        return 1 << max(depth - 1, 1).bit_length() if depth > _MOST_CARRIED or self.sweeps else 0

    @property
    def ports(self) -> tuple[KernelPort, ...]:
        return (*self.loads, *(SPLIT_PORTS if self.split else ()), *self.stores)


class NestHeader(NamedTuple):
    outer_table: int
    inner_table: int
    terms: int  # what a mean divides by
    kept_start: int
    kept_bytes: int  # for each value that is kept, or each step of a state
    fast_start: int  # where the two fastest inner axes start, if spans count from a longer axis's start
    slow_start: int
    grain: int = 1  # outer steps in a unit of work
    block: int = 0  # the most inner elements that one visit of a split reduction takes
    parts: int = 0  # how many saved states to merge; 0 in the launch that saves them
    part_bytes: int = 0


class NestCursor(NamedTuple):
    offset: int
    scale: int  # the bits of a float64
    zero_point: int
