"""A window kernel's view of its frame."""

import itertools
from typing import Any, NamedTuple

from ...._dtypes import is_quantized
from ...frames.nest import INDEX
from ...frames.window import WindowCursor, WindowHeader, WindowVariant
from ..formats import decode, encode
from ..lanes import Lanes
from ..memory import Pointer, pointing_at
from ..primitives import from_bits
from ..words import Word, WordVariable


class FrameLoop(NamedTuple):
    extent: Word
    strides: list[Word]
    table: Word | None = None


class WindowOperand:
    """One load or store. Its cursor is a `WindowCursor` of `Word`s."""

    def __init__(self, dtype: str, mode: str, real: str, base: Word, cursor: Any) -> None:
        self.dtype, self.mode, self._real, self.builder = dtype, mode, real, base.builder
        self.origin = base + cursor.offset
        self.stride: Word = cursor.stride
        self.lowest, self.end = base + cursor.lowest, base + cursor.end
        self._quant: tuple[Lanes, ...] = ()
        if is_quantized(dtype):
            self._quant = from_bits(cursor.scale.lane(), real), cursor.zero_point.lane()

    def at(self, address: Word) -> Pointer:
        return pointing_at(self.builder, address.value, self.dtype)

    def elements(self, place: Pointer) -> Lanes:
        """The stride, in elements."""
        return self.stride.lane() >> place.itemsize.bit_length() - 1

    def decode(self, raw: Lanes) -> Lanes:
        return decode(raw, self.dtype, self._real, *self._quant)

    def encode(self, value: Lanes) -> Lanes:
        return encode(value, self.dtype, *self._quant)


class WindowFrame:
    def __init__(self, variant: WindowVariant, frame: Word, data: Word, scratch: Word) -> None:
        self.variant, self.builder, self.scratch = variant, frame.builder, scratch
        places, slots = itertools.count(), itertools.count()
        words = (frame[place] for place in places)
        self.extent, self.first_source, self.sources = (next(words) for _ in WindowHeader._fields)
        self.operands = [
            WindowOperand(
                dtype,
                mode,
                variant.types[0],
                Word(self.builder, 0) if dtype == INDEX else data[next(slots)],
                WindowCursor._make(next(words) for _ in WindowCursor._fields),
            )
            for dtype, mode in variant.ports
        ]

        def loop(windowed: bool) -> FrameLoop:
            extent, strides = next(words), [next(words) for _ in variant.ports]
            return FrameLoop(extent, strides, frame + next(words) * 8 if windowed else None)

        self.axes = [loop(windowed) for windowed in variant.windowed]
        self.levels = [loop(False) for _ in variant.levels]
        self.scalars = frame + 8 * next(places)
        self.status = WordVariable(self.builder, 1)
