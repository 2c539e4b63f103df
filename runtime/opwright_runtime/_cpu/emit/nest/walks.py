"""The odometers that walk a nest's outer and inner axes, a vector at a time."""

from collections.abc import Sequence
from typing import Any

from numba.core import cgutils

from ...._dtypes import itemsize
from ...frames.nest import INDEX, NEXT, SAME, KernelPort
from ..words import Word, WordVariable


class Walk:
    """A run is one pass along the fastest axis, and a plane is one pass along the next.

    Within a plane the addresses move by addition; each new plane finds its own by division.
    """

    def __init__(self, table: Word, ports: Sequence[KernelPort], lanes: int | None) -> None:
        """`lanes` is None for the walk that the vectors do not lie along."""
        self.builder = builder = table.builder
        self.step = lanes or 1
        self._table, self._width = table, len(ports) + 1
        self.runs, self.extent, self._rows = table[1], table[2], table[2 + self._width]
        self.strides = [
            self._known_stride(port) if lanes and port.mode in (SAME, NEXT) else table[3 + n]
            for n, port in enumerate(ports)
        ]
        self.row_strides = [table[3 + self._width + n] for n in range(len(ports))]
        self._bases = [WordVariable(builder) for _ in ports]
        self._position, self._end = WordVariable(builder), WordVariable(builder)
        self._rows_left, self._plane = WordVariable(builder), WordVariable(builder)
        self._left = WordVariable(builder)
        self._origins: Sequence[Word] = ()

    def _known_stride(self, port: KernelPort) -> Word:
        return Word(
            self.builder, 0 if port.mode == SAME else 1 if port.dtype == INDEX else itemsize(port.dtype)
        )

    def address(self, port: int) -> Word:
        return self._bases[port].get() + self._position.get() * self.strides[port]

    def count(self) -> Word:
        """The elements from here to the end of the run."""
        return self._end.get() - self._position.get()

    def advance(self) -> Any:
        builder = self.builder
        more = WordVariable(builder, 1)
        with builder.if_then(self._position.add(self.step) >= self._end.get(), likely=False):
            self._after_run(more)
        return more.get() > 0

    def _after_run(self, more: WordVariable) -> None:
        more.set(left := self._left.get())
        with self.builder.if_then(left > 0):
            self._next_run()

    def _move_down(self) -> None:
        for base, stride in zip(self._bases, self.row_strides):
            base.add(stride)

    def _next_run(self) -> None:
        raise NotImplementedError

    def _next_row(self, first_row: Word | int) -> None:
        with self.builder.if_else(self._rows_left.add(-1) > 0, likely=True) as (within, beyond):
            with within:
                self._move_down()
            with beyond:
                self._rows_left.set(self._rows - first_row)
                for base, origin, stride in zip(self._bases, self._origins, self.row_strides):
                    base.set(origin + stride * first_row)
                self._seek(self._plane.add(1))

    def _seek(self, plane: Word) -> None:
        rest = WordVariable(self.builder, plane)
        with cgutils.for_range(self.builder, self._table[0].value, start=Word(self.builder, 2).value) as loop:
            axis = self._table + (Word(self.builder, loop.index) * self._width + 2) * 8
            number, extent = rest.get(), axis[0]
            rest.set(number // extent)
            position = number % extent
            for n, base in enumerate(self._bases):
                base.add(position * axis[1 + n])


class OuterWalk(Walk):
    def start(self, origins: Sequence[Word], first: Word, last: Word) -> None:
        """Prepare for steps `first..last`, counted through all the runs."""
        self._origins = origins
        self._run_steps = (self.extent + (self.step - 1)) // self.step
        run = first // self._run_steps
        self._first_step = WordVariable(self.builder, first % self._run_steps)
        self._first_row = WordVariable(self.builder, run % self._rows)
        self._plane.set(run // self._rows - 1)
        self._left.set(last - first)
        # The rows that follow in this plane; the other counts omit them.
        self._whole_rows = WordVariable(self.builder, 0)
        for counter in (self._position, self._end, self._rows_left):
            counter.set(0)

    def _after_run(self, more: WordVariable) -> None:
        with self.builder.if_else(self._whole_rows.add(-1) >= 0, likely=True) as (whole, other):
            with whole:
                self._move_down()
                self._position.set(0)
            with other:
                super()._after_run(more)

    def stop(self) -> None:
        """Make the current run the last."""
        self._left.set(0)
        self._whole_rows.set(0)

    def _next_run(self) -> None:
        self._next_row(self._first_row.get())
        first, left = self._first_step.get(), self._left.get()
        steps = (self._run_steps - first).at_most(left)
        whole_rows = ((left - steps) // self._run_steps).at_most(self._rows_left.get() - 1)
        self._whole_rows.set(whole_rows)
        self._rows_left.set(self._rows_left.get() - whole_rows)
        self._left.set(left - steps - whole_rows * self._run_steps)
        self._position.set(first * self.step)
        self._end.set(((first + steps) * self.step).at_most(self.extent))
        self._first_step.set(0)
        self._first_row.set(0)


class InnerWalk(Walk):
    def __init__(self, table: Word, ports: Sequence[KernelPort], lanes: int | None, flat: bool) -> None:
        super().__init__(table, ports, lanes)
        self._flat = flat
        self._steps, self._skipped = WordVariable(self.builder), Word(self.builder, 0)

    def narrowed(self, origins: Sequence[Word], ends: Sequence[Word]) -> tuple[list[Word], Word]:
        """The origins and the extent to `start` with, for a start and a stop on each of the fastest axes."""
        spans = list(zip(ends[::2], ends[1::2]))[::-1]
        whole_rows, counts, moved = self._table[2 + self._width], [], list(origins)
        for (low, high), extent, strides in zip(
            spans, (self.extent, whole_rows), (self.strides, self.row_strides)
        ):
            low = low.at_least(0).at_most(extent)
            counts.append(high.at_most(extent).at_least(low) - low)
            moved = [origin + low * stride for origin, stride in zip(moved, strides)]
        self._skipped = spans[0][0].at_least(0).at_most(self.extent)
        self._rows = counts[1] if len(counts) > 1 else whole_rows
        self.runs = self._table[1] // whole_rows * self._rows * counts[0].at_most(1)
        return moved, counts[0] * self._rows.at_most(1)

    def start(self, origins: Sequence[Word], extent: Word) -> None:
        self._origins = origins
        for base, origin in zip(self._bases, origins):
            base.set(origin)
        self._position.set(-self.step)
        self._end.set(extent)
        self._steps.set(-1)
        if not self._flat:
            self._left.set(self.runs.at_least(1) - 1)
            self._rows_left.set(self._rows)
            self._plane.set(0)

    def runs_done(self) -> Word:
        return self.runs - 1 - self._left.get()

    def position(self) -> Word:
        return self._position.get()

    def steps_left(self) -> Word:
        """After this one, to the end of the whole axis."""
        return self.extent - self._skipped - self._position.get() - 1

    def steps(self) -> Word:
        """How many steps came before this one; after the loop, how many there were."""
        return self._steps.get()

    def advance(self) -> Any:
        self._steps.add(1)
        return self._position.add(self.step) < self._end.get() if self._flat else super().advance()

    def _next_run(self) -> None:
        self._left.add(-1)
        self._next_row(0)
        self._position.set(0)


class ShortRunWalk(InnerWalk):
    """Each run is exactly one step, so there is no place within it to keep track of."""

    def start(self, origins: Sequence[Word], extent: Word) -> None:
        super().start(origins, extent)
        for base, origin, stride in zip(self._bases, origins, self.row_strides):
            base.set(origin - stride)
        self._position.set(0)
        self._rows_left.add(1)
        self._left.add(1)

    def advance(self) -> Any:
        self._steps.add(1)
        more = self._left.add(-1) >= 0
        with self.builder.if_then(more, likely=True):
            self._next_row(0)
        return more
