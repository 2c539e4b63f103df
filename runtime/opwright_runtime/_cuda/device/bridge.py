"""Lets a Numba kernel call plain functions over tiles: each call runs the function to emit its code."""

import inspect
import math
import operator
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from types import CellType, FunctionType
from typing import Any

from llvmlite import ir
from numba.cuda import types
from numba.cuda.extending import _intrinsic as make_intrinsic  # the public form takes no options
from numba.cuda.extending import core_models, lower_builtin, register_model, type_callable

from ..launch import INDEX, Slot, filled, form_of, leaves
from .emitter import Emitter, gathered, llvm_type
from .tile import Plain, Tile, current

_BINARY = ("add", "sub", "mul", "truediv", "and_", "or_", "lt", "le", "gt", "ge", "eq", "ne")

exact: ContextVar[bool] = ContextVar("exact", default=False)


class Tree(types.Type):  # type: ignore[misc]
    """The Numba type of a tile, or of tuples of tiles and compiled-in values."""

    def __init__(self, form: Any) -> None:
        self.form = form
        self.cells: list[Any] = []
        filled(form, lambda slot: self.cells.extend([llvm_type(slot.dtype)] * math.prod(slot.shape)))
        super().__init__(name="tree")

    @property
    def key(self) -> Any:
        return self.form


@register_model(Tree)
class _TreeModel(core_models.PrimitiveModel):  # type: ignore[misc]
    """A struct of the cells. As a kernel's argument, each cell is a parameter."""

    def __init__(self, manager: Any, tree: Tree) -> None:
        super().__init__(manager, tree, ir.LiteralStructType(tree.cells))

    def get_argument_type(self) -> tuple[Any, ...]:
        return tuple(self.fe_type.cells)

    def from_argument(self, builder: Any, cells: Sequence[Any]) -> Any:
        return _struct(builder, cells)


def for_numba(kernel: Any) -> FunctionType:
    """The kernel, with an intrinsic in place of each Python function that it names."""

    def wrapped(value: Any) -> Any:
        return _intrinsic(value) if isinstance(value, FunctionType) else value

    names = {
        name: wrapped(value) for name, value in kernel.__globals__.items() if name in kernel.__code__.co_names
    }
    names.update(__name__=kernel.__module__, __builtins__=kernel.__builtins__)
    cells = tuple(CellType(wrapped(cell.cell_contents)) for cell in kernel.__closure__ or ())
    return FunctionType(kernel.__code__, names, kernel.__name__, None, cells)


@cache
def _intrinsic(function: Callable[..., Any]) -> Any:
    def definition(context: Any, *kinds: Any) -> Any:
        return _result_type(function, kinds)(*kinds), _lowering(function)

    names = ["typing_context", *inspect.signature(function).parameters]
    parameters = [inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD) for name in names]
    definition.__dict__["__signature__"] = inspect.Signature(parameters)
    definition.__name__ = function.__name__
    return make_intrinsic(target="cuda", prefer_literal=True)(definition)


@cache
def _result_type(function: Callable[..., Any], kinds: tuple[Any, ...]) -> Any:
    """Found by a trial run whose code is thrown away."""
    trial = ir.Function(ir.Module(), ir.FunctionType(ir.VoidType(), []), "trial")
    builder = ir.IRBuilder(trial.append_basic_block())
    with _emitting(builder):
        result = function(*(_argument(kind, lambda cell, _: cell(ir.Undefined)) for kind in kinds))
    if isinstance(result, Plain):
        return getattr(types, {"bool": "boolean", INDEX: "int32"}.get(result.tile.dtype, result.tile.dtype))
    if result is None or isinstance(result, bool):
        return types.none if result is None else types.boolean
    return types.int32 if isinstance(result, int) else Tree(form_of(result))


def _lowering(function: Callable[..., Any]) -> Callable[..., Any]:
    def lower(context: Any, builder: Any, signature: Any, values: Sequence[Any]) -> Any:
        def argument(kind: Any, value: Any) -> Any:
            return _argument(kind, lambda _, n: value if n is None else builder.extract_value(value, n))

        with _emitting(builder):
            result = function(*map(argument, signature.args, values))
        if isinstance(result, Plain):
            return result.tile.cells.item()
        if result is None:
            return context.get_dummy_value()
        if isinstance(result, int):
            return context.get_constant(signature.return_type, result)
        return _struct(builder, [cell for each in leaves(result) for cell in each.cells.flat])

    return lower


def _argument(kind: Any, cell: Callable[[Any, int | None], Any]) -> Any:
    """What the function sees of a value: a literal as it is, a number as a tile, a tree as its tuples."""
    if isinstance(kind, types.Literal):
        return kind.literal_value
    if not isinstance(kind, Tree):
        return Tile(kind.name, gathered([cell(llvm_type(kind.name), None)], (1, 1)))
    cells = (cell(cell_type, n) for n, cell_type in enumerate(kind.cells))

    def fill(slot: Slot) -> Tile:
        return Tile(slot.dtype, gathered([next(cells) for _ in range(math.prod(slot.shape))], slot.shape))

    return filled(kind.form, fill)


def _struct(builder: Any, cells: Sequence[Any]) -> Any:
    struct = ir.LiteralStructType([cell.type for cell in cells])(ir.Undefined)
    for number, cell in enumerate(cells):
        struct = builder.insert_value(struct, cell, number)
    return struct


@contextmanager
def _emitting(builder: Any) -> Iterator[None]:
    current.machine = Emitter(builder, exact.get())
    try:
        yield
    finally:
        del current.machine


def _overload(function: Callable[..., Any], count: int) -> None:
    def result(*kinds: Any) -> Any:
        return _result_type(function, kinds) if all(isinstance(kind, Tree) for kind in kinds) else None

    typer = (lambda a, b: result(a, b)) if count == 2 else (lambda a: result(a))
    type_callable(function)(lambda context: typer)
    lower_builtin(function, *[Tree] * count)(_lowering(function))


for _name in _BINARY:
    _overload(getattr(operator, _name), 2)
_overload(operator.neg, 1)
