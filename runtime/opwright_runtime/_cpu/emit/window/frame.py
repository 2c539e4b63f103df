"""A window kernel's view of its frame."""

import itertools
from typing import NamedTuple

from ...frames.nest import INDEX
from ...frames.window import WindowCursor, WindowHeader, WindowVariant
from ..formats import decode, encode
from ..lanes import Lanes
from ..memory import Pointer, pointing_at
from ..primitives import from_bits
from ..words import Counter, Word


class Record(NamedTuple):
    extent: Word
    strides: list[Word]
    table: Word | None = None


class Operand:
    """One load or store."""

    def __init__(self, dtype: str, mode: str, real: str, base: Word, cursor: dict[str, Word]) -> None:
        self.dtype, self.mode, self._real, self.builder = dtype, mode, real, base.builder
        self.origin, self.stride = base + cursor["offset"], cursor["stride"]
        self.lowest, self.end = base + cursor["lowest"], base + cursor["end"]
        quantised = dtype.startswith("q")
        self._quant = (
            (from_bits(cursor["scale"].lane(), real), cursor["zero_point"].lane()) if quantised else ()
        )

    def at(self, address: Word) -> Pointer:
        return pointing_at(self.builder, address.value, self.dtype)

    def elements(self, place: Pointer) -> Lanes:
        """The stride, in elements."""
        return self.stride.lane() >> place.itemsize.bit_length() - 1

    def decoded(self, raw: Lanes) -> Lanes:
        return decode(raw, self.dtype, self._real, *self._quant)

    def encoded(self, value: Lanes) -> Lanes:
        return encode(value, self.dtype, *self._quant)


class Frame:
    def __init__(self, variant: WindowVariant, frame: Word, data: Word, scratch: Word) -> None:
        self.variant, self.builder, self.scratch = variant, frame.builder, scratch
        places, slots = itertools.count(), itertools.count()
        words = (frame[place] for place in places)
        self.extent, self.first_source, self.sources = (next(words) for _ in WindowHeader._fields)
        self.operands = [
            Operand(
                dtype,
                mode,
                variant.types[0],
                Word(self.builder, 0) if dtype == INDEX else data[next(slots)],
                {name: next(words) for name in WindowCursor._fields},
            )
            for dtype, mode in variant.ports
        ]

        def record(windowed: bool) -> Record:
            extent, strides = next(words), [next(words) for _ in variant.ports]
            return Record(extent, strides, frame + next(words) * 8 if windowed else None)

        self.axes = [record(windowed) for windowed in variant.windowed]
        self.levels = [record(False) for _ in variant.levels]
        self.scalars = frame + 8 * next(places)
        self.status = Counter(self.builder, 1)
