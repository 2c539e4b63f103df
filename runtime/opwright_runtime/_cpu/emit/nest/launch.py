"""What a nest kernel knows while it is emitted: its frame, its two walks and its running reductions."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from numba import types

from ...frames.nest import INDEX, NestCursor, NestHeader, Variant
from ..bridge import Steps, Vector, emitted_as
from ..lanes import Lanes, Plain
from ..memory import Pointer, finish_streams, pointing_at
from ..primitives import from_bits
from ..words import Counter, Word, word
from .walks import InnerWalk, OuterWalk, Walk

if TYPE_CHECKING:
    from .reductions import Running


class Launch:
    def __init__(self, variant: Variant, frame: Word, data: Word, scratch: Word) -> None:
        self.variant, self.builder, self.scratch = variant, frame.builder, scratch
        ports = variant.ports
        self.header = {name: frame[n] for n, name in enumerate(NestHeader._fields)}
        first, size = len(NestHeader._fields), len(NestCursor._fields)
        self.scalars = frame + 8 * (first + size * len(ports))
        self.origins: list[Word] = []
        self.quantisation: dict[int, tuple[Lanes, Lanes]] = {}
        for number, port in enumerate(ports):
            cursor = frame + 8 * (first + size * number)
            slot = sum(earlier.dtype != INDEX for earlier in ports[:number])
            self.origins.append(cursor[0] if port.dtype == INDEX else cursor[0] + data[slot])
            if port.dtype.startswith("q"):
                self.quantisation[number] = from_bits(cursor[1].lane(), variant.types[0]), cursor[2].lane()
        for number in variant.in_steps:
            scale, zero_point = self.quantisation[number]
            self.quantisation[number] = scale / self.quantisation[len(ports) - 1][0], zero_point
        outer, inner = (frame + self.header[name] * 8 for name in ("outer_table", "inner_table"))
        self.outer = OuterWalk(outer, ports, None if variant.rows else variant.lanes)
        self.inner = InnerWalk(inner, ports, variant.lanes if variant.rows else None, variant.flat)
        if variant.terms:
            self.inner.extent = Word(self.builder, variant.terms)
        self.along: Walk = self.inner if variant.rows else self.outer
        self.status = Counter(self.builder, 1)
        self.running: dict[int, Running] = {}

    def count(self, at: "Position") -> Lanes | None:
        """The lanes in use, or more; None where a step is one element."""
        return self.along.count().lane() if at.is_inner or not self.variant.rows else None

    def address(self, port: int, at: "Position") -> Word:
        return (self.inner if at.is_inner else self.outer).address(port)

    def in_scratch(self, offset: Word | int, dtype: str) -> Pointer:
        return pointing_at(self.builder, (self.scratch + offset).value, dtype)


def launch_of(builder: Any) -> Launch:
    launch: Launch = builder.function.launch
    return launch


@dataclass(frozen=True)
class Position(Steps):
    """Where the outer or the inner walk stands."""

    is_inner: bool

    def advance(self, builder: Any) -> Any:
        launch = launch_of(builder)
        return (launch.inner if self.is_inner else launch.outer).advance()


OUTER, INNER = Position(False), Position(True)


@emitted_as(lambda *_: None)
def open_nest(builder: Any, variant: Variant, frame: Lanes, data: Lanes, scratch: Lanes) -> None:
    """Comes first in a kernel."""
    builder.function.launch = Launch(variant, word(frame), word(data), word(scratch))


@emitted_as(lambda *_: OUTER)
def outer_steps(builder: Any, lo: Lanes, hi: Lanes) -> Position:
    launch = launch_of(builder)
    grain = launch.header["grain"] if launch.variant.split else 1
    launch.outer.start(launch.origins, word(lo) * grain, word(hi) * grain)
    return OUTER


@emitted_as(lambda _, to_type: Vector(to_type.dtype, 1))
def scalar(builder: Any, number: int, to_type: Any) -> Lanes:
    bits = launch_of(builder).scalars[number].lane()
    return from_bits(bits, to_type.dtype) if to_type.dtype.startswith("float") else bits


@emitted_as(lambda: types.int64)
def status(builder: Any) -> Plain:
    """What the kernel returns."""
    launch = launch_of(builder)
    if launch.variant.streams:
        finish_streams(builder)
    return Plain(launch.status.get().value, "int64")
