"""The machine behind tiles in the simulator: the emitter's operations, on NumPy arrays, for one thread."""

import ctypes
import math
import threading
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ..._dtypes import Array
from .tile import DTYPES, Tile

WARP = 32
_SHARED_BASE = 1024
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
    "unsigned_quotient": np.floor_divide,
    "unsigned_remainder": np.remainder,
    "quotient": lambda a, b: (a - np.fmod(a, b)) // b,
    "fma": lambda a, b, c: (a.astype(np.float64) * b + c).astype(a.dtype),
    "pow": np.power,
    "rsqrt": lambda a: 1 / np.sqrt(a),
    "erf": lambda a: np.vectorize(math.erf, [a.dtype])(a),
    "erfc": lambda a: np.vectorize(math.erfc, [a.dtype])(a),
    "rough_exp2": lambda a: _flushed(np.exp2(a)),
    "rough_reciprocal": lambda a: _flushed(1 / _flushed(a)),
}


class Block:
    """What the threads of one block share."""

    def __init__(self, threads: int, shared_bytes: int, ranges: Sequence[tuple[int, int]]) -> None:
        self.threads = threads
        self.ranges = ranges  # of the global addresses that the launch may touch
        self.shared = np.full(shared_bytes, 0xFF, np.uint8)  # NaN in every float type
        self.barrier = threading.Barrier(threads)
        self.warps = [threading.Barrier(WARP) for _ in range(0, threads, WARP)]
        self.published: tuple[list[Any], list[Any]] = ([None] * threads, [None] * threads)
        self.lock = threading.Lock()

    def abort(self) -> None:
        for barrier in (self.barrier, *self.warps):
            barrier.abort()


