"""A stage's steps as lines of a CUDA kernel."""

from opwright_runtime._ir.expressions import Inside, Let, Load, Value
from opwright_runtime._ir.primitives import DEVICE_NAMES

from ..._lower.printing import source
from ..._lower.stage import WRITERS, Stage, Store

DEVICE = "opwright_runtime._cuda.emit"
IMPORTS = {
    "typing": ("Any",),
    f"{DEVICE}.functions": DEVICE_NAMES,
    f"{DEVICE}.operands": ("checked", "read", *WRITERS.values()),
    f"{DEVICE}.tiles": ("ThreadTile",),
    "opwright_runtime._cuda.frames.launch": ("GridVariant",),
    "opwright_runtime._cuda.frames.records": ("GridNest", "GridOperand", "GridProduct"),
}


def parameters(stage: Stage) -> list[str]:
    operands = [f"{operand.name}: GridOperand" for operand in stage.loads + stage.stores]
    return operands + [f"{scalar.name}: ThreadTile" for scalar in stage.scalars]


def listed(at: str, *values: Value | None) -> str:
    def spell(value: Load | Inside) -> str:
        assert isinstance(value, Inside)
        return f"checked({value.check}, {at}, {listed(at, value.index, value.extent, value.guard)})"

    return ", ".join(source(value, spell) for value in values if value is not None)


def statement(stage: Stage, step: Let | Store, at: str) -> str:
    """`at` names the place."""
    if isinstance(step, Store):
        return (
            f"{step.function}({stage.stores[step.operand].name}, {at}, {listed(at, step.value, step.offset)})"
        )
    if isinstance(step.value, Load):
        offset = "" if step.value.offset is None else f", {listed(at, step.value.offset)}"
        return f"{step.name} = {step.type}(read({stage.loads[step.value.operand].name}, {at}{offset}))"
    return f"{step.name} = {listed(at, step.value)}"
