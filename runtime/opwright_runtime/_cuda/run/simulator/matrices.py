"""The tensor cores, with the layouts of fragments and descriptors that the PTX manual gives."""

from collections.abc import Sequence

import numpy as np

from ...._dtypes import STORAGE, Array
from ...frames.records import WARP
from .memory import Shared


def _matrices(dtype: str, words: Array) -> Array:
    """(warp, word, 8, 8) from (word, thread): each four threads hold a row, two columns each."""
    halves = np.ascontiguousarray(words).view(STORAGE[dtype]).astype(np.float32)
    return halves.reshape(len(words), -1, 8, 8).swapaxes(0, 1)


def _fragments(products: Array) -> Array:
    """(2, columns / 4, thread) from (warp, 16, columns)."""
    warps, _, columns = products.shape
    split = products.reshape(warps, 2, 8, columns // 8, 4, 2)
    return split.transpose(1, 3, 5, 0, 2, 4).reshape(2, columns // 4, warps * WARP)


def load_matrices(shared: Shared, addresses: Array, transposed: bool) -> Array:
    rows = len(addresses)
    matrices = shared.read(addresses.ravel(), 16).view(np.uint16).reshape(rows, -1, 4, 8, 8)
    matrices = matrices.swapaxes(3, 4) if transposed else matrices
    return np.ascontiguousarray(matrices.swapaxes(1, 2)).view(np.int32).reshape(rows, 4, -1)


def _rows(dtype: str, words: Array) -> Array:
    """(warp, 16, 16) from the four words of a left fragment."""
    a = _matrices(dtype, words)
    return np.block([[a[:, 0], a[:, 2]], [a[:, 1], a[:, 3]]])


def warp_product(dtype: str, left: Array, right: Array) -> Array:
    b = _matrices(dtype, right[0])
    return _fragments(_rows(dtype, left[0]) @ np.block([b[:, 0], b[:, 1]]).swapaxes(1, 2))


def _read_matrix(shared: Shared, dtype: str, descriptor: int, lines: int, transposed: bool) -> Array:
    """(lines, 16) of a matrix with the 128-byte swizzle."""
    start, leading, stride = ((descriptor >> field & 0x3FFF) << 4 for field in (0, 16, 32))
    line, depth = np.ogrid[:lines, :16]
    if transposed:
        addresses = start + line // 64 * leading + line % 64 * 2 + depth // 8 * stride + depth % 8 * 128
    else:
        addresses = start + line // 8 * stride + line % 8 * 128 + depth * 2
    addresses ^= (addresses >> 7 & 7) << 4
    return shared.read(addresses.ravel(), 2).view(STORAGE[dtype]).astype(np.float32).reshape(lines, 16)


def warpgroup_product(
    shared: Shared, dtype: str, left: Array, right: Array, columns: int, transposed: Sequence[bool]
) -> Array:
    """Each factor is by step, word and thread."""

    def factor(steps: Array, first: int, lines: int, side: int) -> Array:
        if steps.shape[1] > 1:
            return np.hstack(
                [np.vstack([*_rows(dtype, each[:, first : first + 4 * WARP])]) for each in steps]
            )
        descriptors = map(int, steps[:, 0, first])
        return np.hstack([_read_matrix(shared, dtype, each, lines, transposed[side]) for each in descriptors])

    firsts = range(0, right.shape[2], 4 * WARP)
    products = [factor(left, first, 64, 0) @ factor(right, first, columns, 1).T for first in firsts]
    return _fragments(np.concatenate(products).reshape(-1, 16, columns))
