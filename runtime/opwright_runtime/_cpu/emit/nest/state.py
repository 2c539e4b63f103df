"""What a nest kernel knows while it is emitted: its frame, its two walks and its running reductions."""

from dataclasses import dataclass
from functools import reduce
from typing import TYPE_CHECKING, Any

from numba import types

from ...._dtypes import is_float, is_quantized
from ...frames.nest import INDEX, NestCursor, NestHeader, Variant
from ..bridge import Steps, Vector, emitted_as
from ..lanes import Lanes, Plain
from ..memory import Pointer, finish_streams, pointing_at
from ..primitives import from_bits
from ..words import Variable, Word, WordVariable, word
from .walks import InnerWalk, OuterWalk, ShortRunWalk, Walk

if TYPE_CHECKING:
    from .reductions import NestReduction


class NestState:
    def __init__(self, variant: Variant, frame: Word, data: Word, scratch: Word) -> None:
        self.variant, self.builder, self.scratch = variant, frame.builder, scratch
        ports = variant.ports
        self.header = frame.read_record(NestHeader)
        first, size = len(NestHeader._fields), len(NestCursor._fields)
        self.scalars = frame + 8 * (first + size * len(ports))
        self.origins: list[Word] = []
        self.quantisation: dict[int, tuple[Lanes, Lanes]] = {}
        for number, port in enumerate(ports):
            cursor = (frame + 8 * (first + size * number)).read_record(NestCursor)
            slot = sum(earlier.dtype != INDEX for earlier in ports[:number])
            self.origins.append(cursor.offset if port.dtype == INDEX else cursor.offset + data[slot])
            if is_quantized(port.dtype):
                scale = from_bits(cursor.scale.lane(), variant.types[0])
                self.quantisation[number] = scale, cursor.zero_point.lane()
        for number in variant.in_steps:
            scale, zero_point = self.quantisation[number]
            self.quantisation[number] = scale / self.quantisation[len(ports) - 1][0], zero_point
        outer, inner = frame + self.header.outer_table * 8, frame + self.header.inner_table * 8
        self.outer = OuterWalk(outer, ports, None if variant.rows else variant.lanes)
        walk = ShortRunWalk if variant.rows and variant.terms else InnerWalk
        self.inner = walk(inner, ports, variant.lanes if variant.rows else None, variant.flat)
        if variant.terms:
            self.inner.extent = Word(self.builder, variant.terms)
        self.along: Walk = self.inner if variant.rows else self.outer
        self.status = WordVariable(self.builder, 1)
        self.running: dict[int, NestReduction] = {}
        self.ends: list[Word] = []  # of the next pass's spans
        self.carried: dict[int, list[Variable]] = {}  # for each state of a recurrence, the latest step first
        self.totals: dict[int, list[Any]] = {}  # and the variables of its running total
        self.may_stream = self._is_apart().lane() != 0 if variant.streams else None

    def _is_apart(self) -> Word:
        """A result in the memory of a load is in the cache already, and streaming would only slow it."""
        loads, stores = self.origins[: len(self.variant.loads)], self.origins[-len(self.variant.stores) :]
        return reduce(
            Word.at_most, ((a - b).distance() for a in loads for b in stores), Word(self.builder, 1)
        )

    def count(self, at: "WalkStep") -> Lanes | None:
        """The lanes in use, or more; None where a step is one element."""
        return self.along.count().lane() if at.is_inner or not self.variant.rows else None

    def address(self, port: int, at: "WalkStep") -> Word:
        return (self.inner if at.is_inner else self.outer).address(port)

    def in_scratch(self, offset: Word | int, dtype: str) -> Pointer:
        return pointing_at(self.builder, (self.scratch + offset).value, dtype)


def state_of(builder: Any) -> NestState:
    nest: NestState = builder.function.nest
    return nest


@dataclass(frozen=True)
class WalkStep(Steps):
    """Where the outer or the inner walk stands."""

    is_inner: bool

    def advance(self, builder: Any) -> Any:
        nest = state_of(builder)
        return (nest.inner if self.is_inner else nest.outer).advance()


OUTER, INNER = WalkStep(False), WalkStep(True)


@emitted_as(lambda *_: None)
def open_nest(builder: Any, variant: Variant, frame: Lanes, data: Lanes, scratch: Lanes) -> None:
    """Comes first in a kernel."""
    builder.function.nest = NestState(variant, word(frame), word(data), word(scratch))


@emitted_as(lambda *_: OUTER)
def outer_steps(builder: Any, lo: Lanes, hi: Lanes) -> WalkStep:
    nest = state_of(builder)
    grain = nest.header.grain if nest.variant.split or nest.variant.is_serial else 1
    nest.outer.start(nest.origins, word(lo) * grain, word(hi) * grain)
    return OUTER


@emitted_as(lambda _, to_type: Vector(to_type.dtype, 1))
def scalar(builder: Any, number: int, to_type: Any) -> Lanes:
    bits = state_of(builder).scalars[number].lane()
    return from_bits(bits, to_type.dtype) if is_float(to_type.dtype) else bits


@emitted_as(lambda: types.int64)
def status(builder: Any) -> Plain:
    """What the kernel returns."""
    nest = state_of(builder)
    if nest.variant.streams:
        finish_streams(builder)
    return Plain(nest.status.get().value, "int64")
