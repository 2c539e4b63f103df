"""The gradient of a shifted read, as a padded read that is shifted the other way. That needs no scatter."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce

from .._check.language.context import Context
from .._model.equations import ENDLESS, AffineSubscript, ExprNode, Index, Read, bare_indices, variable
from .._model.syntax import PlanExpr, constant, names_in
from .contributions import Contribution, unless_zero
from .derivatives import ONE, factors_of, times
from .totals import TensorUse


def may_read_copy(read: Read) -> bool:
    """Whether it could read a padded copy, and so move along a sum."""
    parts = [part for part in read.subscripts if isinstance(part, AffineSubscript)]
    trees = [part.code.tree for part in parts if part.is_mapped]
    are_whole = all([n for n in ast.walk(tree) if _is_border(n)] == [tree] for tree in trees)
    return len(parts) == len(read.subscripts) and are_whole and not read.is_list


def _is_border(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func) == "scope.border"


def shifted_back(context: Context, fresh: Callable[[str], str], use: TensorUse) -> TensorUse | None:
    """The same use with plain subscripts, if each of the others is one index plus something else."""
    read, indices, (value, guards), spans = use
    moved: dict[Index, AffineSubscript] = {}
    subscripts, taken = list(read.subscripts), list(indices)
    for number, (axis, part) in enumerate(zip(context.readable[read.tensor].axes, read.subscripts)):
        if spans or not isinstance(part, AffineSubscript) or part.is_mapped:
            return None
        if not part.bare:
            elsewhere = {index for each in read.subscripts if each is not part for index in each.indices}
            own = (i for i in indices if i in part.indices - elsewhere and i.axis != ENDLESS)
            alike = (index for index in own if context.is_group(index.axis) == context.is_group(axis))
            cell = context.new_index(axis, taken)
            found = next(((i, code) for i in alike if (code := _solved(part.code.tree, i, cell))), None)
            if found is None:
                return None
            moved[found[0]] = AffineSubscript(PlanExpr(found[1]), part.indices - {found[0]} | {cell})
            subscripts[number] = AffineSubscript.of(cell)
            taken = [cell if index == found[0] else index for index in taken] + [found[0]]
    if not moved:
        return None
    moving = [each for each in factors_of(value) if not each.indices.isdisjoint(moved)]
    still = [each for each in factors_of(value) if each not in moving]
    if guards:  # which must hold back every factor
        moving, still = [value], []
    term = Contribution(reduce(times, moving, ONE), guards).guarded_value()
    if not _is_whole(term, moved):
        name = fresh(f"{read.tensor}_grad_terms")
        term = context.define(name, tuple(i for i in indices if i in term.indices or i in moved), term)
    assert isinstance(term, Read)
    parts = (
        moved.get(index, part) if index else part for index, part in zip(bare_indices(term), term.subscripts)
    )
    term = replace(term, subscripts=tuple(parts), outside=PlanExpr(constant(0)), copies=True)
    plain = replace(read, subscripts=tuple(subscripts), outside=None, copies=False)
    contribution = Contribution(reduce(times, [term, *still]), (unless_zero(term),) if guards else ())
    return TensorUse(plain, tuple(taken[: len(indices)]), contribution)


def _is_whole(term: ExprNode, indices: dict[Index, AffineSubscript]) -> bool:
    bare = bare_indices(term) if isinstance(term, Read) and not term.is_piecewise else (None,)
    return None not in bare and set(indices) <= set(bare)


def _solved(subscript: ast.expr, index: Index, cell: Index) -> ast.expr | None:
    """The index in terms of the cell that the subscript gives."""
    terms, name = list(_terms(subscript, 1)), variable(index)
    own = [(sign, term) for sign, term in terms if name in names_in(term)]
    if len(own) != 1 or not isinstance(own[0][1], ast.Name):
        return None
    code: ast.expr = ast.Name(variable(cell))
    for sign, term in (each for each in terms if each[1] is not own[0][1]):
        code = ast.BinOp(code, ast.Sub() if sign > 0 else ast.Add(), term)
    return code if own[0][0] > 0 else ast.UnaryOp(ast.USub(), code)


def _terms(code: ast.expr, sign: int) -> Iterator[tuple[int, ast.expr]]:
    if isinstance(code, ast.BinOp) and isinstance(code.op, ast.Add | ast.Sub):
        yield from _terms(code.left, sign)
        yield from _terms(code.right, sign if isinstance(code.op, ast.Add) else -sign)
    else:
        yield sign, code
