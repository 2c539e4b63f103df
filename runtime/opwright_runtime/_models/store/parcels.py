"""Python objects as bytes, with their arrays aligned so that they can be used where they lie."""

import io
import pickle
from collections.abc import Callable
from typing import Any

from ..._host.memory import ALIGNMENT
from ..._rounding import round_up

_LENGTH_BYTES = 8


def wrap(value: Any, name_of: Callable[[Any], Any] = lambda _: None) -> list[Any]:
    """Buffers to be written one after another. An object that has a name is left out."""

    class Pickler(pickle.Pickler):
        persistent_id = staticmethod(name_of)

    stream, buffers = io.BytesIO(), list[pickle.PickleBuffer]()
    Pickler(stream, 5, buffer_callback=buffers.append).dump(value)
    arrays = [buffer.raw() for buffer in buffers]
    parts: list[Any] = []
    spans, end = [(0, 0)] * len(arrays), 0
    # Runs read small arrays as they are, so those lie together in a few pages.
    for number in sorted(range(len(arrays)), key=lambda number: len(arrays[number])):
        start = round_up(end, ALIGNMENT)
        parts += [bytes(start - end), arrays[number]]
        end = start + len(arrays[number])
        spans[number] = start, end
    index = pickle.dumps((spans, stream.getvalue()))
    return [*parts, index, len(index).to_bytes(_LENGTH_BYTES, "little")]


def unwrap(data: memoryview, named: Callable[[Any], Any] = lambda _: None) -> Any:
    class Unpickler(pickle.Unpickler):
        persistent_load = staticmethod(named)

    length = int.from_bytes(data[-_LENGTH_BYTES:], "little")
    spans, pickled = pickle.loads(data[-_LENGTH_BYTES - length : -_LENGTH_BYTES])
    return Unpickler(io.BytesIO(pickled), buffers=[data[start:end] for start, end in spans]).load()
