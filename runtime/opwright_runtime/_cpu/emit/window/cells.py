"""Reading a window's operands: where the lanes stand, at a tap, or a whole span of sources at once."""

from collections.abc import Callable
from typing import Any

from ...._host import target
from ...frames.nest import INDEX, NEXT, SAME
from ...frames.window import SOURCE, TAP, Sweep
from .. import memory
from ..lanes import I32, MASK, Lanes, branch, call, constant, from_scalar, join, select
from ..primitives import convert
from ..words import Word
from .frame import WindowFrame, WindowOperand


class Cell:
    """The operands at these addresses. `left` is how many lanes lie within the axis, unless all do."""

    def __init__(self, frame: WindowFrame, addresses: list[Word], left: Word | None) -> None:
        self.frame, self.addresses, self.left = frame, addresses, left

    def read(self, port: int, to_type: Any) -> Lanes:
        return convert(self.value(port), to_type.dtype)

    def value(self, port: int) -> Lanes:
        operand, address, lanes = self.frame.operands[port], self.addresses[port], self.frame.variant.lanes
        if operand.dtype == INDEX:
            steps = constant(address.builder, range(lanes), "int32")
            return address.lane() if operand.mode in (SAME, TAP) else _index(operand, address, steps)
        place, count = operand.at(address), None if self.left is None else self.left.lane()
        if operand.mode in (SAME, TAP):
            return operand.decode(memory.load(place, 1))
        if operand.mode == NEXT:
            return operand.decode(memory.load(place, lanes, count))
        return operand.decode(memory.load_strided(place, operand.elements(place), lanes, count))


class _SourceCell(Cell):
    """A cell whose source operands come from elsewhere."""

    def __init__(self, row: Cell, addresses: list[Word], source: Callable[[int], Lanes]) -> None:
        super().__init__(row.frame, addresses, row.left)
        self._source = source

    def value(self, port: int) -> Lanes:
        return self._source(port) if self.frame.operands[port].mode == SOURCE else super().value(port)


class SourceSpan:
    """The sources that one step of a sweep needs, as a few vectors, and the lanes that each turn picks."""

    def __init__(self, frame: WindowFrame, sweep: Sweep, first: Word) -> None:
        self._frame, self._first, self._sweep = frame, first, sweep
        lanes, span = frame.variant.lanes, sweep.reach()[1]
        self.width = min(lanes, 1 << (span - 1).bit_length())
        self.starts = range(0, span, self.width)
        self.turns, self.has_borders = sweep.turns(lanes), sweep.has_borders
        self.real = [self._is_real(list(range(start, start + self.width))) for start in self.starts]
        # For each turn, the lanes that have a real source, unless all do.
        self.taken = [
            self._is_real([-(2**30) if at is None else at for at in turn])
            if self.has_borders
            else self.exists(n)
            for n, turn in enumerate(self.turns)
        ]

    def _numbers(self, places: list[int]) -> Lanes:
        return self._first.lane().cast("int32") + constant(self._frame.builder, places, "int32")

    def _is_real(self, places: list[int]) -> Lanes:
        return self._numbers(places).cast("uint32") < self._frame.sources.lane().cast("uint32")

    def pick(self, vectors: list[Lanes], turn: int) -> Lanes:
        whole = join(vectors + vectors[-1:] * ((1 << (len(vectors) - 1).bit_length()) - len(vectors)))
        return whole.shuffle([(at or 0) % (len(vectors) * self.width) for at in self.turns[turn]])

    def exists(self, turn: int) -> Lanes | None:
        """The lanes that have this turn at all, unless all do."""
        has = [at is not None for at in self.turns[turn]]
        return None if all(has) else constant(self._frame.builder, has, MASK)

    def vector(self, row: Cell, number: int) -> Cell:
        """A cell whose lanes are neighbouring sources."""
        return _SourceCell(row, row.addresses, lambda port: self._load(row, port, number))

    def cells(self, row: Cell) -> list[Cell]:
        """A cell for each turn."""
        loaded: dict[int, list[Lanes]] = {}

        def source(port: int, turn: int) -> Lanes:
            operand = self._frame.operands[port]
            if operand.dtype == INDEX:
                return _index(
                    operand, row.addresses[port], self._numbers([at or 0 for at in self.turns[turn]])
                )
            if port not in loaded:
                loaded[port] = [self._load(row, port, number) for number in range(len(self.starts))]
            return self.pick(loaded[port], turn)

        def cell(turn: int) -> Cell:
            tap = self._sweep.window.taps - 1 - turn
            pairs = zip(row.addresses, self._frame.operands)
            addresses = [at + operand.stride * tap if operand.mode == TAP else at for at, operand in pairs]
            return _SourceCell(row, addresses, lambda port: source(port, turn))

        return list(map(cell, range(len(self.turns))))

    def _load(self, row: Cell, port: int, number: int) -> Lanes:
        """Lanes without a real source hold anything."""
        operand, start, real = self._frame.operands[port], self.starts[number], self.real[number]
        numbers = self._numbers(list(range(start, start + self.width)))
        if operand.dtype == INDEX:
            return _index(operand, row.addresses[port], numbers)
        builder, origin = operand.builder, operand.at(row.addresses[port])
        address = row.addresses[port] + (self._first + start) * origin.itemsize
        place = operand.at(address)
        if self.width > 1 and (target.AVX512 or (target.AVX2 and place.itemsize >= 4)):
            zeros = constant(builder, 0, place.stored, self.width)
            name, kind = f"llvm.masked.load.{zeros.suffix}.p0", zeros.value.type
            return operand.decode(
                zeros.like(call(builder, name, kind, place.to(kind), I32(1), real.value, zeros.value))
            )
        # Without masks, reading on into the next row is harmless, except at the two ends of the tensor.
        within = builder.and_(address >= operand.lowest, operand.end >= address + self.width * place.itemsize)
        raw = branch(
            from_scalar(builder, within, MASK),
            lambda: memory.load(place, self.width),
            lambda: memory.gather(origin, select(real, numbers, 0)),
            likely=True,
        )
        return operand.decode(raw)


def _index(operand: WindowOperand, first: Word, steps: Lanes) -> Lanes:
    return (first.lane().cast("int32") + steps * operand.stride.lane().cast("int32")).cast("int64")
