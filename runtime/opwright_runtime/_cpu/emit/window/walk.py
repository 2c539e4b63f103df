"""The loops over a window kernel's outer axes."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.core import cgutils

from ...._dtypes import itemsize
from ...frames.nest import INDEX, NEXT, STRIDED
from ...frames.window import WindowVariant
from ..bridge import Static, emitted_as, round_every_step
from ..lanes import Lanes, Plain
from ..words import Word, WordVariable, word
from .frame import WindowFrame
from .position import Position

Equations = Callable[[Position], None]


def window_kernel(variant: WindowVariant, equations: Equations, exact: bool = False) -> Any:
    launch = Static((variant, equations, exact))

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        return _emit(launch, frame, data, lo, hi, scratch)

    return kernel


@emitted_as(lambda *_: types.int64)
def _emit(builder: Any, launch: tuple[WindowVariant, Equations, bool], *arguments: Lanes) -> Plain:
    variant, equations, exact = launch
    words, data, lo, hi, scratch = map(word, arguments)
    if exact:
        round_every_step(builder)
    frame = WindowFrame(variant, words, data, scratch)
    *slow, run = range(len(frame.axes))
    length = frame.axes[run].extent
    # A unit is one step of the fastest axis, and a plane is one pass along it.
    with cgutils.for_range(builder, ((hi + length - 1) // length).value, (lo // length).value) as planes:
        plane = rest = Word(builder, planes.index)
        addresses = [operand.origin for operand in frame.operands]
        counts: dict[int, Word] = {}
        for axis in reversed(slow):
            extent = frame.axes[axis].extent
            addresses = _move_along(frame, axis, rest % extent if axis else rest, addresses, counts)
            rest //= extent
        start = plane * length
        with cgutils.for_range(
            builder, (hi - start).at_most(length).value, (lo - lo.at_most(start)).value
        ) as steps:
            addresses = _move_along(frame, run, Word(builder, steps.index), addresses, counts)
            taps = [
                level.extent if axis is None else counts[axis]
                for axis, level in zip(variant.levels, frame.levels)
            ]
            _along_lanes(frame, addresses, taps, equations)
    return Plain(frame.status.get().value, "int64")


def _move_along(
    frame: WindowFrame, axis: int, step: Word, addresses: list[Word], counts: dict[int, Word]
) -> list[Word]:
    _, strides, table = frame.axes[axis]
    if table is None:
        return [address + step * stride for address, stride in zip(addresses, strides)]
    entry = table + step * (8 * (len(addresses) + 1))
    counts[axis] = entry[0]
    return [address + entry[1 + port] for port, address in enumerate(addresses)]


def _along_lanes(frame: WindowFrame, addresses: list[Word], taps: list[Word], equations: Equations) -> None:
    builder, lanes, sweep = frame.builder, frame.variant.lanes, frame.variant.sweep
    source = WordVariable(builder, frame.first_source)
    step = Word(builder, lanes if sweep is None else sweep.step)
    zero = Word(builder, 0)
    with cgutils.for_range_slice(builder, zero.value, frame.extent.value, step.value) as (index, _):
        start = Word(builder, index)
        if sweep is None:
            start = start.at_most(frame.extent - lanes)
        moved = []
        for address, operand in zip(addresses, frame.operands):
            item = 1 if operand.dtype == INDEX else itemsize(operand.dtype)
            stride = operand.stride if operand.mode == STRIDED else item if operand.mode == NEXT else 0
            moved.append(address + start * stride)
        equations(Position(frame, moved, taps, None if sweep is None else frame.extent - start, source.get()))
        if sweep is not None:
            source.add(sweep.advance)
