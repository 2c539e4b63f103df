"""Sums whose terms come from two tensors: products, convolutions, distances. They get register tiles."""

from collections.abc import Iterator
from dataclasses import replace

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number, Scalar, Value, parts
from opwright_runtime._ir.hints import Coefficient, ContractionHints, NestHints, ScaledSum
from opwright_runtime._ir.shared import SHARED_PACKAGE

from ..._lower.printing import source
from ..._lower.stage import Loop, Reduction, Stage, Store
from .. import Match
from . import nest

RANK = 20

_IMPORTS = {
    "opwright_runtime._cpu.emit.calls": ("frame_number",),
    f"{SHARED_PACKAGE}._cpu._product_tiles": ("product_tiles",),
}
RESERVED = frozenset(
    {"add_term", "running_sum", "row_value", "column_value", "numbers", "swapped", "term_count"}
).union(*_IMPORTS.values())


def match(stage: Stage) -> Match | None:
    loops = [step for step in stage.body if isinstance(step, Loop)]
    if len(loops) != 1 or len(loops[0].reductions) != 1 or stage.exact or stage.checks:
        return None
    (loop,), (reduction,) = loops, loops[0].reductions
    is_mean = reduction.kind == "mean" and reduction.type == "real" and stage.window is None
    if not (reduction.kind == "sum" or is_mean) or any(isinstance(step, Store) for step in loop.body):
        return None
    if any(operand.is_lookup for operand in (*stage.loads, *stage.stores)):
        return None
    lets = {step.name: step for step in (*stage.body, *loop.body) if isinstance(step, Let)}
    needed = _needed([reduction.value], lets)
    factors = [let.value.operand for let in needed if isinstance(let.value, Load)]
    if len(factors) != 2 or not _share_work(stage, *factors):
        return None

    formula = _Formula(stage, lets, reduction)
    is_product = formula.is_product()
    result = None if is_mean else formula.scaled_sum()
    sum_type = (*stage.types, "int64").index(reduction.type)
    hints = ContractionHints(factors[0], factors[1], sum_type, result, is_product, is_mean)
    context: dict[str, object] = {"term": None if is_product else _term(stage, needed, factors, reduction)}
    context["tail"] = context["tail_body"] = None
    general = nest.match(stage)
    if result != ScaledSum() or not is_product:
        if (found := _tail(stage, reduction, lets, factors)) is None:
            return None
        tail, loads = found
        general = nest.match(tail)
        assert isinstance(general.hints, NestHints)
        hints = hints._replace(tail=general.hints, tail_loads=loads)
        context |= {"tail": tail, "tail_body": (general.context or {})["body"]}
    has_kernels = context["term"] or context["tail"]
    return Match(hints, context if has_kernels else None, {**general.imports, **_IMPORTS})


def _share_work(stage: Stage, first: int, second: int) -> bool:
    """Whether a factor serves several results, without which tiles save nothing."""
    a, b = stage.loads[first], stage.loads[second]
    is_shared = any(index not in a.indices or index not in b.indices for index in stage.outer)
    return is_shared and not a.is_index and not b.is_index and bool(a.indices & b.indices - set(stage.outer))


def _needed(values: list[Value], lets: dict[str, Let]) -> list[Let]:
    """The assignments that these values depend on, in their order."""
    names: set[str] = set()
    while values:
        for part in parts(values.pop()):
            if isinstance(part, Local) and part.name in lets and part.name not in names:
                names.add(part.name)
                values.append(lets[part.name].value)
    return [let for name, let in lets.items() if name in names]


def _term(stage: Stage, needed: list[Let], factors: list[int], reduction: Reduction) -> list[str]:
    """The lines of a function that adds one term to a tile of sums."""

    def spell(load: object) -> str:
        assert isinstance(load, Load)
        values = (
            ("column_value", "row_value") if load.operand == factors[0] else ("row_value", "column_value")
        )
        return " if swapped else ".join(values)

    lines = [f"{each.name} = frame_number(numbers, {n}, {each.type})" for n, each in enumerate(stage.scalars)]
    lines += [f"{let.name} = {source(let.value, spell)}" for let in needed]
    return [*lines, f"return {source(Call('add', (Local('running_sum'), reduction.value)), spell)}"]


