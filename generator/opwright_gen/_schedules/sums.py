"""Finds the stages that sum terms of two loads, which both devices compute in tiles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number, Value, parts

from .._lower.stage import KernelStage, Reduction, Store


@dataclass(frozen=True)
class TwoLoadSum:
    reduction: Reduction
    lets: dict[str, Let]  # all the stage's

    @property
    def loads(self) -> tuple[int, ...]:
        """Those that a term is made of."""
        return loads_of(self.dependencies([self.reduction.value]))

    @property
    def factors(self) -> tuple[int, int] | None:
        """The loads in the order written, if a term is just their product."""
        match list(self.operands(self.reduction.value, "multiply")):
            case [Load(first), Load(second)]:
                return first, second
        return None

    def dependencies(self, values: Sequence[Value]) -> list[Let]:
        """The assignments that these values depend on, in their order."""
        names, pending = set(), list(values)
        while pending:
            for part in parts(pending.pop()):
                if isinstance(part, Local) and part.name in self.lets and part.name not in names:
                    names.add(part.name)
                    pending.append(self.lets[part.name].value)
        return [let for name, let in self.lets.items() if name in names]

    def operands(self, value: Value, primitive: str) -> Iterator[Value]:
        """Those of a chain of one operator. Names, and conversions to the sum's type, are seen through."""
        match value:
            case Local(name=name) if name in self.lets:
                yield from self.operands(self.lets[name].value, primitive)
            case Convert(type=self.reduction.type) if self._is_leaf(value.value):
                yield from self.operands(value.value, primitive)
            case Call() if value.primitive == primitive:
                for argument in value.args:
                    yield from self.operands(argument, primitive)
            case _:
                yield value

    def _is_leaf(self, value: Value) -> bool:
        while isinstance(value, Local) and value.name in self.lets:
            value = self.lets[value.name].value
        return isinstance(value, Load | Local | Number)


def two_load_sum(stage: KernelStage) -> TwoLoadSum | None:
    """The stage's only loop, if that does nothing but sum or average such terms."""
    if len(stage.loops) != 1 or len(stage.reductions) != 1 or stage.exact or stage.checks or stage.spans:
        return None
    [loop], [reduction] = stage.loops, stage.reductions
    is_mean = reduction.kind == "mean" and reduction.type == "real" and stage.window is None
    if not (reduction.kind == "sum" or is_mean) or any(isinstance(step, Store) for step in loop.body):
        return None
    lets = {step.name: step for step in (*stage.body, *loop.body) if isinstance(step, Let)}
    found = TwoLoadSum(reduction, lets)
    has_lookups = any(operand.is_lookup for operand in stage.operands)
    return found if len(found.loads) == 2 and not has_lookups else None


def loads_of(lets: Sequence[Let]) -> tuple[int, ...]:
    return tuple(let.value.operand for let in lets if isinstance(let.value, Load))
