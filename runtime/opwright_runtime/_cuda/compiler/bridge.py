"""Teaches Numba about trees of tiles: their type, their operators, and the `emitted` functions over them."""

import operator
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from functools import cache
from itertools import count
from typing import Any

from llvmlite import ir
from numba.cuda import types
from numba.cuda.datamodel import models
from numba.cuda.descriptor import cuda_target
from numba.cuda.extending import lower_builtin, register_model
from numba.cuda.typing.templates import AbstractTemplate, infer_global, signature

from ..._dtypes import loaded_as
from ..emit.machine import EMITTED, current
from ..emit.tiles import MASK, ThreadTile
from ..frames.launch import Precision
from ..frames.trees import Slot, fill_slots, form_of, leaves, slots
from .emitter import Emitter, Uniform, as_values

precision: ContextVar[Precision] = ContextVar("precision")
_serials = count()


class Tree(types.Type):  # type: ignore[misc]
    """Its value is a struct of all the elements of its tiles."""

    def __init__(self, form: Any) -> None:
        self.form = form
        super().__init__(f"tree{next(_serials)}")


@cache
def tree_type(form: Any) -> Tree:
    return Tree(form)


@register_model(Tree)
class _TreeModel(models.StructModel):  # type: ignore[misc]
    def __init__(self, manager: Any, tree: Tree) -> None:
        names = [slot.dtype for slot in slots(tree.form) for _ in range(slot.shape[0] * slot.shape[1])]
        kinds = [types.boolean if name == MASK else getattr(types, loaded_as(name)) for name in names]
        super().__init__(manager, tree, [(f"element{n}", kind) for n, kind in enumerate(kinds)])


def _value_type(kind: Any) -> Any:
    return cuda_target.target_context.get_value_type(kind)


def _unpack(builder: Any, kind: Any, value: Any) -> Any:
    """A kernel's value as emitted functions see it."""
    if isinstance(kind, Tree):
        positions = count()

        def fill(slot: Slot) -> ThreadTile:
            size = slot.shape[0] * slot.shape[1]
            elements = [builder.extract_value(value, next(positions)) for _ in range(size)]
            return ThreadTile(slot.dtype, as_values(elements, slot.shape))

        return fill_slots(kind.form, fill)
    if isinstance(kind, types.Literal):
        return kind.literal_value
    if isinstance(kind, types.Function):
        return kind.typing_key
    return None if kind == types.none else ThreadTile(kind.name, as_values([value], (1, 1)))


def _run(function: Callable[..., Any], builder: Any, kinds: Sequence[Any], values: Sequence[Any]) -> Any:
    token = current.set(Emitter(builder, precision.get()))
    try:
        return function(*(_unpack(builder, kind, value) for kind, value in zip(kinds, values)))
    finally:
        current.reset(token)


@cache
def _result_type(function: Callable[..., Any], kinds: tuple[Any, ...], _: Precision) -> Any:
    """Found by emitting the code into a function that is thrown away."""
    trial = ir.Function(ir.Module(), ir.FunctionType(ir.VoidType(), map(_value_type, kinds)), "trial")
    result = _run(function, ir.IRBuilder(trial.append_basic_block()), kinds, trial.args)
    if result is None or isinstance(result, Uniform):
        return types.none if result is None else types.int32
    return tree_type(form_of(result))


def _declare(function: Callable[..., Any], pattern: Sequence[Any]) -> None:
    class TileTemplate(AbstractTemplate):  # type: ignore[misc]
        key = function
        prefer_literal = True

        def generic(self, kinds: Any, keywords: Any) -> Any:
            if keywords or (pattern[0] is Tree and not all(isinstance(kind, Tree) for kind in kinds)):
                return None
            return signature(_result_type(function, tuple(kinds), precision.get()), *kinds)

    def lower(context: Any, builder: Any, call: Any, values: Any) -> Any:
        result = _run(function, builder, call.args, values)
        if result is None or isinstance(result, Uniform):
            return context.get_dummy_value() if result is None else result.value
        whole = _value_type(call.return_type)(ir.Undefined)
        for position, element in enumerate(each for leaf in leaves(result) for each in leaf.values.ravel()):
            whole = builder.insert_value(whole, element, position)
        return whole

    infer_global(function, types.Function(TileTemplate))
    lower_builtin(function, *pattern)(lower)


def declare_emitted() -> None:
    """Declare the functions that have been marked since the last call."""
    while EMITTED:
        _declare(EMITTED.pop(), [types.VarArg(types.Any)])


for _name in ("add", "sub", "mul", "truediv", "and_", "or_", "xor", "lt", "le", "gt", "ge", "eq", "ne"):
    _declare(getattr(operator, _name), [Tree, Tree])
_declare(operator.neg, [Tree])
