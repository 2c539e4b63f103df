"""The simulator as a card. Its memory is the host's, and every launch is over when it returns."""

import ctypes
import weakref
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...._dtypes import Array
from ...._host.memory import aligned_bytes
from ...compiler.cubins import function_of
from ...emit.machine import current
from ...emit.tiles import tile
from ...frames.launch import AddressParam, GridLaunch, Target
from ...frames.trees import fill_slots, form_of, leaves
from ..card import Runner
from .block import SimulatedBlock
from .memory import Global


class Simulator:
    def __init__(self, target: Target) -> None:
        self.target = target
        self._uploads: weakref.WeakKeyDictionary[Any, list[Array]] = weakref.WeakKeyDictionary()

    def enter(self) -> bool:
        return False

    def leave(self) -> None:
        pass

    def runner(self, launch: GridLaunch, numbers: Sequence[int]) -> Runner:
        kernel, form = function_of(launch.kernel), form_of(launch.arguments)
        values = list(leaves(launch.arguments))
        buffers = dict(zip((value.buffer for value in values if isinstance(value, AddressParam)), numbers))

        def run(starts: Sequence[int], stream: int) -> None:
            memory = Global([(starts[number], buffer.nbytes) for buffer, number in buffers.items()])
            words = [
                starts[buffers[v.buffer]] + v.offset if isinstance(v, AddressParam) else v.value
                for v in values
            ]
            for number in range(launch.blocks):
                token = current.set(
                    SimulatedBlock(number, launch.threads, memory, launch.shared_bytes, launch.precision)
                )
                try:
                    with np.errstate(all="ignore"):
                        kernel(*_arguments(form, words))
                finally:
                    current.reset(token)

        return run

    def upload(self, array: Array, owner: Any) -> int:
        copy = aligned_bytes(array.nbytes, "a constant")
        copy[:] = np.frombuffer(array.tobytes(), np.uint8)
        self._uploads.setdefault(owner, []).append(copy)
        return int(copy.ctypes.data)

    def is_capturing(self, stream: int) -> bool:
        return False

    def clear(self, address: int, nbytes: int, stream: int) -> None:
        ctypes.memset(address, 0, nbytes)

    def download(self, address: int, nbytes: int, stream: int) -> bytes:
        return ctypes.string_at(address, nbytes)


def _arguments(form: Any, words: Sequence[float]) -> Any:
    remaining = iter(words)
    return fill_slots(form, lambda slot: tile(next(remaining), slot.dtype))
