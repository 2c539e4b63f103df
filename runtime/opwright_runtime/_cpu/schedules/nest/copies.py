"""Temporaries for a map whose tensors lie in different orders, as the copy schedule reorders much faster."""

from collections.abc import Sequence
from dataclasses import replace

from ...._ir.computation import Nest, Operand
from ...._ir.sizes import hint, hinted, sameness
from ...._ir.views import View
from ...._plan.planner import Planner
from ..loops import by_stride, item_bytes, loops_of, merge_loops, size

_WORTH_COPYING = 1 << 12  # elements
_MOST_REPEATS = 4  # as many as a copy weaves


def in_one_order(planner: Planner, nest: Nest) -> tuple[Nest, list[tuple[View, View]]]:
    """The nest on temporaries where that pays, and the copies, from and to, that must follow it."""
    operands, first_store = [*nest.loads, *nest.stores], len(nest.loads)
    outer, inner = loops_of(nest)
    is_plain = all(operand.depends is None and operand.view is not None for operand in operands)
    if not is_plain or size(inner) != 1 or hint(size(outer)) < _WORTH_COPYING:
        return nest, []
    loops = merge_loops(by_stride(outer, [first_store]))
    operands = [
        operand._replace(strides=tuple(loop.strides[n] // item_bytes(operand) for loop in loops))
        for n, operand in enumerate(operands)
    ]
    extents = tuple(loop.extent for loop in loops)
    changed = [n for n in range(first_store) if _lies_across(hinted(operands[n].strides), hint(extents[-1]))]
    if not changed:
        return nest, []
    order = list(range(len(loops)))
    full = [n for n in range(first_store) if all(operands[n].strides)]
    # Where all inputs lie alike, it is the result that is reordered, unless that is more to move.
    is_alike = changed == full and len({sameness(*operands[n].strides) for n in full}) == 1
    if is_alike and sum(map(item_bytes, operands[first_store:])) <= sum(
        item_bytes(operands[n]) for n in full
    ):
        order.sort(key=lambda axis: -abs(hint(operands[full[0]].strides[axis])))
        changed = list(range(first_store, len(operands)))
    following = []
    for number in changed:
        own = _elements(operands[number], extents)
        temporary = planner.allocate(own.shape, own.dtype, own.quant, order)
        strides = tuple(stride if extent > 1 else 0 for extent, stride in zip(own.shape, temporary.strides))
        operands[number] = Operand(temporary, 0, strides)
        if number < first_store:
            planner.copy(own, temporary)
        else:
            following.append((temporary, own))
    return Nest(extents, (), tuple(operands[:first_store]), tuple(operands[first_store:])), following


def _lies_across(strides: Sequence[int], run: int) -> bool:
    """Whether an input is contiguous along another axis than the result, or repeats within short runs."""
    *slow, step = strides
    return run <= _MOST_REPEATS and slow[-1:] == [1] if step == 0 else abs(step) != 1 and 1 in slow


def _elements(operand: Operand, extents: Sequence[int]) -> View:
    """Each element once, or as often as it repeats in the run."""
    view, strides = operand.view, operand.strides
    assert view is not None
    shape = *(extent if stride else 1 for extent, stride in zip(extents, strides[:-1])), extents[-1]
    return replace(view, shape=shape, strides=strides, offset=view.offset + operand.offset)
