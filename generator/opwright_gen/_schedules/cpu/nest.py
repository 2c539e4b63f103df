"""The general schedule: any stage, as one loop over the outer axes with a loop inside for each pass."""

import ast
from collections.abc import Iterator

from opwright_runtime._ir.expressions import (
    MASK,
    Accumulate,
    Call,
    Inside,
    Let,
    Load,
    Local,
    Recall,
    Value,
    parts,
)
from opwright_runtime._ir.hints import NestHints, ReductionHints
from opwright_runtime._ir.primitives import DEVICE_NAMES, PRIMITIVES

from ..._lower.stage import WRITERS, InnerLoop, KernelStage, Store
from ..._model.graphs import reachable
from ..._model.syntax import assign, call, constant
from .. import Match
from ..kernel_code import NestPass, running_values, trees_at

RANK = 100

VALUE_IMPORTS = {"opwright_runtime._cpu.emit.functions": DEVICE_NAMES}
_IMPORTS = {
    **VALUE_IMPORTS,
    "typing": ("Any",),
    "opwright_runtime._cpu.emit.bridge": ("Static", "round_every_step"),
    "opwright_runtime._cpu.emit.nest": (
        *("Variant", "checked", "feed", "inner_steps", "keep", "kept", "open_nest", "operands"),
        *("outcome", "outer_steps", "save_partial_results", "read", "fetch", "reducer", "scalar", "status"),
        *("accumulate", "carried", "carry", "fetch_looked_up", "narrow", "recall", "start_carrying"),
        *WRITERS.values(),
    ),
}
_ALWAYS_CALLED = ("Any", "Static", "Variant", "converter", "open_nest", "operands", "outer_steps", "status")
_LOCALS = ("variant", "nest", "keeps", "kernel", "frame", "data", "lo", "hi", "scratch", "outer", "inner")
RESERVED = frozenset(_LOCALS).union(*_IMPORTS.values())

_WORTH_KEEPING = 8  # the cost above which storing a value and loading it again is quicker
_WORTH_FETCHING = 12


def match(stage: KernelStage) -> Match:
    builder = _BodyBuilder(stage)
    body = [
        builder.loop(step) if isinstance(step, InnerLoop) else builder.line(step, "outer")
        for step in stage.body
    ]
    splits = len(stage.loops) == 1 and bool(stage.reductions) and _stores_last(stage) and not stage.spans
    kinds = tuple(ReductionHints(each.kind, stage.type_number(each.type)) for each in stage.reductions)
    recurrence = len(stage.states), stage.only_sums
    hints = NestHints(
        len(stage.loops), kinds, len(builder.kept), splits, _winners(stage), stage.spans, *recurrence
    )
    reducers = builder.reducers.values()
    context = {"body": body, "reducers": reducers, "splits": splits, "keeps": bool(builder.kept)}
    is_called = {
        "round_every_step": stage.exact,
        "scalar": stage.scalars,
        "inner_steps": stage.loops,
        "reducer": reducers,
        "outcome": reducers,
        "save_partial_results": splits,
        "carried": stage.states,
    }
    calls = [*_ALWAYS_CALLED, *(name for name in is_called if is_called[name])]
    calls += [each.type for each in stage.scalars] + [each.type for each in stage.reductions]
    calls += [each.type for each in stage.states]
    return Match(hints, context, _IMPORTS, calls, final=True)


def _stores_last(stage: KernelStage) -> bool:
    """Whether all that comes before the end of the loop may run many times over."""
    end = next(n for n, step in enumerate(stage.body) if isinstance(step, InnerLoop))
    after = sum(isinstance(step, Store) for step in stage.body[end:])
    return after == sum(isinstance(step, Store) for step in stage.steps)


def _winners(stage: KernelStage) -> tuple[int, ...]:
    values = {step.name: step.value for step in stage.steps if isinstance(step, Let)}
    found = []
    for index in [reduction.index for reduction in stage.reductions]:
        while isinstance(index, Local) and index.name in values:
            index = values[index.name]
        if index is None:
            found.append(-1)
        elif isinstance(index, Load) and index.offset is None and stage.loads[index.operand].is_index:
            found.append(index.operand)
        else:
            return ()
    return tuple(found) if max(found, default=-1) >= 0 else ()


def _cost(value: Value) -> int:
    return sum(PRIMITIVES[part.primitive].cost for part in parts(value) if isinstance(part, Call))


