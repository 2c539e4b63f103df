"""Einstein summation, as transposes, sums and matrix products."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..._errors import ArgumentError
from ..node import NodePlanner

_TERM = r"[A-Za-z]*(?:\.\.\.[A-Za-z]*)?"


class _LabelledTensor(NamedTuple):
    tensor: Any
    labels: list[str]  # a letter for each axis, or its distance from the end of the ellipsis


def einsum(planner: NodePlanner, equation: str, tensors: Sequence[Any]) -> Any:
    """The operands are multiplied from the left."""
    text = equation.replace(" ", "")
    left, arrow, right = text.partition("->")
    if not re.fullmatch(rf"{_TERM}(,{_TERM})*(->{_TERM})?", text) or left.count(",") + 1 != len(tensors):
        raise ArgumentError(f"equation is {equation!r}, which is not one for {len(tensors)} inputs")
    operands = [_LabelledTensor(x, _labels(term, x.ndim)) for term, x in zip(left.split(","), tensors)]
    counts = Counter(label for operand in operands for label in operand.labels)
    ellipsis_rank = sum(label.isdigit() for label in counts)
    if not arrow:
        right = "..." + "".join(sorted(label for label in counts if counts[label] == 1 and label.isalpha()))
    wanted = _labels(right, len(right.replace("...", "")) + (ellipsis_rank if "..." in right else 0))
    if len(set(wanted) & set(counts)) < len(wanted):
        raise ArgumentError(f"equation is {equation!r}, but the result needs distinct letters of the inputs")
    sizes = _sizes(operands)
    result, *rest = (_take_diagonals(planner, operand, sizes) for operand in operands)
    while rest:
        following = rest.pop(0)
        kept = {*wanted, *(label for operand in rest for label in operand.labels)}
        result = _product(planner, result, following, kept, sizes)
    return _group_axes(planner, _sum_out(planner, result, set(wanted)), [[label] for label in wanted], sizes)


def _labels(term: str, rank: int) -> list[str]:
    before, dots, after = term.partition("...")
    ellipsis_rank = rank - len(before) - len(after)
    if ellipsis_rank < 0 or (ellipsis_rank and not dots):
        raise ArgumentError(f"the equation's term {term!r} does not fit an input of {rank} axes")
    return [*before, *map(str, reversed(range(ellipsis_rank))), *after]


def _sizes(operands: Sequence[_LabelledTensor]) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for tensor, labels in operands:
        for label, size in zip(labels, tensor.shape):
            if sizes.setdefault(label, size) == 1:
                sizes[label] = size
            elif size not in (1, sizes[label]):
                name = label if label.isalpha() else "..."
                raise ArgumentError(f"the equation's `{name}` has the sizes {sizes[label]} and {size}")
    return sizes


def _take_diagonals(
    planner: NodePlanner, operand: _LabelledTensor, sizes: Mapping[str, int]
) -> _LabelledTensor:
    """With each label once, and with no axis that broadcasts."""
    tensor, labels = operand
    if list(tensor.shape) != (shape := [sizes[label] for label in labels]):
        tensor = planner.call("Broadcast", tensor, shape)
    while repeated := next((label for label in labels if labels.count(label) > 1), None):
        pair = [axis for axis, label in enumerate(labels) if label == repeated][:2]
        others = [axis for axis in range(len(labels)) if axis not in pair]
        labels, size = [labels[axis] for axis in others], sizes[repeated]
        tensor = planner.call("Transpose", tensor, perm=others + pair)
        tensor = planner.reshaped(tensor, [*(sizes[label] for label in labels), size * size])
        tensor = planner.call("GatherV2", tensor, range(0, size * size, size + 1), axis=-1)
        labels.append(repeated)
    return _LabelledTensor(tensor, labels)


def _product(
    planner: NodePlanner, a: _LabelledTensor, b: _LabelledTensor, kept: set[str], sizes: Mapping[str, int]
) -> _LabelledTensor:
    a, b = _sum_out(planner, a, kept | set(b.labels)), _sum_out(planner, b, kept | set(a.labels))
    batch = [label for label in a.labels if label in b.labels and label in kept]
    inner = [label for label in a.labels if label not in kept]
    rows = [label for label in a.labels if label not in b.labels]
    columns = [label for label in b.labels if label not in a.labels]
    left = _group_axes(planner, a, [batch, rows, inner], sizes)
    product = planner.call("MatMul", left, _group_axes(planner, b, [batch, inner, columns], sizes))
    labels = batch + rows + columns
    return _LabelledTensor(planner.reshaped(product, [sizes[label] for label in labels]), labels)


def _sum_out(planner: NodePlanner, operand: _LabelledTensor, kept: set[str]) -> _LabelledTensor:
    axes = [axis for axis, label in enumerate(operand.labels) if label not in kept]
    if not axes:
        return operand
    tensor = planner.call("ReduceSum", operand.tensor, axes=axes, keep_dims=False)
    return _LabelledTensor(tensor, [label for label in operand.labels if label in kept])


def _group_axes(
    planner: NodePlanner, operand: _LabelledTensor, groups: list[list[str]], sizes: Mapping[str, int]
) -> Any:
    """The tensor with one axis for each group of labels."""
    tensor, perm = operand.tensor, [operand.labels.index(label) for group in groups for label in group]
    if perm != sorted(perm):
        tensor = planner.call("Transpose", tensor, perm=perm)
    return planner.reshaped(tensor, [math.prod(sizes[label] for label in group) for group in groups])