def _tail(
    stage: Stage, reduction: Reduction, lets: dict[str, Let], factors: list[int]
) -> tuple[Stage, tuple[int, ...]] | None:
    """All that follows the sum as a map, and the stage's loads that it reads after the sum."""
    stores = [step for step in stage.body if isinstance(step, Store)]
    needed = _needed([store.value for store in stores], lets)
    loads = tuple(let.value.operand for let in needed if isinstance(let.value, Load))
    if set(loads) & set(factors):
        return None
    body = [Let(reduction.name, Load(0), reduction.type)]
    scalars = stage.scalars
    if reduction.kind == "mean":
        body = [
            Let("running_sum", Load(0), "real"),
            Let(reduction.name, Call("divide", (Local("running_sum"), Local("term_count"))), "real"),
        ]
        scalars = (*scalars, Scalar("term_count", "real"))
    for let in needed:
        is_load = isinstance(let.value, Load)
        body.append(replace(let, value=Load(1 + loads.index(let.value.operand))) if is_load else let)  # type: ignore[union-attr]
    sums = replace(stage.stores[0], name="row_value")
    operands = (sums, *(stage.loads[number] for number in loads))
    changes = {"inner": (), "window": None, "loads": operands, "scalars": scalars, "body": (*body, *stores)}
    return replace(stage, name=f"{stage.name}_tail", **changes), loads  # type: ignore[arg-type]


class _Formula:
    def __init__(self, stage: Stage, lets: dict[str, Let], reduction: Reduction) -> None:
        self._stage, self._lets, self._reduction = stage, lets, reduction

    def is_product(self) -> bool:
        factors = list(self._operands(self._reduction.value, "multiply"))
        return len(factors) == 2 and all(isinstance(factor, Load) for factor in factors)

    def scaled_sum(self) -> ScaledSum | None:
        stores = [step for step in self._stage.body if isinstance(step, Store)]
        if len(stores) != 1:
            return None
        scalars = [scalar.name for scalar in self._stage.scalars]
        result, has_sum = ScaledSum(), False
        for addend in self._operands(stores[0].value, "add"):
            coefficient, others = Coefficient(), []
            for factor in self._operands(addend, "multiply"):
                if isinstance(factor, Number) and abs(factor.value) < 1e308:
                    coefficient = coefficient._replace(number=coefficient.number * factor.value)
                elif isinstance(factor, Local) and factor.name in scalars:
                    coefficient = coefficient._replace(
                        scalars=(*coefficient.scalars, scalars.index(factor.name))
                    )
                else:
                    others.append(factor)
            match others:
                case [Local(name=self._reduction.name)] if not has_sum:
                    result, has_sum = result._replace(of_sum=coefficient), True
                case [Load(number)] if result.bias is None and not self._stage.loads[number].is_index:
                    result = result._replace(bias=number, of_bias=coefficient)
                case _:
                    return None
        return result if has_sum else None

    def _operands(self, value: Value, primitive: str) -> Iterator[Value]:
        """Those of a chain of one operator. Names, and conversions to the sum's type, are seen through."""
        match value:
            case Local(name=name) if name in self._lets:
                yield from self._operands(self._lets[name].value, primitive)
            case Convert(type=self._reduction.type) if self._is_leaf(value.value):
                yield from self._operands(value.value, primitive)
            case Call() if value.primitive == primitive:
                for argument in value.args:
                    yield from self._operands(argument, primitive)
            case _:
                yield value

    def _is_leaf(self, value: Value) -> bool:
        while isinstance(value, Local) and value.name in self._lets:
            value = self._lets[value.name].value
        return isinstance(value, Load | Local | Number)
