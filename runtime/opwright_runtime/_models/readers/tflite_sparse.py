"""TFLite's sparse tensors: a tree with a level for each axis, and then for each axis of a block."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..._dtypes import Array
from ..graph import ModelError
from .tflite_schema import definition, enum


def densified(name: str, sparsity: Any, values: Array, shape: Sequence[int]) -> Array:
    invalid = ModelError(f"the sparse tensor `{name}` does not fit its shape {tuple(shape)}")
    rank, levels = len(shape), sparsity.DimMetadataLength()
    if not 0 < rank <= levels <= 2 * rank or sparsity.TraversalOrderLength() != levels:
        raise invalid
    order = sparsity.TraversalOrderAsNumpy().tolist()
    if sorted(order[:rank]) + sorted(order[rank:]) != [*range(levels)]:
        raise invalid
    if sparsity.BlockMapLength() != levels - rank:
        raise invalid
    at, count = [np.zeros(1, np.int64)] * rank, 1
    for level, entry in enumerate(order):
        described = sparsity.DimMetadata(level)
        children = _children(described, count, math.prod(shape))
        if children is None:
            raise invalid
        parents, indices = children
        axis = entry if level < rank else sparsity.BlockMap(entry - rank)
        if not 0 <= axis < rank or level >= rank and described.Format():
            raise invalid
        at, count = [each[parents] for each in at], len(parents)
        at[axis] = at[axis] * described.DenseSize() + indices
    if count != values.size or any(((each < 0) | (each >= size)).any() for each, size in zip(at, shape)):
        raise invalid
    dense = np.zeros(shape, values.dtype)
    dense[tuple(at)] = values
    return dense


def _children(level: Any, count: int, most: int) -> tuple[Array, Array] | None:
    """For each entry of a level, which of the `count` above is its parent, and its own index."""
    if enum("DimensionType")[level.Format()] == "DENSE":
        if not 0 < level.DenseSize() <= most // max(count, 1):
            return None
        return np.divmod(np.arange(count * level.DenseSize()), level.DenseSize())
    bounds = _integers(level.ArraySegmentsType(), level.ArraySegments())
    indices = _integers(level.ArrayIndicesType(), level.ArrayIndices())
    if (
        len(bounds) != count + 1
        or (bounds[0], bounds[-1]) != (0, len(indices))
        or (np.diff(bounds) < 0).any()
    ):
        return None
    return np.repeat(np.arange(count), np.diff(bounds)), indices


def _integers(kind: int, table: Any) -> Array:
    if not kind or table is None:
        return np.zeros(0, np.int64)
    vector = definition(enum("SparseIndexVector")[kind])()
    vector.Init(table.Bytes, table.Pos)
    return np.array(vector.ValuesAsNumpy() if vector.ValuesLength() else [], np.int64)
