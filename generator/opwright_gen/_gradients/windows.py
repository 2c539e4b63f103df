"""The gradient of weights within a window: a sum over all positions, for each tap."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from .._check.language.context import Context
from .._model.equations import (
    AffineSubscript,
    Apply,
    ExprNode,
    IndexValue,
    Read,
    Sliding,
    bare_indices,
    rewritten,
    variable,
)
from .._model.syntax import PlanExpr, call, constant
from .derivatives import is_number
from .refusal import NotDerivable
from .totals import TensorUse

_CELLS = "scope.cells"
_NO_PRODUCT = "a term of its window is no product of the weights and the cells"


def at_taps(term: ExprNode, window: Sliding) -> ExprNode:
    """With each cell found from its position and its tap. Padding then reads as 0, and so must give 0."""
    if not _vanishes_with_cells(term, window):
        raise NotDerivable(_NO_PRODUCT)
    code = PlanExpr(call(_CELLS, variable(window.position), variable(window.tap)))
    cells = AffineSubscript(code, frozenset({window.position, window.tap}))

    def change(node: ExprNode) -> ExprNode:
        if (
            isinstance(node, Read)
            and window.cell in bare_indices(node)
            and not (node.children or node.is_piecewise)
        ):
            parts = (
                cells if bare == window.cell else part
                for part, bare in zip(node.subscripts, bare_indices(node))
            )
            node = replace(node, subscripts=tuple(parts), outside=PlanExpr(constant(0)), copies=True)
        if isinstance(node, Read | IndexValue) and window.cell in node.indices:
            raise NotDerivable(_NO_PRODUCT)
        return node

    return rewritten(term, change)


def at_cells(context: Context, uses: Sequence[TensorUse]) -> tuple[list[TensorUse], Sliding] | None:
    """The reverse of `at_taps`, for second derivatives: the uses of such a read, as those in a window."""
    read, indices, *_ = uses[0]
    cells = next((part for part in read.subscripts if _are_cells(part)), None)
    if cells is None or (axes := context.spec.window) is None:
        return None
    position, tap = sorted(cells.indices, key=lambda index: index.axis != axes.positions)
    cell = context.new_index(axes.over, list(indices))
    parts = tuple(AffineSubscript.of(cell) if part is cells else part for part in read.subscripts)
    read = replace(read, subscripts=parts, outside=None, copies=False)
    indices = tuple(cell if index == tap else index for index in indices)
    return [use._replace(read=read, indices=indices) for use in uses], Sliding(position, cell, tap, False)


def _are_cells(part: AffineSubscript | ExprNode) -> bool:
    tree = part.code.tree if isinstance(part, AffineSubscript) else None
    return isinstance(tree, ast.Call) and ast.unparse(tree.func) == _CELLS


def _vanishes_with_cells(node: ExprNode, window: Sliding) -> bool:
    match node:
        case Read():
            return window.cell in node.indices
        case Apply(operation="select" | "choose", args=(_, *branches)):
            return all(is_number(each, 0) or _vanishes_with_cells(each, window) for each in branches)
        case Apply(operation="multiply" | "negative" | "convert" | "divide" as name, args=args):
            moving = [arg for arg in args if window.cell in arg.indices]
            is_divisor = name == "divide" and args[1] in moving
            return (
                bool(moving) and not is_divisor and all(_vanishes_with_cells(arg, window) for arg in moving)
            )
    return False
