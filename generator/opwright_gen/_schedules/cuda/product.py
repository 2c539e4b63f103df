"""A sum of products of two loads, with any equations around it."""

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Value
from opwright_runtime._ir.hints import CudaProductHints

from ..._lower.stage import Loop, Stage
from .. import Match
from ._statements import DEVICE, IMPORTS, parameters, statement

RANK = 30

_IMPORTS = {
    **IMPORTS,
    f"{DEVICE}.engines": ("multiply_panels", "share_totals", "zero_totals"),
    f"{DEVICE}.panels": (
        *("await_panels", "depth_steps", "fetch_ahead", "fill_pipeline", "open_block"),
        *("result_at", "result_place", "result_steps"),
    ),
}
RESERVED = frozenset({"product", "block", "totals"}).union(*_IMPORTS.values())


def match(stage: Stage) -> Match | None:
    loops = [step for step in stage.body if isinstance(step, Loop)]
    if len(loops) != 1 or stage.checks or stage.exact or (factors := _factors(stage, loops[0])) is None:
        return None
    total = f"{loops[0].reductions[0].name} = result_at(outer)"
    context = {
        "parameters": parameters(stage),
        "factors": [stage.loads[number].name for number in factors],
        "lines": [
            total if isinstance(step, Loop) else statement(stage, step, "outer") for step in stage.body
        ],
    }
    return Match(CudaProductHints(*factors), context, _IMPORTS)


def _factors(stage: Stage, loop: Loop) -> tuple[int, int] | None:
    """The two loads, if the loop does nothing but sum their products."""
    values = {step.name: step.value for step in loop.body if isinstance(step, Let)}

    def origin(value: Value) -> Value:
        # The plan takes the stage only where all its types are float32, so no conversion changes a value.
        if isinstance(value, Convert) and value.type != "int64":
            return origin(value.value)
        return origin(values[value.name]) if isinstance(value, Local) and value.name in values else value

    if len(values) != len(loop.body) or [reduction.kind for reduction in loop.reductions] != ["sum"]:
        return None
    term = origin(loop.reductions[0].value)
    if not isinstance(term, Call) or term.primitive != "multiply":
        return None
    match [origin(factor) for factor in term.args]:
        case [Load(first, None), Load(second, None)]:
            # Where one factor has no outer index of its own, there is nothing to tile.
            own = [stage.loads[number].indices.intersection(stage.outer) for number in (first, second)]
            return (first, second) if own[0] - own[1] and own[1] - own[0] else None
    return None
