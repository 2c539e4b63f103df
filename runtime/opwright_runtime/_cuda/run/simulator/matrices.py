"""The tensor cores, with the layouts of fragments and descriptors that the PTX manual gives."""

from collections.abc import Sequence

import numpy as np

from ...._dtypes import Array
from ...frames.records import WARP
from .memory import Shared


def _matrices(words: Array) -> Array:
    """(warp, word, 8, 8) from (word, thread): each four threads hold a row, two columns each."""
    halves = np.ascontiguousarray(words).view(np.float16).astype(np.float32)
    return halves.reshape(len(words), -1, 8, 8).swapaxes(0, 1)


def _fragments(products: Array) -> Array:
    """(2, columns / 4, thread) from (warp, 16, columns)."""
    warps, _, columns = products.shape
    split = products.reshape(warps, 2, 8, columns // 8, 4, 2)
    return split.transpose(1, 3, 5, 0, 2, 4).reshape(2, columns // 4, warps * WARP)


def load_matrices(shared: Shared, addresses: Array, transposed: bool) -> Array:
    rows = len(addresses)
    matrices = shared.read(addresses.ravel(), 16).view(np.float16).reshape(rows, -1, 4, 8, 8)
    matrices = matrices.swapaxes(3, 4) if transposed else matrices
    return np.ascontiguousarray(matrices.swapaxes(1, 2)).view(np.int32).reshape(rows, 4, -1)


def warp_product(left: Array, right: Array) -> Array:
    a, b = _matrices(left[0]), _matrices(right[0])
    rows = np.block([[a[:, 0], a[:, 2]], [a[:, 1], a[:, 3]]])
    return _fragments(rows @ np.block([b[:, 0], b[:, 1]]).swapaxes(1, 2))


def _read_matrix(shared: Shared, descriptor: int, lines: int, transposed: bool) -> Array:
    """(lines, 16) of a matrix with the 128-byte swizzle."""
    start, leading, stride = ((descriptor >> field & 0x3FFF) << 4 for field in (0, 16, 32))
    line, depth = np.ogrid[:lines, :16]
    if transposed:
        addresses = start + line // 64 * leading + line % 64 * 2 + depth // 8 * stride + depth % 8 * 128
    else:
        addresses = start + line // 8 * stride + line % 8 * 128 + depth * 2
    addresses ^= (addresses >> 7 & 7) << 4
    return shared.read(addresses.ravel(), 2).view(np.float16).astype(np.float32).reshape(lines, 16)


def warpgroup_product(
    shared: Shared, left: Array, right: Array, columns: int, transposed: Sequence[bool]
) -> Array:
    """The descriptors are by step and warpgroup."""

    def factor(descriptors: Array, lines: int, side: int) -> Array:
        return np.hstack([_read_matrix(shared, int(each), lines, transposed[side]) for each in descriptors])

    products = [factor(a, 64, 0) @ factor(b, columns, 1).T for a, b in zip(left.T, right.T)]
    return _fragments(np.concatenate(products).reshape(-1, 16, columns))
