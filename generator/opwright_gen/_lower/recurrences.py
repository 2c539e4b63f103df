"""Which equations run step by step, and how many steps of each must be kept."""

import ast
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from .._model.equations import (
    AffineSubscript,
    Apply,
    Equation,
    ExprNode,
    Index,
    NumberLiteral,
    PlanValue,
    Read,
    Reduce,
    Running,
    Scatter,
    bare_indices,
    reads,
)
from .._model.graphs import reachable
from .._model.syntax import PlanExpr, constant


class Kept(NamedTuple):
    position: int  # of the step among the subscripts
    steps: Literal["one", "lags", "all"]


@dataclass(eq=False)
class Block:
    """A recurrence's equations, with those around it that need not be stored for every step either."""

    equations: list[Equation]
    steps: dict[Equation, Index]
    is_one_loop: bool = False  # each element follows from its own past alone, so registers can carry that
    kept: dict[str, Kept] = field(default_factory=dict)

    @property
    def members(self) -> dict[str, Equation]:
        return {each.target: each for each in self.equations if not each.is_output}

    def position(self, member: Equation) -> int:
        return member.indices.index(self.steps[member])


Item = Equation | Block


def with_blocks(equations: Sequence[Equation], is_exact: bool) -> list[Item]:
    items: list[Item] = list(equations)
    while True:
        loose = [each for each in items if isinstance(each, Equation)]
        if (first := next((r.tensor for each in loose for r in reads(each) if r.earlier), None)) is None:
            return items
        block = _core(loose, first)
        later = _downstream(items, block)
        before = [each for each in items if each not in later and each not in block.equations]
        later = _absorb_readers(block, later)
        before = _absorb_sources(block, before, [*before, *later])
        block.equations.sort(key=items.index)
        block.kept = _kept(block, _all_equations(later))
        if block.is_one_loop and not is_exact:
            _use_running_total(block)
        items = [*before, block, *later]


def _all_equations(items: Iterable[Item]) -> list[Equation]:
    return [each for item in items for each in (item.equations if isinstance(item, Block) else [item])]


def _core(equations: Sequence[Equation], start: str) -> Block:
    defined = {each.target: each for each in equations if not each.is_output}
    needs = {name: [r.tensor for r in reads(each) if r.tensor in defined] for name, each in defined.items()}
    members = [
        defined[n]
        for n in reachable([start], needs.__getitem__)
        if start in reachable([n], needs.__getitem__)
    ]
    block = Block(members, {})
    while len(block.steps) < len(members):
        for each in members:
            for read in (read for read in reads(each) if defined.get(read.tensor) in members):
                source = defined[read.tensor]
                if read.earlier:
                    block.steps[each] = read.earlier.step
                    block.steps[source] = source.indices[read.earlier.position]
                elif source in block.steps and (step := bare_indices(read)[block.position(source)]):
                    block.steps.setdefault(each, step)
                elif each in block.steps and block.steps[each] in bare_indices(read):
                    block.steps.setdefault(
                        source, source.indices[bare_indices(read).index(block.steps[each])]
                    )
    block.is_one_loop = all(_fits_one_loop(block, each, block.steps[each]) for each in members)
    return block


def _fits_one_loop(block: Block, equation: Equation, step: Index) -> bool:
    first, members = block.equations[0], block.members
    return (
        not isinstance(equation.value, Reduce | Scatter)
        and (set(equation.indices), step) == (set(first.indices), block.steps[first])
        and all(bare_indices(r) == members[r.tensor].indices for r in reads(equation) if r.tensor in members)
    )


def _downstream(items: Sequence[Item], block: Block) -> list[Item]:
    """Another recurrence's first equation may follow from this one only through its last."""

    read = [(item, {r.tensor for each in _all_equations([item]) for r in reads(each)}) for item in items]

    def readers(source: Item) -> list[Item]:
        names = {each.target for each in _all_equations([source]) if not each.is_output}
        return [item for item, tensors in read if not names.isdisjoint(tensors)]

    start: list[Item] = [block]
    reached = set(reachable(start, readers))
    return [item for item in items if item in reached and item not in block.equations]


def _can_take_steps(equation: Equation, step: Index) -> bool:
    """Whether one position of `step` can be computed by itself."""
    value = equation.value
    return (
        step in equation.indices
        and not isinstance(value, Scatter)
        and not any(read.is_list or read.is_cut_along([step]) for read in reads(equation))
    )


