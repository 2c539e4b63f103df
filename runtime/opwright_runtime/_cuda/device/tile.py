"""Tiles: small two-dimensional blocks of one thread's registers, which broadcast as in NumPy.

Columns are neighbours in memory, so that one access moves a row. While Numba compiles, the cells are LLVM
values and each operation emits code; in the simulator they are numbers. The machine knows which.
"""

import threading
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ..._dtypes import STORAGE, Array
from ..launch import INDEX

DTYPES: dict[str, np.dtype[Any]] = {**STORAGE, INDEX: np.dtype(np.int32)}
COMPARISONS = {
    "less": "<",
    "less_equal": "<=",
    "greater": ">",
    "greater_equal": ">=",
    "equal": "==",
    "not_equal": "!=",
}


class _Current(threading.local):
    machine: Any  # an Emitter, or a simulated thread's Twin


current = _Current()


def _operator(name: str, reflected: bool = False) -> Callable[["Tile", Any], "Tile"]:
    def method(self: "Tile", other: Any) -> "Tile":
        return apply(name, other, self) if reflected else apply(name, self, other)

    return method


class Tile:
    """Both sides of an operator have one dtype, which a Python number takes. Integers wrap.

    `//` and `%` are for integers that are not negative.
    """

    __slots__ = ("cells", "dtype")

    def __init__(self, dtype: str, cells: Array) -> None:
        self.dtype = dtype
        self.cells = cells

    __add__, __radd__ = _operator("add"), _operator("add", True)
    __sub__, __rsub__ = _operator("subtract"), _operator("subtract", True)
    __mul__, __rmul__ = _operator("multiply"), _operator("multiply", True)
    __truediv__, __rtruediv__ = _operator("divide"), _operator("divide", True)
    __floordiv__, __mod__ = _operator("unsigned_quotient"), _operator("unsigned_remainder")
    __and__, __rand__ = _operator("and"), _operator("and", True)
    __or__, __xor__ = _operator("or"), _operator("xor")
    __lshift__, __rshift__ = _operator("left_shift"), _operator("right_shift")
    __lt__, __le__ = _operator("less"), _operator("less_equal")
    __gt__, __ge__ = _operator("greater"), _operator("greater_equal")
    __eq__, __ne__ = _operator("equal"), _operator("not_equal")  # type: ignore[assignment]

    def __neg__(self) -> "Tile":
        return apply("negative", self) if self.is_float else 0 - self

    def __invert__(self) -> "Tile":
        return self ^ True

    def __bool__(self) -> bool:
        raise TypeError("a tile's value is not known while compiling")

    def __getitem__(self, key: slice | tuple[slice, slice]) -> "Tile":
        return Tile(self.dtype, self.cells[key])

    @property
    def shape(self) -> tuple[int, ...]:
        return self.cells.shape

    @property
    def is_float(self) -> bool:
        return DTYPES[self.dtype].kind == "f"

    def row(self, number: int) -> "Tile":
        return self[number : number + 1]

    def reshaped(self, rows: int, columns: int) -> "Tile":
        return Tile(self.dtype, self.cells.reshape(rows, columns))

    def spread(self, shape: Sequence[int]) -> "Tile":
        return Tile(self.dtype, np.broadcast_to(self.cells, shape))

    def cast(self, dtype: str) -> "Tile":
        """A float becomes an integer by truncating and saturating, with NaN as 0."""
        if dtype == self.dtype:
            return self
        if dtype == "bool":
            return self != 0
        if self.dtype == "float16" and dtype != "float32":
            return self.cast("float32").cast(dtype)
        if dtype == "float16" and not self.is_float:
            return self.cast("float32").cast(dtype)
        return Tile(dtype, current.machine.cast(self.cells, self.dtype, dtype))

    def bits(self, dtype: str) -> "Tile":
        return Tile(dtype, current.machine.bits(self.cells, dtype))


class Plain:
    """A tile of one cell, on its way to the kernel as an ordinary number for `range` or `if`."""

    def __init__(self, tile: Tile) -> None:
        self.tile = tile


def constant(values: Any, dtype: str) -> Tile:
    """A number gives one cell, and a flat list one row."""
    with np.errstate(all="ignore"):
        array = np.atleast_2d(np.asarray(values).astype(DTYPES[dtype]))
    return Tile(dtype, current.machine.constant(array, dtype))


def tile(value: Any, dtype: str) -> Tile:
    return value.cast(dtype) if isinstance(value, Tile) else constant(value, dtype)


def counting(count: int, step: int = 1, dtype: str = INDEX) -> Tile:
    """The column 0, step, 2 * step..."""
    return constant(np.arange(count)[:, None] * step, dtype)


def joined(tiles: Sequence[Tile], axis: int = 0) -> Tile:
    return Tile(tiles[0].dtype, np.concatenate([each.cells for each in tiles], axis))


def plain(value: Any) -> Any:
    return current.machine.plain(value) if isinstance(value, Tile) else value


def apply(name: str, *operands: Any) -> Tile:
    """One of the machine's operations, cell by cell."""
    dtype, cells = _aligned(operands)
    return Tile("bool" if name in COMPARISONS else dtype, current.machine.apply(name, dtype, cells))


def select(mask: Tile, then: Any, otherwise: Any) -> Tile:
    dtype, cells = _aligned((then, otherwise))
    return Tile(dtype, current.machine.select(mask.cells, *cells))


def folded(tiles: tuple[Tile, ...], combine: Callable[..., tuple[Tile, ...]], axis: int) -> tuple[Tile, ...]:
    """Combines the rows or the columns of equally shaped tiles, pairwise, until one is left."""

    def cut(start: int, stop: int) -> tuple[Tile, ...]:
        return tuple(each[:, start:stop] if axis else each[start:stop] for each in tiles)

    while (length := tiles[0].shape[axis]) > 1:
        half = length // 2
        pairs = combine(cut(0, half), cut(half, 2 * half))
        tiles = tuple(joined(parts, axis) for parts in zip(pairs, cut(2 * half, length)))
    return tiles


def any_along(mask: Tile, axis: int) -> Tile:
    return folded((mask,), lambda a, b: (a[0] | b[0],), axis)[0]


def rarely(mask: Tile, usual: Tile, special: Callable[[], Tile]) -> Tile:
    """`special()` where the mask holds. It is computed only if the mask holds somewhere."""
    needed = any_along(any_along(mask, 0), 1)
    cells = current.machine.branch(needed.cells, usual.cells, lambda: select(mask, special(), usual).cells)
    return Tile(usual.dtype, cells)


def _aligned(operands: Sequence[Any]) -> tuple[str, list[Array]]:
    dtypes = {operand.dtype for operand in operands if isinstance(operand, Tile)}
    if len(dtypes) != 1:
        raise TypeError(f"an operation needs tiles of one dtype, not {sorted(dtypes)}")
    (dtype,) = dtypes
    return dtype, [tile(operand, dtype).cells for operand in operands]
