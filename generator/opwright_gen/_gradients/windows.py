"""The gradient of weights within a window: a sum over all positions, for each tap."""

from dataclasses import replace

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

_NO_PRODUCT = "a term of its window is no product of the weights and the cells"


def at_taps(term: ExprNode, window: Sliding) -> ExprNode:
    """With each cell found from its position and its tap. Padding then reads as 0, and so must give 0."""
    if not _vanishes_with_cells(term, window):
        raise NotDerivable(_NO_PRODUCT)
    code = PlanExpr(call("scope.cells", variable(window.position), variable(window.tap)))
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
