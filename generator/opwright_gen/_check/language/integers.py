"""Telling, without running it, that a piece of plan code gives integers."""

import ast
from collections.abc import Collection

_ALWAYS = frozenset({"int", "ints", "len", "range", "floor", "ceil", "bool", "any", "all"})
_AS_ARGUMENTS = frozenset({"abs", "min", "max", "sum", "prod", "list", "sorted", "reversed"})


def is_integer(node: ast.expr, integers: Collection[str]) -> bool:
    """True only where the value is sure to be an integer, a bool or a list of them."""
    match node:
        case ast.Constant(value):
            return isinstance(value, int)
        case ast.Name(name):
            return name in integers
        case ast.Attribute(attr=field):
            return field in ("shape", "ndim", "size", "zero_point")
        case ast.Compare() | ast.UnaryOp(ast.Not()):
            return True
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult() | ast.FloorDiv() | ast.Mod(), right):
            parts = [left, right]
        case ast.UnaryOp(operand=part) | ast.Subscript(part) | ast.Starred(part):
            parts = [part]
        case ast.IfExp(_, then, otherwise):
            parts = [then, otherwise]
        case ast.List(parts) | ast.Tuple(parts) | ast.BoolOp(values=parts):
            pass
        case ast.Call(ast.Name(name), parts) if name in _ALWAYS or name in _AS_ARGUMENTS:
            if name in _ALWAYS:
                return True
        case _:
            return False
    return all(is_integer(part, integers) for part in parts)
