"""Sums whose terms come from two tensors: products, convolutions, distances. They get register tiles."""

import ast
from dataclasses import replace

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import Coefficient, ContractionHints, NestHints, ScaledSum
from opwright_runtime._ir.shared import SHARED_PACKAGE

from ..._lower.stage import KernelStage, Store
from ..._model.syntax import assign, call, constant
from .. import Match
from ..kernel_code import tree_of
from ..sums import TwoLoadSum, loads_of, two_load_sum
from . import nest

RANK = 20

_IMPORTS = {
    "opwright_runtime._cpu.emit.calls": ("frame_number",),
    f"{SHARED_PACKAGE}._cpu._product_tiles": ("product_tiles",),
}
RESERVED = frozenset(
    {"add_term", "running_sum", "row_value", "column_value", "numbers", "swapped", "term_count"}
).union(*_IMPORTS.values())


def match(stage: KernelStage) -> Match | None:
    total = two_load_sum(stage)
    if total is None or not _share_work(stage, *total.loads):
        return None
    (x, w), is_product, is_mean = total.loads, total.factors is not None, total.reduction.kind == "mean"
    result = None if is_mean else _scaled_sum(stage, total)
    hints = ContractionHints(x, w, stage.type_number(total.reduction.type), result, is_product, is_mean)
    if result == ScaledSum() and is_product:
        return Match(hints, shared="contraction")
    if (found := _tail(stage, total)) is None:
        return None
    tail, loads = found
    general = nest.match(tail)
    assert isinstance(general.hints, NestHints) and general.context is not None
    hints = hints._replace(tail=general.hints, tail_loads=loads)
    term = None if is_product else _term(stage, total)
    calls = [*general.calls] if is_product else [*general.calls, "product_tiles"]
    context = {**general.context, "term": term, "tail": tail}
    return Match(hints, context, {**general.imports, **_IMPORTS}, calls, shared="contraction")


def _share_work(stage: KernelStage, first: int, second: int) -> bool:
    """Whether a factor serves several results, without which tiles save nothing."""
    a, b = stage.loads[first], stage.loads[second]
    is_shared = any(index not in a.indices or index not in b.indices for index in stage.outer)
    return is_shared and not a.is_index and not b.is_index and bool(a.indices & b.indices - set(stage.outer))


def _term(stage: KernelStage, total: TwoLoadSum) -> list[ast.stmt]:
    """The body of a function that adds one term to a tile of sums."""

    def access(load: object) -> ast.expr:
        assert isinstance(load, Load)
        row, column = ast.Name("row_value"), ast.Name("column_value")
        sides = (column, row) if load.operand == total.loads[0] else (row, column)
        return ast.IfExp(ast.Name("swapped"), *sides)

    term = total.reduction.value
    scalars = enumerate(stage.scalars)
    lines = [
        assign(each.name, call("frame_number", "numbers", constant(n), each.type)) for n, each in scalars
    ]
    lines += [assign(let.name, tree_of(let.value, access)) for let in total.dependencies([term])]
    return [*lines, ast.Return(tree_of(Call("add", (Local("running_sum"), term)), access))]


def _tail(stage: KernelStage, total: TwoLoadSum) -> tuple[KernelStage, tuple[int, ...]] | None:
    """All that follows the sum as a map, and the stage's loads that it reads after the sum."""
    reduction, stores = total.reduction, [step for step in stage.body if isinstance(step, Store)]
    needed = total.dependencies([store.value for store in stores])
    loads = loads_of(needed)
    if set(loads) & set(total.loads):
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
        value = Load(1 + loads.index(let.value.operand)) if isinstance(let.value, Load) else let.value
        body.append(replace(let, value=value))
    sums = replace(stage.stores[0], name="row_value")
    operands = (sums, *(stage.loads[number] for number in loads))
    changes = {"inner": (), "window": None, "loads": operands, "scalars": scalars, "body": (*body, *stores)}
    return replace(stage, name=f"{stage.name}_tail", **changes), loads  # type: ignore[arg-type]


def _scaled_sum(stage: KernelStage, total: TwoLoadSum) -> ScaledSum | None:
    stores = [step for step in stage.body if isinstance(step, Store)]
    if len(stores) != 1:
        return None
    scalars = [scalar.name for scalar in stage.scalars]
    result, has_sum = ScaledSum(), False
    for addend in total.operands(stores[0].value, "add"):
        number, multipliers, others = 1.0, [], []
        for factor in total.operands(addend, "multiply"):
            if isinstance(factor, Number) and abs(factor.value) < 1e308:
                number *= factor.value
            elif isinstance(factor, Local) and factor.name in scalars:
                multipliers.append(scalars.index(factor.name))
            else:
                others.append(factor)
        coefficient = Coefficient(number, tuple(multipliers))
        match others:
            case [Local(name=total.reduction.name)] if not has_sum:
                result, has_sum = result._replace(of_sum=coefficient), True
            case [Load(bias)] if result.bias is None and not stage.loads[bias].is_index:
                result = result._replace(bias=bias, of_bias=coefficient)
            case _:
                return None
    return result if has_sum else None
