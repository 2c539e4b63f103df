"""Tensors that the plan got from other ops. The subscripts of the first read say which axes they have."""

import ast

from opwright_runtime._ir.signature import Dim, Tensor

from ..._model.plan import Bind
from .bits import OPERATORS
from .context import Context, Surroundings, open_type, readable


def declare_planned(context: Context, name: str, parts: list[ast.expr], place: Surroundings) -> None:
    if name not in context.plan.tensors or name in context.tensors:
        return
    dims = []
    for part in parts:
        index = place.indices.get(ast.unparse(part))
        is_declared = index is not None and (
            index.axis in context.declared_axes or context.is_group(index.axis)
        )
        axis = index.axis if index and is_declared else context.new_axis(f"{name.capitalize()}Axis")
        dims.append(Dim((axis,), group=context.is_group(axis)))
    is_elementwise = not (parts or place.indices) and any(
        tensor.dims == "elementwise" for tensor in context.tensors.values()
    )
    type = "index" if _is_used_as_integer(context, name) else open_type(name)
    tensor = context.tensors[name] = Tensor(name, type, "elementwise" if is_elementwise else tuple(dims))
    context.readable[name] = readable(tensor)
    if not is_elementwise:
        context.add_step(Bind(name, tuple(dict.fromkeys(a for a in tensor.axes if isinstance(a, str)))))


def _is_used_as_integer(context: Context, name: str) -> bool:
    places: list[ast.AST] = []
    for node in (node for statement in context.body for node in ast.walk(statement)):
        match node:
            case ast.Subscript(slice=place) | ast.comprehension(iter=place):
                places.append(place)
            case ast.BinOp(op=operator) | ast.UnaryOp(op=operator) if isinstance(operator, OPERATORS):
                places.append(node)
    converted = {
        id(part)
        for place in places
        for node in ast.walk(place)
        if isinstance(node, ast.Compare) or ast.unparse(node).startswith("int(")
        for part in ast.walk(node)
    }
    parts = (part for place in places for part in ast.walk(place) if id(part) not in converted)
    return any(isinstance(part, ast.Name) and part.id == name for part in parts)
