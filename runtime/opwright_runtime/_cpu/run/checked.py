"""Runs launches in the bounds-checked mode: from Python, one at a time, each with a guard (see bounds.py).

Temporaries and scratch are blocks of their own, so that no overrun hides in a neighbour, and they start as
NaN bits, so that reading what was never written shows in the result.
"""

import ctypes
import itertools
import time
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..._compiler import compiler, loader
from ..._dtypes import Array, itemsize
from ..._errors import Error, ExecutionError
from ..._host.memory import address_of, aligned_bytes
from ..._ir.launch import Launch, Move
from ..._ir.open_tables import OpenTable
from ..._ir.sizes import Size, at_most, evaluated, index, replaced
from ..._ir.views import Buffer, View
from .executable import LaunchLabel

LEAST_SCRATCH = 64  # every kernel has room for the words of a failure
_PIECES = 3  # as if for threads, so that partial ranges are checked too
_KERNEL = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_int64] * 5)

_Span = tuple[int, int]


def label(launch: Launch, temporaries: Container[Buffer] = ()) -> LaunchLabel:
    nbytes = sum(
        at_most(buffer.nbytes) for buffer in {view.buffer for view in launch.writes} if buffer in temporaries
    )
    kernel = launch.kernel
    return LaunchLabel(
        kernel.module, kernel.factory, launch.failure, launch.origin, nbytes, at_most(launch.scratch)
    )


def frame_words(launch: Launch) -> list[Any]:
    """The frame as signed words: the bits of a float or of a uint64 may come unsigned."""
    if isinstance(launch.frame, np.ndarray) and launch.frame.dtype != object:
        return list(launch.frame.astype(np.int64).tolist())
    return [word if type(word) in (Size, OpenTable) else _signed(index(word)) for word in launch.frame]


def _signed(word: int) -> int:
    return word - (1 << 64) if word >= 1 << 63 else word


def run(launches: Sequence[Launch], arguments: Sequence[Buffer], times: Array | None, *arrays: Array) -> None:
    memory = dict(zip(arguments, arrays, strict=True))
    last_use = {
        view.buffer: number for number, launch in enumerate(launches) for view in launch.reads + launch.writes
    }
    for number, launch in enumerate(launches):
        buffers = [view.buffer for view in launch.reads + launch.writes]
        for buffer in buffers:
            if buffer not in memory:
                memory[buffer] = _poisoned(buffer.nbytes) if buffer.constant is None else buffer.constant
        started = time.perf_counter_ns()
        for each in _unrolled(launch, memory):
            if each.units > 0:
                _run_launch(each, [memory[buffer] for buffer in each.buffers])
        if times is not None:
            times[number] = time.perf_counter_ns() - started
        for buffer in buffers:
            if last_use[buffer] == number:
                memory.pop(buffer, None)


def _unrolled(launch: Launch, memory: Mapping[Buffer, Array]) -> Iterator[Launch]:
    if not launch.body:
        yield launch
    for turn in range(launch.units if launch.body else 0):
        if launch.is_controlled:
            control = memory[launch.writes[0].buffer].view(np.int64)
            if not control[0] & 0xFF:
                return
            control[1] = turn
        moves = {move.buffer: move for move in launch.moves}
        for each in launch.body:
            reads, writes = (
                tuple(_moved(v, moves.get(v.buffer), turn) for v in s) for s in (each.reads, each.writes)
            )
            yield from _unrolled(replace(each, reads=reads, writes=writes), memory)


def _moved(view: View, move: Move | None, turn: int) -> View:
    if move is None:
        return view
    position = move.first + turn * move.direction
    nbytes = move.stride * (position % move.period if move.period else position)
    return replace(view, buffer=move.source, offset=view.offset + nbytes // itemsize(view.dtype))


def run_at(
    launches: Sequence[Launch],
    arguments: Sequence[Buffer],
    axes: Sequence[int],
    times: Array | None,
    *arrays: Array,
) -> None:
    """With open sizes bound. Temporaries and scratch then have just the room that these sizes need."""
    names = {f"s{number}": size for number, size in enumerate(axes)}
    values: dict[str, int] = {}
    buffers: dict[Buffer, Buffer] = {}

    def value(size: Size) -> int:
        if size.text not in values:
            values[size.text] = evaluated(size, names)
        return values[size.text]

    def buffer(old: Buffer) -> Buffer:
        return buffers.setdefault(old, Buffer(replaced(old.nbytes, value), old.constant))

    def views(old: Sequence[View]) -> tuple[View, ...]:
        return tuple(replace(view, buffer=buffer(view.buffer)) for view in old)

    def frame(launch: Launch) -> list[Any]:
        words = replaced(frame_words(launch), value)
        for place, word in enumerate(words):
            if type(word) is OpenTable:
                table = word.function(*word.arguments).tolist()
                assert not any(words[place + 1 : place + len(table)]), "a table has outgrown its room"
                words[place : place + len(table)] = table
        return words

    def bound(old: Launch) -> Launch:
        moves = tuple(
            move._replace(buffer=buffer(move.buffer), source=buffer(move.source)) for move in old.moves
        )
        operands = replace(old, reads=views(old.reads), writes=views(old.writes), moves=moves)
        return replace(operands, frame=frame(old), body=tuple(map(bound, old.body)), steps=())

    run(replaced([*map(bound, launches)], value), [buffer(each) for each in arguments], times, *arrays)


def _poisoned(nbytes: int) -> Array:
    block = aligned_bytes(nbytes, "a temporary")
    block.fill(0xFF)
    return block


def _span(array: Array) -> _Span:
    return np.lib.array_utils.byte_bounds(array) if array.size else (address_of(array),) * 2


def _run_launch(launch: Launch, arrays: list[Array]) -> None:
    views = launch.reads + launch.writes
    frame = np.array(frame_words(launch), np.int64)
    operands = [address_of(a) + view.offset * itemsize(view.dtype) for a, view in zip(arrays, views)]
    data = np.array(operands + [compiler.address(callee) for callee in launch.calls], np.int64)
    scratch = _poisoned(max(launch.scratch, LEAST_SCRATCH))
    spans = {f"operand {i}": _span(array) for i, array in enumerate(arrays)}
    spans |= {"the scratch": _span(scratch), "the frame": _span(frame), "the addresses": _span(data)}
    guard = np.array([0, 0, len(spans), 0, *itertools.chain(*spans.values())], np.int64)
    kernel = _KERNEL(compiler.address(launch.kernel))
    for lo, hi in itertools.pairwise(
        sorted({launch.units * piece // _PIECES for piece in range(_PIECES + 1)})
    ):
        with compiler.exclusive():  # there is one guard
            loader.guard.value = address_of(guard)
            status = kernel(address_of(frame), address_of(data), lo, hi, address_of(scratch))
        if guard[1]:
            raise _overrun(launch, int(guard[0]), int(guard[1]), spans)
        if status != 1:
            raise label(launch).error(status, scratch[:24].view(np.int64).tolist())


def _overrun(launch: Launch, address: int, nbytes: int, spans: dict[str, _Span]) -> Error:
    name, (start, end) = min(spans.items(), key=lambda item: max(item[1][0] - address, address - item[1][1]))
    return ExecutionError(
        f"kernel {launch.kernel.module}.{launch.kernel.factory} went out of bounds: {nbytes} bytes at offset "
        f"{address - start} of {name}, which has {end - start} bytes (variant {launch.kernel.variant!r})"
    )
