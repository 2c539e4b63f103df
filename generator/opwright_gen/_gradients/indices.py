"""Moving a value from one set of indices to another."""

import ast
from collections.abc import Mapping
from dataclasses import replace

from .._model import operations as build
from .._model.equations import INT64, AffineSubscript, ExprNode, Index, IndexValue, PlanValue, Read, variable
from .._model.syntax import PlanExpr, names_in, substituted

_OPERATORS: dict[type[ast.AST], str] = {ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply"}


def rename_indices(root: ExprNode, names: Mapping[Index, Index]) -> ExprNode:
    """The same value with other indices. Parts that do not use them are shared with the original."""
    changed = {old: new for old, new in names.items() if old != new}
    spellings = {variable(old): ast.Name(variable(new)) for old, new in changed.items()}
    done: dict[ExprNode, ExprNode] = {}

    def subscript(part: AffineSubscript | ExprNode) -> AffineSubscript | ExprNode:
        if isinstance(part, ExprNode):
            return visit(part)
        code = PlanExpr(substituted(part.code.tree, spellings))
        indices = frozenset(names.get(index, index) for index in part.indices)
        return replace(part, code=code, indices=indices, bare=part.bare and names.get(part.bare, part.bare))

    def rebuild(node: ExprNode) -> ExprNode:
        match node:
            case IndexValue():
                return replace(node, of=tuple(names.get(index, index) for index in node.of))
            case Read():
                return replace(node, subscripts=tuple(map(subscript, node.subscripts)))
        return node.with_children([visit(child) for child in node.children])

    def visit(node: ExprNode) -> ExprNode:
        if node not in done:
            done[node] = node if node.indices.isdisjoint(changed) else rebuild(node)
        return done[node]

    return visit(root) if changed else root


def as_value(subscript: AffineSubscript) -> ExprNode:
    """An affine subscript of a single axis as a number that the kernel works out."""
    indices = {variable(index): index for index in subscript.indices}

    def build_node(code: ast.expr) -> ExprNode:
        match code:
            case ast.Constant(int() as value):
                return build.number(value)
            case ast.Name(name) if name in indices:
                return IndexValue(INT64, (indices[name],))
        if names_in(code).isdisjoint(indices):
            return PlanValue(INT64, code.id if isinstance(code, ast.Name) else "shift", PlanExpr(code))
        if isinstance(code, ast.UnaryOp):
            return build.negative(build_node(code.operand))
        assert isinstance(code, ast.BinOp)
        return build.apply(_OPERATORS[type(code.op)], build_node(code.left), build_node(code.right))

    return build_node(subscript.code.tree)
