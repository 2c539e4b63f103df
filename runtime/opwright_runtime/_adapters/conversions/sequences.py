"""ONNX's sequences and optionals. They exist only while a plan is made, so their ops cost nothing."""

from typing import Any

from ..._errors import OutOfRangeError
from ..node import NodePlanner, TensorSequence
from .common import listed, scalar


def sequence_of(planner: NodePlanner, tensors: Any) -> TensorSequence:
    """None gives an empty optional."""
    if tensors is not None and (any(map(is_sequence, tensors)) or len({each.dtype for each in tensors}) > 1):
        raise planner.refusal("a sequence of anything but tensors of one dtype")
    return TensorSequence(None if tensors is None else tuple(tensors))


def is_sequence(value: Any) -> bool:
    """Or an empty optional."""
    return isinstance(value, TensorSequence)


def has_element(value: Any) -> bool:
    return value.members is not None if is_sequence(value) else value is not None


def members(planner: NodePlanner, sequence: Any) -> list[Any]:
    if not is_sequence(sequence) or sequence.members is None:
        raise planner.refusal("a tensor or an empty optional in place of a sequence")
    return list(sequence.members)


def member_at(planner: NodePlanner, tensors: Any, position: Any, last: int) -> int:
    """A position from 0 to `last`, which is also the default."""
    given: int = scalar(planner, position, last)
    if not -len(tensors) <= given <= last:
        raise OutOfRangeError(f"the position {given} is out of range for a sequence of {len(tensors)}")
    return given + len(tensors) if given < 0 else given


def piece_sizes(planner: NodePlanner, length: int, split: Any) -> list[int]:
    """A 0-d `split` is the size of all pieces but the last."""
    if split is not None and split.ndim:
        return listed(planner, split)
    if (size := scalar(planner, split, 1)) < 1:
        raise planner.refusal("split", size, "1 or more")
    return [min(size, length - start) for start in range(0, length, size)]
