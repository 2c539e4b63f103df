"""The general schedule: any stage, as one loop over the outer axes with a loop inside for each pass."""

from collections.abc import Iterator
from dataclasses import dataclass

from opwright_runtime._ir.expressions import MASK, Call, Inside, Let, Load, Local, Value, parts
from opwright_runtime._ir.hints import NestHints, ReductionHints
from opwright_runtime._ir.primitives import DEVICE_NAMES, PRIMITIVES

from ..._lower.printing import source
from ..._lower.stage import WRITERS, Loop, Reduction, Stage, Store
from .. import Match

RANK = 100

VALUE_IMPORTS = {"opwright_runtime._cpu.emit.functions": DEVICE_NAMES}
_IMPORTS = {
    **VALUE_IMPORTS,
    "typing": ("Any",),
    "opwright_runtime._cpu.emit.bridge": ("Static", "round_every_step"),
    "opwright_runtime._cpu.emit.nest": (
        *("Variant", "checked", "feed", "inner_steps", "keep", "kept", "open_nest", "operands"),
        *("outcome", "outer_steps", "save_partial_results", "read", "fetch", "reducer", "scalar", "status"),
        *WRITERS.values(),
    ),
}
_LOCALS = ("variant", "nest", "keeps", "kernel", "frame", "data", "lo", "hi", "scratch", "outer", "inner")
RESERVED = frozenset(_LOCALS).union(*_IMPORTS.values())

_WORTH_KEEPING = 8  # the cost above which storing a value and loading it again is quicker
_WORTH_FETCHING = 12


@dataclass(frozen=True)
class _Reducer:
    name: str
    number: int
    reduction: Reduction


@dataclass(frozen=True)
class _Pass:
    """A loop over the inner axes, and the lines in it."""

    reducers: tuple[_Reducer, ...]
    lines: tuple[str, ...]


def match(stage: Stage) -> Match:
    loops = [step for step in stage.body if isinstance(step, Loop)]
    reductions = [reduction for loop in loops for reduction in loop.reductions]
    writer = _Writer(stage, loops)
    body = [
        writer.loop(step) if isinstance(step, Loop) else writer.line(step, "outer") for step in stage.body
    ]
    types = (*stage.types, "int64")
    splits = len(loops) == 1 and bool(reductions) and _stores_last(stage)
    kinds = tuple(ReductionHints(reduction.kind, types.index(reduction.type)) for reduction in reductions)
    hints = NestHints(len(loops), kinds, len(writer.kept), splits, _winners(stage, reductions))
    context = {"body": body, "reducers": writer.reducers, "splits": splits, "keeps": bool(writer.kept)}
    return Match(hints, context, _IMPORTS, final=True)


def _steps(stage: Stage) -> Iterator[Let | Store]:
    for step in stage.body:
        yield from step.body if isinstance(step, Loop) else [step]


def _stores_last(stage: Stage) -> bool:
    """Whether all that comes before the end of the loop may run many times over."""
    end = next(n for n, step in enumerate(stage.body) if isinstance(step, Loop))
    after = sum(isinstance(step, Store) for step in stage.body[end:])
    return after == sum(isinstance(step, Store) for step in _steps(stage))


def _winners(stage: Stage, reductions: list[Reduction]) -> tuple[int, ...]:
    values = {step.name: step.value for step in _steps(stage) if isinstance(step, Let)}
    found = []
    for index in [reduction.index for reduction in reductions]:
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


class _Writer:
    def __init__(self, stage: Stage, loops: list[Loop]) -> None:
        self._stage, self._loops = stage, loops
        self.reducers: list[_Reducer] = []
        again = [step for loop in loops for step in loop.body if isinstance(step, Let) and step.repeated]
        costly = [let.name for let in again if let.type != MASK and _cost(let.value) >= _WORTH_KEEPING]
        self.kept = list(dict.fromkeys(costly))
        self._taken = {step.name for step in _steps(stage) if isinstance(step, Let)} | set(stage.flags)
        self._taken |= {operand.name for operand in (*stage.loads, *stage.stores)}
        self._taken |= {scalar.name for scalar in stage.scalars}
        self._taken |= {reduction.name for loop in loops for reduction in loop.reductions}

    def loop(self, loop: Loop) -> _Pass:
        cost = sum(_cost(step.value) for step in loop.body) + sum(
            _cost(each.value) for each in loop.reductions
        )
        lines = self._fetches(loop) if loop in self._loops[1:-1] and cost >= _WORTH_FETCHING else []
        for step in loop.body:
            lines.append(self.line(step, "inner"))
            if isinstance(step, Let) and step.name in self.kept and not step.repeated:
                lines.append(f"keep(nest, {self.kept.index(step.name)}, {step.name})")
        first = len(self.reducers)
        for reduction in loop.reductions:
            name = f"running_{reduction.name}"
            while name in self._taken:
                name += "_"
            self.reducers.append(_Reducer(name, len(self.reducers), reduction))
            lines.append(f"feed({name}, {self._listed('inner', reduction.value, reduction.index)})")
        return _Pass(tuple(self.reducers[first:]), tuple(lines))

    def _fetches(self, loop: Loop) -> list[str]:
        """A costly pass in the middle finds its row in the cache, so memory has time for what comes next."""
        first, later = self._loops[0], self._loops[self._loops.index(loop) + 1 :]
        values = [step.value for step in first.body if isinstance(step, Let)]
        loads = [value.operand for value in values if isinstance(value, Load) and value.offset is None]
        steps = [step for each in later for step in each.body]
        stores = [step.operand for step in steps if isinstance(step, Store) and step.offset is None]
        return [
            *(f"fetch({self._stage.loads[number].name}, 1)" for number in loads),
            *(f"fetch({self._stage.stores[number].name}, 0)" for number in stores),
        ]

    def line(self, step: Let | Store, at: str) -> str:
        if isinstance(step, Store):
            name, arguments = self._stage.stores[step.operand].name, self._listed(at, step.value, step.offset)
            return f"{step.function}({name}, {at}, {arguments})"
        if isinstance(step.value, Load):
            offset = "" if step.value.offset is None else f", {self._listed(at, step.value.offset)}"
            return (
                f"{step.name} = read({self._stage.loads[step.value.operand].name}, {at}, {step.type}{offset})"
            )
        text = self._listed(at, step.value)
        if step.repeated and step.name in self.kept:
            text = f"kept(nest, {self.kept.index(step.name)}, {step.type}) if keeps else {text}"
        return f"{step.name} = {text}"

    def _listed(self, at: str, *values: Value | None) -> str:
        def spell(value: Load | Inside) -> str:
            assert isinstance(value, Inside)
            return f"checked({value.check}, {at}, {self._listed(at, value.index, value.extent, value.guard)})"

        return ", ".join(source(value, spell) for value in values if value is not None)
