"""Equations as they are written, before their names and types are known."""

import ast
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from ..._model.equations import Positions

_Tree = TypeVar("_Tree", bound=ast.AST)


class Written(NamedTuple):
    name: str
    left: ast.expr
    right: ast.expr
    source: str
    axes: tuple[str | int | None, ...] = ()  # those of its left side that something has settled
    pieces: tuple[tuple[Positions, str], ...] = ()

    @property
    def parts(self) -> list[ast.expr]:
        return parts_of(self.left) if isinstance(self.left, ast.Subscript) else []

    @property
    def loads(self) -> Iterator[tuple[str, ast.Subscript]]:
        for node in ast.walk(self.right):
            if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name):
                yield node.value.id, node


def parts_of(node: ast.Subscript) -> list[ast.expr]:
    return node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]


def literal(node: ast.expr) -> int | None:
    match node:
        case ast.Constant(int() as value):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int() as value)):
            return -value
    return None


def signed_terms(node: ast.expr, sign: int = 1) -> list[tuple[int, ast.expr]]:
    """The terms of a sum, each with 1 or -1."""
    match node:
        case ast.BinOp(left, ast.Add() | ast.Sub() as operator, right):
            turned = sign if isinstance(operator, ast.Add) else -sign
            return signed_terms(left, sign) + signed_terms(right, turned)
        case ast.UnaryOp(ast.USub(), operand):
            return signed_terms(operand, -sign)
    return [(sign, node)]


def placed(node: _Tree, like: ast.AST) -> _Tree:
    """Code that the checker has made, with its problems shown where `like` stands."""
    return ast.fix_missing_locations(ast.copy_location(node, like))
