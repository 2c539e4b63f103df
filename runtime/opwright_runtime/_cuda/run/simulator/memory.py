"""Simulated memory. It refuses accesses that are out of bounds, misaligned or in a race."""

import ctypes
from collections.abc import Sequence

import numpy as np

from ...._dtypes import Array
from ...._errors import ExecutionError

_NOBODY, _SEVERAL, _IN_FLIGHT = -1, -2, -3


def require_aligned(addresses: Array, size: int) -> None:
    if (addresses % size).any():
        raise ExecutionError(f"simulator: an access of {size} bytes is misaligned")


def _bytes_at(addresses: Array, size: int, limit: int) -> Array:
    require_aligned(addresses, size)
    if addresses.size and not 0 <= addresses.min() <= addresses.max() <= limit - size:
        raise ExecutionError("simulator: an access is out of bounds")
    return addresses[:, None] + np.arange(size)


class Global:
    """The launch's buffers, which lie in host memory. One instruction stays within one buffer."""

    def __init__(self, regions: Sequence[tuple[int, int]]) -> None:
        self._regions = sorted(regions, key=lambda region: -region[1])

    def _region(self, addresses: Array) -> tuple[Array, Array]:
        low, high = int(addresses.min()), int(addresses.max())
        for start, size in self._regions:
            if start <= low and high < start + size:
                return np.ctypeslib.as_array((ctypes.c_uint8 * size).from_address(start)), addresses - start
        raise ExecutionError("simulator: an access is out of bounds")

    def read(self, addresses: Array, size: int, _: Array | None = None) -> Array:
        data, offsets = self._region(addresses)
        return np.asarray(data[_bytes_at(offsets, size, data.size)])

    def write(self, addresses: Array, content: Array, _: Array | None = None) -> None:
        data, offsets = self._region(addresses)
        data[_bytes_at(offsets, content.shape[1], data.size)] = content

    def add(self, addresses: Array, values: Array) -> None:
        data, offsets = self._region(addresses)
        _bytes_at(offsets, values.itemsize, data.size)
        np.add.at(data.view(values.dtype), offsets // values.itemsize, values)


class Shared:
    """A block's memory. Between barriers, a byte that one thread writes is for that thread alone."""

    def __init__(self, size: int) -> None:
        self._data = np.full(size, 0xFF, np.uint8)  # NaN in every float
        self._writer, self._reader = np.full((2, size), _NOBODY, np.int16)

    def barrier(self) -> None:
        self._writer[self._writer != _IN_FLIGHT] = self._reader[:] = _NOBODY

    def _touch(self, addresses: Array, size: int, threads: Array, *others: Array) -> Array:
        cells = _bytes_at(addresses, size, self._data.size)
        for users in (marks[cells] for marks in others):
            if ((users != _NOBODY) & (users != threads[:, None])).any():
                raise ExecutionError("simulator: threads race on shared memory")
        return cells

    def read(self, addresses: Array, size: int, threads: Array | None = None) -> Array:
        """With no threads, a whole warp reads."""
        threads = np.full(addresses.size, _SEVERAL) if threads is None else threads
        cells = self._touch(addresses, size, threads, self._writer)
        before = self._reader[cells]
        self._reader[cells] = threads[:, None]
        shared = (self._reader[cells] != threads[:, None]) | (before != _NOBODY) & (
            before != threads[:, None]
        )
        self._reader[cells[shared]] = _SEVERAL
        return np.asarray(self._data[cells])

    def write(self, addresses: Array, content: Array, threads: Array) -> None:
        cells = self._touch(addresses, content.shape[1], threads, self._writer, self._reader)
        self._data[cells], self._writer[cells] = content, threads[:, None]
        self._touch(addresses, content.shape[1], threads, self._writer)

    def start_write(self, addresses: Array, content: Array, threads: Array) -> None:
        """Nobody may touch these bytes until `finish_write`."""
        self.write(addresses, content, threads)
        self._writer[addresses[:, None] + np.arange(content.shape[1])] = _IN_FLIGHT

    def finish_write(self, addresses: Array, size: int, threads: Array) -> None:
        self._writer[addresses[:, None] + np.arange(size)] = threads[:, None]
