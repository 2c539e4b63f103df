"""The general schedule: a tile of outer positions for each thread, and loops that threads share."""

from opwright_runtime._ir.hints import CudaNestHints

from ..._lower.stage import InnerLoop, KernelStage, Store
from ..._model.syntax import assign, call
from .. import Match
from ..kernel_code import NestPass, running_values, trees_at
from ._statements import DEVICE, IMPORTS, header_names, parameters, statement

RANK = 100

_IMPORTS = {
    **IMPORTS,
    f"{DEVICE}.places": ("inner_place", "inner_steps", "outer_place"),
    f"{DEVICE}.reductions": ("feed", "outcome", "start"),
}
RESERVED = frozenset({"variant", "kernel", "nest", "outer", "inner", "step", "range"}).union(
    *_IMPORTS.values()
)


def match(stage: KernelStage) -> Match:
    running = running_values(stage)

    def one_pass(loop: InnerLoop) -> NestPass:
        reducers = tuple(running[reduction.name] for reduction in loop.reductions)
        lines = [statement(stage, step, "inner") for step in loop.body]
        for each in reducers:
            terms = trees_at("inner", each.reduction.value, each.reduction.index)
            lines.append(assign(each.name, call("feed", each.name, "inner", *terms)))
        return NestPass(stage.loops.index(loop), reducers, tuple(lines))

    body = [
        one_pass(step) if isinstance(step, InnerLoop) else statement(stage, step, "outer")
        for step in stage.body
    ]
    folds = {step.fold for step in stage.steps if isinstance(step, Store) and step.offset is not None}
    hints = CudaNestHints(tuple(len(loop.reductions) for loop in stage.loops), adds=folds == {"sum"})
    calls = [*header_names(stage), "GridNest", "outer_place"]
    if stage.loops:
        calls += ["inner_place", "inner_steps"]
    if stage.reductions:
        calls += ["outcome", "start", *(reduction.type for reduction in stage.reductions)]
    return Match(hints, {"parameters": parameters(stage), "body": body}, _IMPORTS, calls, final=True)
