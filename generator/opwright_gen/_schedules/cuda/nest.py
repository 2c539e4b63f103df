"""The general schedule: a tile of outer positions for each thread, and loops that threads share."""

from dataclasses import dataclass
from itertools import count

from opwright_runtime._ir.expressions import Let
from opwright_runtime._ir.hints import CudaNestHints

from ..._lower.stage import Loop, Reduction, Stage, Store
from .. import Match
from ._statements import DEVICE, IMPORTS, listed, parameters, statement

RANK = 100

_IMPORTS = {
    **IMPORTS,
    f"{DEVICE}.places": ("inner_place", "inner_steps", "outer_place"),
    f"{DEVICE}.reductions": ("feed", "outcome", "start"),
}
RESERVED = frozenset({"variant", "kernel", "nest", "outer", "inner", "step", "range"}).union(
    *_IMPORTS.values()
)


@dataclass(frozen=True)
class _Reducer:
    name: str
    number: int
    reduction: Reduction


@dataclass(frozen=True)
class _Pass:
    number: int
    reducers: tuple[_Reducer, ...]
    lines: tuple[str, ...]


def match(stage: Stage) -> Match:
    loops = [step for step in stage.body if isinstance(step, Loop)]
    steps = [each for step in stage.body for each in (step.body if isinstance(step, Loop) else [step])]
    taken = {*stage.flags, *(step.name for step in steps if isinstance(step, Let))}
    taken |= {operand.name for operand in stage.loads + stage.stores} | {each.name for each in stage.scalars}
    taken |= {reduction.name for loop in loops for reduction in loop.reductions}
    loop_numbers, reducer_numbers = count(), count()

    def reducer(reduction: Reduction) -> _Reducer:
        name = f"running_{reduction.name}"
        while name in taken:
            name += "_"
        return _Reducer(name, next(reducer_numbers), reduction)

    def one_pass(loop: Loop) -> _Pass:
        reducers = tuple(map(reducer, loop.reductions))
        lines = [statement(stage, step, "inner") for step in loop.body]
        for each in reducers:
            terms = listed("inner", each.reduction.value, each.reduction.index)
            lines.append(f"{each.name} = feed({each.name}, inner, {terms})")
        return _Pass(next(loop_numbers), reducers, tuple(lines))

    body = [
        one_pass(step) if isinstance(step, Loop) else statement(stage, step, "outer") for step in stage.body
    ]
    scatters = [step.fold == "sum" for step in steps if isinstance(step, Store) and step.offset is not None]
    hints = CudaNestHints(
        tuple(len(loop.reductions) for loop in loops), adds=bool(scatters) and all(scatters)
    )
    return Match(hints, {"parameters": parameters(stage), "body": body}, _IMPORTS, final=True)
