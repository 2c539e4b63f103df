"""Storing what lies at loaded places along one axis."""

from opwright_runtime._ir.expressions import Call, Choose, Inside, Let, Load, Local, Number, Value
from opwright_runtime._ir.hints import TakeHints

from ..._lower.stage import KernelStage, Store
from .. import Match

RANK = 15


def match(stage: KernelStage) -> Match | None:
    match stage.body:
        case (Let(place, Load(0, None)), Let(name, Load(1, offset)), Store(0, Local(stored), None)):
            if stored != name:
                return None
        case _:
            return None
    scalars = [scalar.name for scalar in stage.scalars]
    match offset:
        case Call("multiply", (Inside(0, index, Local(length), None), Local(stride))):
            if not {length, stride} <= set(scalars):
                return None
        case _:
            return None
    hints = TakeHints(scalars.index(length), scalars.index(stride))
    if isinstance(index, Choose) and index.otherwise == Local(place):
        hints, index = hints._replace(wraps=stage.flags.index(index.flag)), index.then
    if index == Local(place):
        return Match(hints, shared="take")
    period = next(
        (n for n, name in enumerate(scalars) if index == _wrap_formula(Local(place), Local(name))), None
    )
    return None if period is None else Match(hints._replace(period=period), shared="take")


def _wrap_formula(index: Value, period: Value) -> Value:
    is_negative = Call("less", (index, Number(0, "int64")))
    is_near = Call("greater_equal", (index, Call("negative", (period,))))
    return Call("select", (Call("both", (is_negative, is_near)), Call("add", (index, period)), index))