def _worth_keeping(loop: InnerLoop) -> list[str]:
    """The last values that this pass would work out again at some cost."""
    again = {step.name: step for step in loop.body if isinstance(step, Let) and step.repeated}

    def named_in(value: Value) -> list[str]:
        return [part.name for part in parts(value) if isinstance(part, Local) and part.name in again]

    def is_costly(name: str) -> bool:
        behind = reachable([name], lambda each: named_in(again[each].value))
        return again[name].type != MASK and sum(_cost(again[each].value) for each in behind) >= _WORTH_KEEPING

    users = [*(step for step in loop.body if step not in again.values()), *loop.reductions]
    used = [name for each in users for name in named_in(each.value)]
    needed = set(reachable(used, lambda name: [] if is_costly(name) else named_in(again[name].value)))
    return [name for name in again if name in needed and is_costly(name)]


class _BodyBuilder:
    def __init__(self, stage: KernelStage) -> None:
        self._stage, self._loops = stage, stage.loops
        self.reducers = running_values(stage)
        costly = [name for loop in self._loops for name in _worth_keeping(loop)]
        self.kept = [] if stage.spans else list(dict.fromkeys(costly))  # passes with spans take other steps

    def loop(self, loop: InnerLoop) -> NestPass:
        cost = sum(_cost(step.value) for step in loop.body)
        cost += sum(_cost(reduction.value) for reduction in loop.reductions)
        lines = self._fetches(loop) if loop in self._loops[1:-1] and cost >= _WORTH_FETCHING else []
        lines += self._lookup_fetches(loop)
        for step in loop.body:
            lines.append(self.line(step, "inner"))
            if isinstance(step, Let) and step.name in self.kept and not step.repeated:
                lines.append(ast.Expr(call("keep", "nest", constant(self.kept.index(step.name)), step.name)))
        reducers = tuple(self.reducers[reduction.name] for reduction in loop.reductions)
        for each in reducers:
            terms = trees_at("inner", each.reduction.value, each.reduction.index)
            lines.append(ast.Expr(call("feed", each.name, *terms)))
        lines += [
            ast.Expr(call("carry", s.name, *trees_at("inner", s.value))) for s in loop.states if s.value
        ]
        before = [call("narrow", *trees_at("outer", *loop.ends))] if loop.ends else []
        before += [call("start_carrying", state.name) for state in loop.states]
        return NestPass(self._loops.index(loop), reducers, tuple(lines), tuple(map(ast.Expr, before)))

    def _fetches(self, loop: InnerLoop) -> list[ast.stmt]:
        """A costly pass in the middle finds its row in the cache, so memory has time for what comes next."""
        first, later = self._loops[0], self._loops[self._loops.index(loop) + 1 :]
        values = [step.value for step in first.body if isinstance(step, Let)]
        loads = [value.operand for value in values if isinstance(value, Load) and value.offset is None]
        steps = [step for each in later for step in each.body]
        stores = [step.operand for step in steps if isinstance(step, Store) and step.offset is None]
        return [
            *(ast.Expr(call("fetch", self._stage.loads[number].name, constant(1))) for number in loads),
            *(ast.Expr(call("fetch", self._stage.stores[number].name, constant(0))) for number in stores),
        ]

    def _lookup_fetches(self, loop: InnerLoop) -> Iterator[ast.stmt]:
        """Rows that a tensor of indices chooses lie anywhere, so they are asked for some steps ahead."""
        values = {step.name: step.value for step in loop.body if isinstance(step, Let)}
        for value in values.values():
            match value:
                case Load(table, Call("multiply", (Inside(index=Local(index)), Local(stride)))):
                    if isinstance(ids := values.get(index), Load) and ids.offset is None:
                        rows, places = self._stage.loads[table], self._stage.loads[ids.operand]
                        if not places.is_index:
                            yield ast.Expr(call("fetch_looked_up", rows.name, places.name, stride))

    def line(self, step: Let | Store, at: str) -> ast.stmt:
        if isinstance(step, Store):
            operand = self._stage.stores[step.operand].name
            return ast.Expr(
                call(step.function, operand, at, *trees_at(at, step.value, step.offset, step.mask))
            )
        if isinstance(step.value, Recall):
            state, lag = self._stage.states[step.value.state], self._stage.lags[step.value.lag]
            return assign(step.name, call("recall", state.name, lag))
        if isinstance(step.value, Accumulate):
            state = self._stage.states[step.value.state]
            return assign(step.name, call("accumulate", state.name, *trees_at(at, step.value.value)))
        if isinstance(step.value, Load):
            operand = self._stage.loads[step.value.operand].name
            return assign(step.name, call("read", operand, at, step.type, *trees_at(at, step.value.offset)))
        [value] = trees_at(at, step.value)
        if step.repeated and step.name in self.kept:
            kept = call("kept", "nest", constant(self.kept.index(step.name)), step.type)
            value = ast.IfExp(ast.Name("keeps"), kept, value)
        return assign(step.name, value)
