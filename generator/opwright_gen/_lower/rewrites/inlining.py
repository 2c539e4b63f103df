"""A cheap value over a grid, such as the distance of two indices, is worked out where it is used."""

from collections.abc import Sequence
from dataclasses import replace

from opwright_runtime._ir.primitives import PRIMITIVES

from ..._model.equations import (
    Apply,
    Check,
    Equation,
    ExprNode,
    Named,
    Read,
    Reduce,
    Scatter,
    bare_indices,
    reads,
    rewritten,
    walk,
)
from ..._model.renaming import rename_indices

_CHEAP = 14


def with_grids_inlined(equations: list[Equation]) -> list[Equation]:
    for number in range(len(equations)):
        grid = equations[number]
        if _is_cheap_grid(grid) and _is_read_plainly(grid, equations):
            equations = [replace(each, value=_inlined(grid, each.value)) for each in equations]
    return equations


def _is_cheap_grid(equation: Equation) -> bool:
    """It has more elements than any tensor that it reads, so storing it would cost more than it saves."""
    nodes = list(walk(equation.value))
    if (
        equation.is_output
        or len(equation.indices) < 2
        or any(isinstance(n, Reduce | Scatter | Check) for n in nodes)
    ):
        return False
    cost = sum(
        PRIMITIVES[n.operation].cost for n in nodes if isinstance(n, Apply) and n.operation in PRIMITIVES
    )
    is_wider = all(read.indices < set(equation.indices) and not read.is_piecewise for read in reads(equation))
    return is_wider and cost <= _CHEAP


def _is_read_plainly(grid: Equation, equations: Sequence[Equation]) -> bool:
    readers = [(each, read) for each in equations for read in reads(each) if read.tensor == grid.target]
    has_window = any(isinstance(each.value, Reduce) and each.value.window for each, _ in readers)
    is_piece = any(name == grid.target for each in equations for _, name in each.pieces)
    is_plain = all(None not in bare_indices(read) and not read.is_piecewise for _, read in readers)
    # A loop that looks elements up one by one has no time to spare.
    is_busy = any(reads(grid)) and any(read.children for each, _ in readers for read in reads(each))
    return is_plain and not (has_window or is_piece or is_busy)


def _inlined(grid: Equation, root: ExprNode) -> ExprNode:
    def change(node: ExprNode) -> ExprNode:
        if not (isinstance(node, Read) and node.tensor == grid.target):
            return node
        names = {old: new for old, new in zip(grid.indices, bare_indices(node)) if new}
        return Named(grid.value.type, grid.target, rename_indices(grid.value, names))

    return rewritten(root, change)
