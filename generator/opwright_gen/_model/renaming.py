"""Moving a value from one set of indices to another."""

import ast
from collections.abc import Mapping
from dataclasses import replace

from .equations import (
    AffineSubscript,
    ExprNode,
    Index,
    IndexValue,
    NumberLiteral,
    Read,
    bare_indices,
    rewritten,
    variable,
)
from .syntax import PlanExpr, constant, substituted


def at_position(root: ExprNode, index: Index, position: int) -> ExprNode:
    """For an index that is a whole subscript or a value by itself, wherever it is used."""
    literal = AffineSubscript(PlanExpr(constant(position)), frozenset())

    def change(node: ExprNode) -> ExprNode:
        if isinstance(node, Read) and index in bare_indices(node):
            parts = zip(node.subscripts, bare_indices(node))
            return replace(node, subscripts=tuple(literal if bare == index else part for part, bare in parts))
        return (
            NumberLiteral(node.type, position)
            if isinstance(node, IndexValue) and node.of == (index,)
            else node
        )

    return rewritten(root, change)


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
