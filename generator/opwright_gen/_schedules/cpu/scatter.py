"""Adding loaded values at loaded places, which needs no kernel of its own."""

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local
from opwright_runtime._ir.hints import ScatterHints

from ..._lower.stage import InnerLoop, KernelStage, Store
from .. import Match

RANK = 30


def match(stage: KernelStage) -> Match | None:
    match stage.body:
        case [
            InnerLoop(
                [
                    Let(first, Load(a, None)),
                    Let(second, Load(b, None)),
                    Store(fold="sum", mask=None) as store,
                ],
                (),
                (),
            )
        ]:
            loads = {first: a, second: b}
        case _:
            return None
    scalars = [scalar.name for scalar in stage.scalars]
    match store.value, store.offset:
        case Local(value), Call("multiply", (Inside(0, Local(place), Local(length), None), Local(stride))):
            if {value, place} == set(loads) and {length, stride} <= set(scalars):
                hints = ScatterHints(loads[place], loads[value], scalars.index(length), scalars.index(stride))
                return Match(hints, shared="scatter")
    return None
