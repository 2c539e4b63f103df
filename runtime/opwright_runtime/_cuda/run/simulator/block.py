"""The machine that runs one block. Its arrays hold numbers, with one column for each thread."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from ...._dtypes import STORAGE, Array, itemsize
from ...emit.machine import Memory
from ...frames.launch import Precision
from ...frames.records import COPY_BYTES, WARP
from . import matrices
from .memory import Global, Shared, require_aligned


def _flush_denormals(values: Array) -> Array:
    return np.where(np.abs(values) < np.finfo(np.float32).tiny, 0, values)


def _unsigned(function: Callable[..., Array]) -> Callable[..., Array]:
    return lambda a, b: function(a.view(f"u{a.itemsize}"), b.view(f"u{b.itemsize}"))


# Any other name is that of a NumPy function.
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{"<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal},
    **{"==": np.equal, "!=": np.not_equal, "select": np.where, "max": np.maximum, "min": np.minimum},
    **{"and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor, "negate": np.negative},
    **{"shift_left": np.left_shift, "shift_right": np.right_shift},
    "unsigned_quotient": _unsigned(np.floor_divide),
    "unsigned_remainder": _unsigned(np.remainder),
    "signed_quotient": lambda a, b: (a - np.fmod(a, b)) // b,
    "fma": lambda a, b, c: a.astype(np.float64) * b + c,
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "erf": np.vectorize(math.erf),
    "erfc": np.vectorize(math.erfc),
    "rough_exp2": lambda x: _flush_denormals(np.exp2(x)),
    "rough_reciprocal": lambda x: _flush_denormals(1 / _flush_denormals(x)),
}


class SimulatedBlock:
    def __init__(
        self, number: int, threads: int, memory: Global, shared_bytes: int, precision: Precision
    ) -> None:
        self.precision = precision
        self._number, self._threads = number, np.arange(threads, dtype=np.int32)
        self._global, self._shared = memory, Shared(shared_bytes)
        self._running = np.ones(threads, bool)  # false for threads on the other side of a fork
        self._copies: deque[list[tuple[Array, Array]]] = deque([[]])
        self._products: deque[Callable[[], Array]] = deque()

    def constant(self, numbers: Array, dtype: str) -> Array:
        return numbers

    def special(self, name: str) -> Array:
        value = {"thread": self._threads, "block": self._number, "shared": 0}[name]
        return np.array(value, np.int32, ndmin=3)

    def apply(self, name: str, dtype: str, *operands: Array) -> Array:
        values: Array = (_FUNCTIONS.get(name) or getattr(np, name))(*operands)
        return values.astype(dtype, copy=False) if name.isidentifier() else values

    def cast(self, values: Array, source: str, target: str) -> Array:
        return values.astype(STORAGE[target])

    def bitcast(self, values: Array, source: str, target: str) -> Array:
        return values.view(STORAGE[target])

    def uniform(self, values: Array) -> int:
        return int(values.max())

    def fork(
        self, condition: Array, then: Callable[[], Array | None], otherwise: Callable[[], Array | None]
    ) -> Array | None:
        before, results = self._running, []
        for taken, side in ((condition[0, 0], then), (~condition[0, 0], otherwise)):
            self._running = before & taken
            results.append(side())
        self._running = before
        return (
            None if results[0] is None or results[1] is None else np.where(condition, results[0], results[1])
        )

    def _accesses(self, addresses: Array, mask: Array | None, rows: int = 1) -> tuple[Array, Array, Array]:
        """Which accesses happen, their addresses, and their threads."""
        wanted = np.broadcast_to(self._running, (rows, 1, self._running.size))
        addresses, active = np.broadcast_arrays(addresses, wanted if mask is None else wanted & mask)
        return active, addresses[active], np.broadcast_to(self._threads, active.shape)[active]

    def _memory(self, memory: Memory) -> Global | Shared:
        return self._shared if memory == "shared" else self._global

    def load(self, memory: Memory, addresses: Array, dtype: str, width: int, mask: Array | None) -> Array:
        active, chosen, threads = self._accesses(addresses, mask)
        values = np.zeros((*active.shape, width), STORAGE[dtype])
        if chosen.size:
            values[active] = (
                self._memory(memory).read(chosen, width * itemsize(dtype), threads).view(values.dtype)
            )
        return values.swapaxes(2, 3).reshape(active.shape[0], -1, active.shape[2])

    def store(self, memory: Memory, addresses: Array, values: Array, dtype: str, mask: Array | None) -> None:
        active, chosen, threads = self._accesses(addresses, mask, values.shape[0])
        rows, lanes, count = active.shape
        vectors = np.broadcast_to(values, (rows, values.shape[1], count)).reshape(rows, lanes, -1, count)
        if chosen.size:
            content = np.ascontiguousarray(vectors.swapaxes(2, 3)[active])
            self._memory(memory).write(chosen, content.view(np.uint8), threads)

    def add_atomically(self, addresses: Array, values: Array, dtype: str, mask: Array | None) -> None:
        active, chosen, _ = self._accesses(addresses, mask)
        if chosen.size:
            self._global.add(chosen, np.broadcast_to(values, active.shape)[active])

    def barrier(self) -> None:
        self._shared.barrier()
        for product in self._products:
            product()  # it may still be reading its panels

    def _of_each_thread(self, values: Array) -> Array:
        return np.broadcast_to(values, (*values.shape[:2], self._threads.size))

    def shuffle(self, values: Array, distance: int) -> Array:
        return np.asarray(self._of_each_thread(values)[..., self._threads ^ distance % WARP])

    def first_in_warp(self, values: Array) -> Array:
        return np.asarray(self._of_each_thread(values)[..., self._threads & -WARP])

    def start_copy(self, shared: Array, addresses: Array, sizes: Array, cached: bool) -> None:
        active, targets, threads = self._accesses(shared, None)
        sources, sizes = (np.broadcast_to(values, active.shape)[active] for values in (addresses, sizes))
        content = np.zeros((targets.size, COPY_BYTES), np.uint8)
        if sizes.any():
            require_aligned(sources[sizes > 0], COPY_BYTES)
            taken = np.arange(COPY_BYTES) < sizes[:, None]
            content[taken] = self._global.read((sources[:, None] + np.arange(COPY_BYTES))[taken], 1)[:, 0]
        self._shared.start_write(targets, content, threads)
        self._copies[-1].append((targets, threads))

    def commit_copies(self) -> None:
        self._copies.append([])

    def await_copies(self, pending: int, for_warpgroups: bool) -> None:
        while len(self._copies) > pending + 1:
            for targets, threads in self._copies.popleft():
                self._shared.finish_write(targets, COPY_BYTES, threads)

    def load_matrices(self, addresses: Array, transposed: bool) -> Array:
        return matrices.load_matrices(self._shared, addresses, transposed)

    def pack(self, low: Array, high: Array, dtype: str) -> Array:
        pairs = np.stack([self._of_each_thread(each) for each in (low, high)], -1)
        return np.ascontiguousarray(pairs, STORAGE[dtype]).view(np.int32)[..., 0]

    def multiply_warp(self, dtype: str, total: Array, left: Array, right: Array) -> Array:
        return np.asarray(total + matrices.warp_product(dtype, self._of_each_thread(left), right))

    def multiply_warpgroup(
        self, dtype: str, total: Array, left: Array, right: Array, transposed: Sequence[bool], adds: bool
    ) -> Array:
        factors, columns = (self._of_each_thread(left), self._of_each_thread(right)), 4 * total.shape[1]
        product = partial(matrices.warpgroup_product, self._shared, dtype, *factors, columns, transposed)
        self._products.append(product)
        return np.asarray(total + product()) if adds else product()

    def await_warpgroup(self, total: Array, pending: int) -> Array:
        while len(self._products) > pending:
            self._products.popleft()
        return total