class Twin:
    def __init__(self, block: Block, block_number: int, thread: int) -> None:
        self.block = block
        self.thread = thread
        self.lane = thread % WARP
        self.registers = {"tid": thread, "ntid": block.threads, "ctaid": block_number}
        self.exchanges = 0
        self.copies: list[list[tuple[int, Array]]] = [[]]

    def constant(self, values: Array, dtype: str) -> Array:
        return values

    def plain(self, value: Tile) -> Any:
        return value.cells.item()

    def apply(self, name: str, dtype: str, cells: Sequence[Array]) -> Any:
        return (_FUNCTIONS.get(name) or getattr(np, name))(*cells)

    def select(self, mask: Array, then: Array, otherwise: Array) -> Array:
        return np.where(mask, then, otherwise)

    def bits(self, cells: Array, dtype: str) -> Array:
        return np.ascontiguousarray(cells).view(DTYPES[dtype])

    def cast(self, cells: Array, source: str, dtype: str) -> Array:
        wanted = DTYPES[dtype]
        if cells.dtype.kind != "f" or wanted.kind == "f":
            return cells.astype(wanted)
        limits = np.iinfo(wanted)
        values = np.nan_to_num(cells).ravel().tolist()
        return np.array([min(max(int(v), limits.min), limits.max) for v in values], wanted).reshape(
            cells.shape
        )

    def branch(self, needed: Array, usual: Array, special: Callable[[], Array]) -> Array:
        return special() if needed.item() else usual

    def register(self, name: str) -> Array:
        return np.array([[self.registers[name]]], np.int32)

    def shared_base(self) -> Array:
        return np.array([[_SHARED_BASE]], np.int32)

    def _bytes(self, space: str, address: Any, size: int, alignment: int) -> Array:
        """The memory of one access, which faults where the card's would, and outside the operands too."""
        address = int(address)
        if address % alignment:
            raise IndexError(f"a {alignment}-byte access to {space} memory is misaligned")
        if space == "shared":
            if 0 <= (start := address - _SHARED_BASE) <= self.block.shared.size - size:
                return self.block.shared[start : start + size]
        elif any(start <= address <= stop - size for start, stop in self.block.ranges):
            return np.frombuffer((ctypes.c_uint8 * size).from_address(address), np.uint8)
        raise IndexError(f"an access to {space} memory is out of bounds")

    def read(self, space: str, dtype: str, addresses: Array, width: int, mask: Array | None) -> Array:
        values, size = np.zeros((addresses.size, width), DTYPES[dtype]), width * DTYPES[dtype].itemsize
        for row, (address, valid) in zip(values, np.broadcast(addresses, True if mask is None else mask)):
            if valid:
                row[:] = self._bytes(space, address, size, size).view(values.dtype)
        return values.reshape(len(addresses), -1)

    def write(self, space: str, dtype: str, addresses: Array, cells: Array, mask: Array | None) -> None:
        rows = cells.reshape(addresses.size, -1)
        for row, (address, valid) in zip(rows, np.broadcast(addresses, True if mask is None else mask)):
            if valid:
                self._bytes(space, address, row.nbytes, row.nbytes).view(DTYPES[dtype])[:] = row

    def claim(self, address: Array, mask: Array) -> Array:
        with self.block.lock:
            first = mask & (self.read("global", "int64", address, 1, mask) == 0)
            self.write("global", "int64", address, np.ones((1, 1), np.int64), mask)
        return np.asarray(first)

    def barrier(self) -> None:
        self.block.barrier.wait()

    def warp_barrier(self) -> None:
        if self.block.threads % WARP:
            raise RuntimeError("a warp-wide operation needs whole warps")
        self.block.warps[self.thread // WARP].wait()

    def _exchange(self, value: Any) -> list[Any]:
        """Each lane's value. Two boards take turns, so that one barrier is enough."""
        self.exchanges += 1
        board, first = self.block.published[self.exchanges % 2], self.thread - self.lane
        board[self.thread] = value
        self.warp_barrier()
        return board[first : first + WARP]

    def shuffle(self, words: Array, distance: int) -> Any:
        return self._exchange(words)[self.lane ^ distance]

    def earlier_equals(self, key: Array) -> Array:
        return np.array([[self._exchange(key.item())[: self.lane].count(key.item())]], np.int32)

    def warp_maximum(self, word: Array) -> Array:
        return np.array([[max(self._exchange(word.item()))]], np.int32)

    def copy_async(self, targets: Array, sources: Array, size: int, used: Array) -> None:
        """The bytes arrive only when awaited, so that a missing wait shows."""
        for target, source, count in np.broadcast(targets, sources, used):
            data = np.zeros(size, np.uint8)
            if count:
                data[:count] = self._bytes("global", source, int(count), size)
            self._bytes("shared", target, size, size)[:] = 0xFF
            self.copies[-1].append((target, data))

    def commit_copies(self) -> None:
        self.copies.append([])

    def await_copies(self, pending: int, for_warpgroups: bool) -> None:
        while len(self.copies) > pending + 1:
            for target, data in self.copies.pop(0):
                self._bytes("shared", target, data.size, data.size)[:] = data

    def load_matrices(self, addresses: Array, transposed: bool) -> Array:
        rows = self.read("shared", "float16", addresses, 8, None).reshape(-1, 8)
        matrices = np.array(self._exchange(rows)).reshape(4, 8, -1, 8)  # matrix, row, load, column
        matrices = matrices.transpose((2, 0, 3, 1) if transposed else (2, 0, 1, 3))
        return np.ascontiguousarray(matrices).view(np.int32)[:, :, self.lane // 4, self.lane % 4]

    def multiply_matrices(self, sums: Array, left: Array, right: Array) -> Any:
        lanes = self._exchange([np.ascontiguousarray(side).view(np.float16) for side in (left, right)])
        a, b = (np.array(side, np.float32) for side in zip(*lanes))
        # Lane 4g + t holds depths 2t and 2t + 1 of row or column g, in each 8x8 matrix.
        a = a.reshape(8, 4, len(left), 2, 2, 2)[self.lane // 4]
        b = b.reshape(4, 2, 4, len(right), 2, 2)[self.lane % 4]
        return sums + np.einsum("tikrp,ctjkp->ijrc", a, b).reshape(sums.shape)

    def multiply_panels(self, sums: Array, left: Array, right: Array, transposed: tuple[bool, bool]) -> Array:
        rows = self.thread % 128 // WARP * 16 + self.lane // 4 + np.array([0, 8])
        columns = (np.arange(0, 2 * sums.size, 8)[:, None] + self.lane % 4 * 2 + np.arange(2)).ravel()
        for a, b in zip(left.flat, right.flat):
            product = self._panel(int(a), rows, transposed[0]) @ self._panel(int(b), columns, transposed[1]).T
            sums = sums + product.reshape(2, -1, 2).transpose(1, 0, 2).reshape(sums.shape)
        return sums

    def await_panels(self, sums: Array, pending: int) -> Array:
        return sums

    def _panel(self, descriptor: int, lines: Array, transposed: bool) -> Array:
        """Sixteen depths of some lines, as a descriptor with the 128-byte swizzle lays them out."""
        start, leading, stride = ((descriptor >> shift & 0x3FFF) << 4 for shift in (0, 16, 32))
        line, depth = lines[:, None], np.arange(16)
        if transposed:
            at = start + line // 64 * leading + line % 64 * 2 + depth // 8 * stride + depth % 8 * 128
        else:
            at = start + line // 8 * stride + line % 8 * 128 + depth * 2
        at ^= (at >> 7 & 7) << 4
        return np.asarray(self.block.shared.view(np.float16)[(at - _SHARED_BASE) // 2], np.float32)


def _flushed(values: Array) -> Array:
    return np.where(np.abs(values) < np.finfo(np.float32).tiny, values * 0, values)
