"""Tiles: the rows and lanes of values that one thread holds in registers."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import Any

import numpy as np

from ..._dtypes import STORAGE, Array, is_float
from .machine import Memory, current

MASK = "bool"


def _operator(name: str, swapped: bool = False, result: str | None = None) -> Callable[..., "ThreadTile"]:
    def method(self: "ThreadTile", other: Any) -> "ThreadTile":
        return apply(name, *((other, self) if swapped else (self, other)), result=result)

    return method


class ThreadTile:
    """Operators work element by element on tiles of one dtype, and broadcast. A number takes that dtype."""

    __slots__ = ("dtype", "values")

    def __init__(self, dtype: str, values: Array) -> None:
        self.dtype, self.values = dtype, values

    @property
    def shape(self) -> tuple[int, int]:
        return self.values.shape[0], self.values.shape[1]

    @property
    def is_float(self) -> bool:
        return is_float(self.dtype)

    def __getitem__(self, key: tuple[slice, slice]) -> "ThreadTile":
        return ThreadTile(self.dtype, self.values[key])

    def __bool__(self) -> bool:
        raise TypeError("a tile has no value while its kernel is compiled")

    def broadcast(self, shape: Sequence[int]) -> "ThreadTile":
        return ThreadTile(self.dtype, np.broadcast_to(self.values, (*shape, self.values.shape[2])))

    def transposed(self) -> "ThreadTile":
        return ThreadTile(self.dtype, self.values.swapaxes(0, 1))

    def cast(self, dtype: str) -> "ThreadTile":
        if dtype == self.dtype:
            return self
        return ThreadTile(dtype, current.get().cast(self.values, self.dtype, dtype))

    def bitcast(self, dtype: str) -> "ThreadTile":
        return ThreadTile(dtype, current.get().bitcast(self.values, self.dtype, dtype))

    def __truediv__(self, other: Any) -> "ThreadTile":
        divisor = tile(other, self.dtype)
        if current.get().precision == "exact" or divisor.shape[1] >= self.shape[1]:
            return apply("divide", self, divisor)
        return _by_shared_divisor(self, divisor)

    def __neg__(self) -> "ThreadTile":
        return apply("negate", self) if self.is_float else 0 - self

    def __abs__(self) -> "ThreadTile":
        return apply("abs", self) if self.is_float else select(self < 0, -self, self)

    def __invert__(self) -> "ThreadTile":
        return self ^ True

    __add__, __radd__ = _operator("add"), _operator("add", swapped=True)
    __sub__, __rsub__ = _operator("subtract"), _operator("subtract", swapped=True)
    __mul__, __rmul__ = _operator("multiply"), _operator("multiply", swapped=True)
    __rtruediv__ = _operator("divide", swapped=True)
    # For numbers that are not negative, by a divisor that is positive.
    __floordiv__, __mod__ = _operator("unsigned_quotient"), _operator("unsigned_remainder")
    __and__, __or__, __xor__ = _operator("and"), _operator("or"), _operator("xor")
    __lshift__, __rshift__ = _operator("shift_left"), _operator("shift_right")
    __lt__, __le__ = _operator("<", result=MASK), _operator("<=", result=MASK)
    __gt__, __ge__ = _operator(">", result=MASK), _operator(">=", result=MASK)
    __eq__, __ne__ = _operator("==", result=MASK), _operator("!=", result=MASK)  # type: ignore[assignment]


def tile(value: Any, dtype: str) -> ThreadTile:
    """A tile in this dtype, from a tile, a number, or a table of numbers by row and lane."""
    if isinstance(value, ThreadTile):
        return value.cast(dtype)
    with np.errstate(over="ignore"):
        numbers = np.atleast_2d(np.asarray(value).astype(STORAGE[dtype]))
    return ThreadTile(dtype, current.get().constant(numbers[..., None], dtype))


def down(numbers: Iterable[int], dtype: str = "int32") -> ThreadTile:
    return tile([[number] for number in numbers], dtype)


def along(numbers: Iterable[int], dtype: str = "int32") -> ThreadTile:
    return tile([list(numbers)], dtype)


def concatenate(tiles: Sequence[ThreadTile], axis: int) -> ThreadTile:
    return ThreadTile(
        tiles[0].dtype, np.concatenate(np.broadcast_arrays(*(each.values for each in tiles)), axis)
    )


def _alike(operands: Sequence[Any]) -> tuple[str, list[Array]]:
    [dtype] = {operand.dtype for operand in operands if isinstance(operand, ThreadTile)}
    return dtype, [tile(operand, dtype).values for operand in operands]


def apply(name: str, *operands: Any, result: str | None = None) -> ThreadTile:
    dtype, values = _alike(operands)
    return ThreadTile(result or dtype, current.get().apply(name, dtype, *values))


def fma(a: Any, b: Any, c: Any) -> ThreadTile:
    return apply("fma", a, b, c)


def select(mask: ThreadTile, then: Any, otherwise: Any) -> ThreadTile:
    dtype, values = _alike((then, otherwise))
    return ThreadTile(dtype, current.get().apply("select", dtype, mask.values, *values))


def all_of(masks: Iterable[ThreadTile | None]) -> ThreadTile | None:
    """None stands for a mask that is known to be true."""
    known = sorted((mask for mask in masks if mask is not None), key=lambda mask: mask.shape)
    return reduce(lambda a, b: a & b, known) if known else None


def everywhere(mask: ThreadTile) -> ThreadTile:
    """Whether a thread's whole mask is true."""
    rows, lanes = mask.shape
    cells = [mask[row : row + 1, lane : lane + 1] for row in range(rows) for lane in range(lanes)]
    return reduce(lambda a, b: a & b, cells)


def fork(
    condition: ThreadTile, then: Callable[[], ThreadTile], otherwise: Callable[[], ThreadTile], dtype: str
) -> ThreadTile:
    values = current.get().fork(condition.values, lambda: then().values, lambda: otherwise().values)
    assert values is not None
    return ThreadTile(dtype, values)


def _by_shared_divisor(dividend: ThreadTile, divisor: ThreadTile) -> ThreadTile:
    """One reciprocal serves all lanes. A correction keeps exact quotients exact."""
    reciprocal = 1 / divisor

    def by_reciprocal() -> ThreadTile:
        rough = dividend * reciprocal
        corrected = fma(-fma(rough, divisor, -dividend), reciprocal, rough)
        return select(abs(rough) < np.inf, corrected, rough)

    ordinary = everywhere((abs(divisor) > 1e-30) & (abs(divisor) < 1e30))
    return fork(ordinary, by_reciprocal, lambda: apply("divide", dividend, divisor), dividend.dtype)


def thread() -> ThreadTile:
    return ThreadTile("int32", current.get().special("thread"))


def block() -> ThreadTile:
    return ThreadTile("int32", current.get().special("block"))


def shared_start() -> ThreadTile:
    return ThreadTile("int32", current.get().special("shared"))


def first_in_warp(value: ThreadTile) -> ThreadTile:
    return ThreadTile("int32", current.get().first_in_warp(value.values))


def values_of(mask: ThreadTile | None) -> Array | None:
    return None if mask is None else mask.values


def load(
    memory: Memory, addresses: ThreadTile, dtype: str, width: int = 1, mask: ThreadTile | None = None
) -> ThreadTile:
    return ThreadTile(dtype, current.get().load(memory, addresses.values, dtype, width, values_of(mask)))


def store(memory: Memory, addresses: ThreadTile, value: ThreadTile, mask: ThreadTile | None = None) -> None:
    current.get().store(memory, addresses.values, value.values, value.dtype, values_of(mask))
