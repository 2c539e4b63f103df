"""What an op costs, from its stages and their schedules alone. Nothing of the spec is run to tell."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from .._lower.lowering import lower
from .._model.equations import ELEMENTS, Index
from .._model.spec import Spec
from .._schedules import matches, reserved_names
from .changes import Finding

MUCH_SLOWER, MUCH_LARGER = 3, 2
# With no plan run, every axis of a tensor counts as this long. One that only the plan gives, such as a
# block, and a window's cells count as its root.
_LENGTH = 64
# Roughly how many times faster than `nest` each schedule does a step.
_GAINS = {"contraction": 16, "grouped": 16, "grouped_sums": 16, "product": 16, "window": 4}


class _Stage(NamedTuple):
    schedule: str
    axes: str
    time: float
    is_optional: bool  # the plan may choose another


class _Cost(NamedTuple):
    stages: Mapping[str, list[_Stage]]  # by device
    temporaries: Mapping[str, int]  # elements, by name and axes
    largest_operand: int


def cost_changes(was: Spec, now: Spec) -> Iterator[Finding]:
    if was.signature.kind != "compute" or now.signature.kind != "compute":
        return
    old, new = _cost(was), _cost(now)
    devices: dict[str, str] = {}  # the first on which each change shows
    for device in sorted(old.stages.keys() & new.stages.keys()):
        before, after = old.stages[device], new.stages[device]
        if _time(after) >= MUCH_SLOWER * _time(before) > 0:
            devices.setdefault(f"{_schedules(before)} -> {_schedules(after)}", device)
    for change, device in devices.items():
        yield "costlier", f"much slower{'' if device == 'cpu' else f' on {device}'}: {change}"
    room, new_room = sum(old.temporaries.values()), sum(new.temporaries.values())
    if new_room >= MUCH_LARGER * room and new_room - room >= old.largest_operand:
        yield (
            "costlier",
            f"much larger: temporaries {_largest(old.temporaries)} -> {_largest(new.temporaries)}",
        )


def _cost(spec: Spec) -> _Cost:
    tensors = (*spec.signature.inputs, *spec.signature.outputs)
    known = {ELEMENTS.axis, *(axis for tensor in tensors for axis in tensor.axes)}

    def elements(axes: Iterable[str | int]) -> int:
        root = math.isqrt(_LENGTH)
        lengths = (min(a, _LENGTH) if isinstance(a, int) else _LENGTH if a in known else root for a in axes)
        return math.prod(lengths)

    stages: dict[str, list[_Stage]] = {device: [] for device in spec.signature.dtypes}
    temporaries = {}
    for each in lower(spec, reserved_names()):
        loops = (*each.group.outer, *each.group.inner)
        steps = float(elements(index.axis for index in loops))
        if each.stage.window:
            steps /= math.isqrt(_LENGTH)
        for device, found in stages.items():
            best = max(matches(each.stage, device), key=lambda name: (_GAINS.get(name, 1), name == "nest"))
            found.append(_Stage(best, _axes(loops), steps / _GAINS.get(best, 1), bool(each.condition)))
        for equation in (store.equation for store in each.stores if not store.equation.is_output):
            shape = [index.axis for index in equation.indices]
            temporaries[equation.target + _axes(equation.indices)] = elements(shape)
    operands = (elements([ELEMENTS.axis] if t.dims == "elementwise" else t.axes) for t in tensors)
    return _Cost(stages, temporaries, max(operands))


def _time(stages: list[_Stage]) -> float:
    optional = max((stage.time for stage in stages if stage.is_optional), default=0)
    return optional + sum(stage.time for stage in stages if not stage.is_optional)


def _axes(indices: Iterable[Index]) -> str:
    return f"[{', '.join('...' if index == ELEMENTS else str(index.axis) for index in indices)}]"


def _schedules(stages: list[_Stage]) -> str:
    slowest = max(stages, key=lambda stage: stage.time)
    return f"`{slowest.schedule}` over {slowest.axes}" + and_more(len(stages) - 1)


def _largest(temporaries: Mapping[str, int]) -> str:
    if not temporaries:
        return "none"
    return f"`{max(temporaries, key=temporaries.__getitem__)}`" + and_more(len(temporaries) - 1)


def and_more(count: int) -> str:
    return f" and {count} more" if count else ""
