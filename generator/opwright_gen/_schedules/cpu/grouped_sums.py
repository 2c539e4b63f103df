"""Each row adds an outer product to the matrix that it looks up, as in the gradient of experts' weights."""

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local
from opwright_runtime._ir.hints import GroupedSumsHints

from ..._lower.stage import InnerLoop, KernelStage, Store
from .. import Match

RANK = 26


def match(stage: KernelStage) -> Match | None:
    match stage.body:
        case [InnerLoop([Let(), Let(), Let(), Store(fold="sum", mask=None) as store] as steps, (), ())]:
            lets = [step for step in steps if isinstance(step, Let)]
        case _:
            return None
    loads = {
        each.name: each.value.operand
        for each in lets
        if isinstance(each.value, Load) and not each.value.offset
    }
    scalars = [scalar.name for scalar in stage.scalars]
    match store.value, store.offset:
        case (
            Call("multiply", (Local(left), Local(right))),
            Call("multiply", (Inside(_, index, Local(length), None), Local(stride))),
        ) if not stage.exact and {length, stride} <= set(scalars):
            # A gradient checks its index twice: for the forward op's tensor, and for its own.
            place = index.index if isinstance(index, Inside) and index.guard is None else index
            if isinstance(place, Local) and sorted(loads) == sorted([left, right, place.name]):
                numbers = scalars.index(length), scalars.index(stride)
                hints = GroupedSumsHints(loads[left], loads[place.name], loads[right], *numbers)
                return Match(hints, shared="contraction")
    return None
