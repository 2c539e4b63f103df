"""A product in which each row looks up its matrix, as in a mixture of experts."""

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local
from opwright_runtime._ir.hints import GroupedHints

from ..._lower.stage import InnerLoop, KernelStage, Store
from .. import Match
from ..sums import TwoLoadSum

RANK = 25


def match(stage: KernelStage) -> Match | None:
    match stage.body:
        case [
            Let(chosen, Load(lookup, None)),
            Let(offset, Call("multiply", (Inside(0, Local(place), Local(length), None), Local(stride)))),
            InnerLoop([Let(), Let()] as lets, [total], (), ()),
            Store(0, Local(stored), None),
        ] if (place, stored, total.kind) == (chosen, total.name, "sum"):
            pass
        case _:
            return None
    if stage.exact or stage.window or total.type != "real":
        return None
    scalars = [scalar.name for scalar in stage.scalars]
    factors = TwoLoadSum(total, {let.name: let for let in lets if isinstance(let, Let)})
    by_offset = {
        each.offset: each.operand
        for each in factors.operands(total.value, "multiply")
        if isinstance(each, Load)
    }
    if not factors.factors or set(by_offset) != {None, Local(offset)} or not {length, stride} <= set(scalars):
        return None
    loads = by_offset[None], lookup, by_offset[Local(offset)]
    numbers = scalars.index(length), scalars.index(stride)
    return Match(GroupedHints(*loads, *numbers, stage.type_number(total.type)), shared="contraction")
