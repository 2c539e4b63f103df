"""Reductions over a sliding window, or over the windows that hold a cell: pooling and its gradients."""

import ast
from dataclasses import dataclass

from opwright_runtime._ir.expressions import Inside, Let, Load, Local, Value, parts
from opwright_runtime._ir.hints import WindowHints

from ..._lower.stage import InnerLoop, KernelStage, Reduction, Store
from ..._model.syntax import assign, call, constant, list_of, several
from .. import Match
from ..kernel_code import tree_of
from .nest import VALUE_IMPORTS

RANK = 40

_WINDOW = "opwright_runtime._cpu.emit.window"
_IMPORTS = {
    **{module: tuple(n for n in names if n != "int64") for module, names in VALUE_IMPORTS.items()},
    "typing": ("Any",),
    _WINDOW: ("Cell", "Position", "WindowVariant", "window_kernel"),
}
RESERVED = frozenset(("variant", "equations", "here", "terms", "cell")).union(*_IMPORTS.values())


@dataclass(frozen=True)
class _WindowPass:
    terms: tuple[ast.stmt, ...]  # the body of a function from a cell to each reduction's term
    reduction: ast.stmt
    is_first: bool


def match(stage: KernelStage) -> Match | None:
    scatters = any(isinstance(step, Store) and step.offset is not None for step in stage.body)
    if stage.window is None or scatters or not stage.loops or not all(map(_only_reduces, stage.loops)):
        return None
    body = [
        _pass(stage, step) if isinstance(step, InnerLoop) else _line(stage, step, "here")
        for step in stage.body
    ]
    hints = WindowHints(
        types=tuple(sorted({stage.type_number(reduction.type) for reduction in stage.reductions})),
        has_winners=any(reduction.index is not None for reduction in stage.reductions),
        is_extreme=_is_extreme(stage),
    )
    return Match(hints, {"body": body}, _IMPORTS, ("Any", *_IMPORTS[_WINDOW]))


def _is_extreme(stage: KernelStage) -> bool:
    """Whether the result is just the largest or the smallest cell."""
    match stage.body:
        case [InnerLoop([Let(cell, Load())], [Reduction(name, "max" | "min", term)]), Store(value=result)]:
            return (term, result) == (Local(cell), Local(name))
    return False


def _values(loop: InnerLoop) -> list[Value]:
    roots = [step.value for step in loop.body]
    roots += [value for each in loop.reductions for value in (each.value, each.index) if value is not None]
    return [part for root in roots for part in parts(root)]


def _only_reduces(loop: InnerLoop) -> bool:
    looks_up = any(
        isinstance(v, Inside) or (isinstance(v, Load) and v.offset is not None) for v in _values(loop)
    )
    whole_mean = any(each.kind == "mean" and each.type != "real" for each in loop.reductions)
    return not (looks_up or whole_mean) and all(isinstance(step, Let) for step in loop.body)


def _pass(stage: KernelStage, loop: InnerLoop) -> _WindowPass:
    values = _values(loop)
    known = {step.name for step in loop.body if isinstance(step, Let)} | {each.name for each in stage.scalars}
    inputs = dict.fromkeys(stage.loads[value.operand].name for value in values if isinstance(value, Load))
    only_loads_vary = all(value.name in known for value in values if isinstance(value, Local))
    terms = list_of(list_of(_trees(each.value, each.index)) for each in loop.reductions)
    kinds = list_of(several([constant(each.kind), each.type]) for each in loop.reductions)
    results = call("here.reduce", "terms", kinds, made_of=list_of(inputs) if only_loads_vary else None)
    return _WindowPass(
        (*(_line(stage, step, "cell") for step in loop.body), ast.Return(terms)),
        assign(list_of(each.name for each in loop.reductions), results),
        is_first=loop is stage.loops[0],
    )


def _line(stage: KernelStage, step: Let | Store, at: str) -> ast.stmt:
    if isinstance(step, Store):
        return ast.Expr(call("here.write", stage.stores[step.operand].name, *_trees(step.value)))
    if not isinstance(step.value, Load):
        return assign(step.name, *_trees(step.value))
    function = f"{at}.read" if step.value.offset is None else "here.look_up"
    operand = stage.loads[step.value.operand].name
    return assign(step.name, call(function, operand, step.type, *_trees(step.value.offset)))


def _trees(*values: Value | None) -> list[ast.expr]:
    def check(value: Load | Inside) -> ast.expr:
        assert isinstance(value, Inside)
        return call("here.checked", constant(value.check), *_trees(value.index, value.extent, value.guard))

    return [tree_of(value, check) for value in values if value is not None]