def _absorb_readers(block: Block, later: Sequence[Item]) -> list[Item]:
    """Returns the others. A reduction joins where it spares a wide state its storage."""
    outputs = {each.target for each in _all_equations(later) if each.is_output}
    wide, left = set(block.members) - outputs, list[Item]()
    loose = [each for each in later if isinstance(each, Equation)]
    others = {
        e
        for each in loose
        for read in reads(each)
        if read.earlier
        for e in _core(loose, read.tensor).equations
    }
    for item in later:
        members, waiting = block.members, {each.target for each in _all_equations(left)}
        own = [] if isinstance(item, Block) or item in others else list(reads(item))
        steps = {
            r.outside or bare_indices(r)[block.position(members[r.tensor])]
            for r in own
            if r.tensor in members
        }
        step = steps.pop() if len(steps) == 1 else None
        is_ready = not any(read.tensor in waiting or read.copies and read.tensor in members for read in own)
        if not (
            isinstance(item, Equation)
            and isinstance(step, Index)
            and is_ready
            and _can_take_steps(item, step)
        ):
            left.append(item)
            continue
        fits, reads_wide = _fits_one_loop(block, item, step), any(read.tensor in wide for read in own)
        is_reduction = isinstance(item.value, Reduce)
        if not (reads_wide or not is_reduction and (fits or not block.is_one_loop)):
            left.append(item)
            continue
        block.is_one_loop &= fits
        block.equations.append(item)
        block.steps[item] = step
        wide |= {item.target} - outputs if reads_wide and not is_reduction else set()
    return left


def _absorb_sources(block: Block, before: list[Item], others: Sequence[Item]) -> list[Item]:
    """Maps as wide as the state, that only the recurrence reads. Returns the others."""
    rank, left = max(len(each.indices) for each in block.equations), list(before)
    for item in reversed(before):
        if isinstance(item, Block) or item.is_output or isinstance(item.value, Reduce):
            continue
        outside = (each for each in _all_equations(others) if each not in block.equations)
        uses = [
            (each, read) for each in block.equations for read in reads(each) if read.tensor == item.target
        ]
        is_plain = all(bare_indices(read) == item.indices and not read.is_piecewise for _, read in uses)
        steps = {block.steps[each] for each, _ in uses}
        if len(item.indices) < rank or len(steps) != 1 or not is_plain:
            continue
        step = steps.pop()
        is_private = not any(read.tensor == item.target for each in outside for read in reads(each))
        if (
            is_private
            and _can_take_steps(item, step)
            and (not block.is_one_loop or _fits_one_loop(block, item, step))
        ):
            block.equations.append(item)
            block.steps[item] = step
            left.remove(item)
    return left


def _kept(block: Block, later: Sequence[Equation]) -> dict[str, Kept]:
    backward = [read for each in block.equations for read in reads(each) if read.earlier]
    lags = [read.earlier.lag.tree for read in backward if read.earlier]
    signs = {isinstance(lag, ast.Constant) and (1 if int(str(lag.value)) > 0 else -1) for lag in lags}
    axis = next(iter(block.steps.values())).axis
    length = ast.Name(axis) if isinstance(axis, str) else constant(axis)
    ends = {1: ast.BinOp(length, ast.Sub(), constant(1)), -1: constant(0)}
    last = PlanExpr(ends[signs.pop()]) if signs in ({1}, {-1}) else None
    found = {}
    for name, member in block.members.items():
        position, own = block.position(member), [read for read in backward if read.tensor == name]
        needs_all = any(isinstance(read.subscripts[position], ExprNode) for read in own)
        for read in (read for each in later for read in reads(each) if read.tensor == name):
            part = read.subscripts[position]
            needs_all |= read.is_piecewise or not (isinstance(part, AffineSubscript) and part.code == last)
        found[name] = Kept(
            position, "all" if needs_all else "lags" if own and not block.is_one_loop else "one"
        )
    return found


def _use_running_total(block: Block) -> None:
    """A state that only adds to its last value, or multiplies it, is kept more exactly than it is read."""
    readers = [each for each in block.equations if any(read.earlier for read in reads(each))]
    match readers:
        case [Equation(value=Apply(operation="add" | "multiply" as operation, args=terms) as value) as state]:
            for previous, term in (terms, terms[::-1]):
                found = _previous(previous, state)
                sources = reachable(
                    [read.tensor for read in reads(replace(state, value=term))],
                    lambda name: (
                        [r.tensor for r in reads(block.members[name])] if name in block.members else []
                    ),
                )
                if found is not None and state.target not in sources:
                    lag, start = found
                    total: ExprNode = Running(value.type, operation, term, lag)
                    is_neutral = isinstance(start, NumberLiteral) and start.value == (operation != "add")
                    summed = replace(
                        state, value=total if is_neutral else Apply(value.type, operation, (start, total))
                    )
                    block.equations[block.equations.index(state)] = summed
                    block.steps[summed] = block.steps[state]
                    return


def _previous(node: ExprNode, state: Equation) -> tuple[PlanExpr, ExprNode] | None:
    """The lag and the start, if this is the state's own value one step before, in either direction."""
    match node:
        case Apply(operation="select", args=(_, Read(earlier=earlier) as read, start)) if earlier:
            is_next = earlier.is_padded and earlier.lag in (PlanExpr(constant(1)), PlanExpr(constant(-1)))
            is_fixed = earlier.step not in start.indices
            return (earlier.lag, start) if is_next and is_fixed and read.tensor == state.target else None
        case Apply(operation="choose", args=(PlanValue(code=PlanExpr() as test), *branches)):
            match [_previous(branch, state) for branch in branches]:
                case [(one, NumberLiteral(value=a) as start), (other, NumberLiteral(value=b))] if a == b:
                    return PlanExpr(ast.IfExp(test.tree, one.tree, other.tree)), start
    return None
