"""The general schedule: a tile of outer positions for each thread, and loops that threads share."""

import ast

from opwright_runtime._ir.expressions import Accumulate, Let, Recall
from opwright_runtime._ir.hints import CudaNestHints

from ..._lower.stage import InnerLoop, KernelStage, Store
from ..._model.syntax import assign, call, constant
from .. import Match
from ..kernel_code import NestPass, running_values, trees_at
from ._statements import DEVICE, IMPORTS, header_names, parameters, statement

RANK = 100

_IMPORTS = {
    **IMPORTS,
    f"{DEVICE}.places": ("inner_place", "inner_steps", "outer_place", "within_spans"),
    f"{DEVICE}.reductions": ("feed", "outcome", "start"),
    f"{DEVICE}.recurrences": ("accumulate", "carry", "recall", "start_carrying", "start_total", "so_far"),
}
RESERVED = frozenset(
    {"variant", "kernel", "nest", "outer", "inner", "spans", "step", "range", "depth", "max"}
).union(*_IMPORTS.values())


def match(stage: KernelStage) -> Match:
    running = running_values(stage)

    def one_pass(loop: InnerLoop) -> NestPass:
        reducers = tuple(running[reduction.name] for reduction in loop.reductions)
        lines = [line for step in loop.body for line in _lines(stage, step)]
        for each in reducers:
            terms = trees_at("inner", each.reduction.value, each.reduction.index)
            lines.append(assign(each.name, call("feed", each.name, "inner", *terms)))
        before = []
        for state in loop.states:
            if state.value is None:
                before.append(
                    assign(state.name, call("start_total", "outer", state.type, constant(state.operation)))
                )
            else:
                before.append(assign(state.name, call("start_carrying", "outer", state.type, "depth")))
                lines.append(assign(state.name, call("carry", state.name, *trees_at("inner", state.value))))
        if loop.ends:
            before.append(assign("spans", call("within_spans", "outer", *trees_at("outer", *loop.ends))))
        within = "spans" if loop.ends else "outer"
        return NestPass(stage.loops.index(loop), reducers, tuple(lines), tuple(before), within)

    body = [
        one_pass(step) if isinstance(step, InnerLoop) else statement(stage, step, "outer")
        for step in stage.body
    ]
    folds = {step.fold for step in stage.steps if isinstance(step, Store) and step.offset is not None}
    hints = CudaNestHints(
        tuple(len(loop.reductions) for loop in stage.loops), folds == {"sum"}, stage.only_sums, stage.spans
    )
    calls = [*header_names(stage), "GridNest", "outer_place"]
    if stage.loops:
        calls += ["inner_place", "inner_steps"]
    if stage.reductions:
        calls += ["outcome", "start", *(reduction.type for reduction in stage.reductions)]
    return Match(hints, {"parameters": parameters(stage), "body": body}, _IMPORTS, calls, final=True)


def _lines(stage: KernelStage, step: Let | Store) -> list[ast.stmt]:
    match step:
        case Let(name, Recall(state, lag)):
            return [assign(name, call("recall", stage.states[state].name, stage.lags[lag]))]
        case Let(name, Accumulate(state, value)):
            own = stage.states[state].name
            added = call(
                "accumulate", own, "inner", *trees_at("inner", value), constant(stage.states[state].operation)
            )
            return [assign(own, added), assign(name, call("so_far", own))]
    return [statement(stage, step, "inner")]
