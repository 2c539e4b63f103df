"""The simulator as a card. Its memory is the host's, and every launch is over when it returns."""

import ctypes
import time
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

import numpy as np

from ...._dtypes import Array
from ...._host.memory import aligned_bytes
from ...compiler.cubins import function_of
from ...emit.machine import current
from ...emit.tiles import tile
from ...frames.launch import AddressParam, GridLaunch, Sizes, Target, known
from ...frames.trees import fill_slots, form_of, leaves
from ..card import Runner
from .block import SimulatedBlock
from .memory import Global


class _HostMemory:
    def __init__(self, nbytes: int) -> None:
        self._bytes = aligned_bytes(nbytes, "the simulator")
        self._bytes[:] = 0xFF  # NaN in every float
        self.address = int(self._bytes.ctypes.data)


class _Uses:
    def __init__(self) -> None:
        self._kept: list[Any] = []

    def keep(self, thing: Any) -> None:
        self._kept.append(thing)

    def mark(self, stream: int) -> None:
        pass

    def precede(self, stream: int) -> None:
        pass


class Simulator:
    stream = 0

    def __init__(self, target: Target) -> None:
        self.target = target

    def enter(self) -> bool:
        return False

    def leave(self) -> None:
        pass

    def loaded(self, launch: GridLaunch, numbers: Sequence[int]) -> Callable[[Sizes], Runner]:
        kernel, form = function_of(launch.kernel), form_of(launch.arguments)
        values = list(leaves(launch.arguments))
        buffers = dict(zip((value.buffer for value in values if isinstance(value, AddressParam)), numbers))

        def run(sizes: Sizes, starts: Sequence[int], stream: int) -> None:
            memory = Global([(starts[number], known(each.nbytes, sizes)) for each, number in buffers.items()])
            words = [
                starts[buffers[v.buffer]] + known(v.offset, sizes)
                if isinstance(v, AddressParam)
                else v.at(sizes)
                for v in values
            ]
            for number in range(known(launch.blocks, sizes)):
                token = current.set(
                    SimulatedBlock(number, launch.threads, memory, launch.shared_bytes, launch.precision)
                )
                try:
                    with np.errstate(all="ignore"):
                        kernel(*_arguments(form, words))
                finally:
                    current.reset(token)

        return lambda sizes: partial(run, sizes)

    def allocate(self, nbytes: int) -> _HostMemory:
        return _HostMemory(nbytes)

    def uses(self) -> _Uses:
        return _Uses()

    def mapped_words(self, count: int) -> Array:
        return aligned_bytes(8 * count, "the simulator").view(np.int64)

    def upload(self, target: int, array: Array, stream: int) -> None:
        self.copy(target, array.ctypes.data, array.nbytes, stream)

    def download(self, array: Array, source: int, stream: int) -> None:
        self.copy(array.ctypes.data, source, array.nbytes, stream)

    def copy(self, target: int, source: int, nbytes: int, stream: int) -> None:
        ctypes.memmove(target, source, nbytes)

    def wait(self, stream: int) -> None:
        pass

    def order(self, first: int, second: int) -> None:
        pass

    def is_capturing(self, stream: int) -> bool:
        return False

    def graph(self, enqueue: Callable[[int], None]) -> Callable[[int], None]:
        return enqueue

    def timed(self, steps: Sequence[Callable[[int], None]], stream: int) -> list[int]:
        times = []
        for step in steps:
            start = time.perf_counter_ns()
            step(stream)
            times.append(time.perf_counter_ns() - start)
        return times


simulator = cache(Simulator)


def _arguments(form: Any, words: Sequence[float]) -> Any:
    remaining = iter(words)
    return fill_slots(form, lambda slot: tile(next(remaining), slot.dtype))
