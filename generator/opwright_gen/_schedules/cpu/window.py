"""Reductions over a sliding window, or over the windows that hold a cell: pooling and its gradients."""

from dataclasses import dataclass

from opwright_runtime._ir.expressions import Inside, Let, Load, Local, Value, parts
from opwright_runtime._ir.hints import WindowHints

from ..._lower.printing import source
from ..._lower.stage import Loop, Reduction, Stage, Store
from .. import Match
from .nest import VALUE_IMPORTS

RANK = 40

_IMPORTS = {
    **{module: tuple(n for n in names if n != "int64") for module, names in VALUE_IMPORTS.items()},
    "typing": ("Any",),
    "opwright_runtime._cpu.emit.window": ("Cell", "Position", "WindowVariant", "window_kernel"),
}
RESERVED = frozenset(("variant", "equations", "here", "terms", "cell")).union(*_IMPORTS.values())


@dataclass(frozen=True)
class _Pass:
    lines: tuple[str, ...]
    terms: tuple[str, ...]
    reductions: tuple[Reduction, ...]
    inputs: tuple[str, ...] | None  # the loads that the terms are made of, if nothing else varies


def match(stage: Stage) -> Match | None:
    loops = [step for step in stage.body if isinstance(step, Loop)]
    scatters = any(isinstance(step, Store) and step.offset is not None for step in stage.body)
    if stage.window is None or scatters or not loops or not all(map(_only_reduces, loops)):
        return None
    body = [
        _pass(stage, step) if isinstance(step, Loop) else _line(stage, step, "here") for step in stage.body
    ]
    reductions = [reduction for loop in loops for reduction in loop.reductions]
    hints = WindowHints(
        types=tuple(sorted({(*stage.types, "int64").index(reduction.type) for reduction in reductions})),
        has_winners=any(reduction.index is not None for reduction in reductions),
        is_extreme=_is_extreme(stage),
    )
    return Match(hints, {"body": body}, _IMPORTS)


def _is_extreme(stage: Stage) -> bool:
    """Whether the result is just the largest or the smallest cell."""
    match stage.body:
        case [Loop([Let(cell, Load())], [Reduction(name, "max" | "min", term)]), Store(value=result)]:
            return (term, result) == (Local(cell), Local(name))
    return False


def _values(loop: Loop) -> list[Value]:
    roots = [step.value for step in loop.body]
    roots += [value for each in loop.reductions for value in (each.value, each.index) if value is not None]
    return [part for root in roots for part in parts(root)]


def _only_reduces(loop: Loop) -> bool:
    looks_up = any(
        isinstance(v, Inside) or (isinstance(v, Load) and v.offset is not None) for v in _values(loop)
    )
    whole_mean = any(each.kind == "mean" and each.type != "real" for each in loop.reductions)
    return not (looks_up or whole_mean) and all(isinstance(step, Let) for step in loop.body)


def _pass(stage: Stage, loop: Loop) -> _Pass:
    values = _values(loop)
    known = {step.name for step in loop.body if isinstance(step, Let)} | {each.name for each in stage.scalars}
    inputs = dict.fromkeys(stage.loads[value.operand].name for value in values if isinstance(value, Load))
    return _Pass(
        tuple(_line(stage, step, "cell") for step in loop.body),
        tuple(f"[{_listed(each.value, each.index)}]" for each in loop.reductions),
        loop.reductions,
        tuple(inputs) if all(value.name in known for value in values if isinstance(value, Local)) else None,
    )


def _line(stage: Stage, step: Let | Store, at: str) -> str:
    if isinstance(step, Store):
        return f"here.write({stage.stores[step.operand].name}, {_listed(step.value)})"
    if not isinstance(step.value, Load):
        return f"{step.name} = {_listed(step.value)}"
    arguments = f"{stage.loads[step.value.operand].name}, {step.type}"
    if step.value.offset is None:
        return f"{step.name} = {at}.read({arguments})"
    return f"{step.name} = here.look_up({arguments}, {_listed(step.value.offset)})"


def _listed(*values: Value | None) -> str:
    def spell(value: Load | Inside) -> str:
        assert isinstance(value, Inside)
        return f"here.checked({value.check}, {_listed(value.index, value.extent, value.guard)})"

    return ", ".join(source(value, spell) for value in values if value is not None)
