"""A stage's steps as lines of a CUDA kernel."""

import ast

from opwright_runtime._ir.expressions import Let, Load
from opwright_runtime._ir.primitives import DEVICE_NAMES

from ..._lower.stage import WRITERS, KernelStage, Store
from ..._model.syntax import assign, call
from ..kernel_code import trees_at

DEVICE = "opwright_runtime._cuda.emit"
IMPORTS = {
    "typing": ("Any",),
    f"{DEVICE}.functions": DEVICE_NAMES,
    f"{DEVICE}.operands": ("checked", "read", *WRITERS.values()),
    f"{DEVICE}.tiles": ("ThreadTile",),
    "opwright_runtime._cuda.frames.launch": ("GridVariant",),
    "opwright_runtime._cuda.frames.records": ("GridNest", "GridOperand", "GridProduct"),
}


def parameters(stage: KernelStage) -> list[str]:
    operands = [f"{operand.name}: GridOperand" for operand in stage.operands]
    return operands + [f"{scalar.name}: ThreadTile" for scalar in stage.scalars]


def header_names(stage: KernelStage) -> list[str]:
    """The imports of the lines with which every factory starts."""
    return ["Any", "GridOperand", "GridVariant", "converter", *(["ThreadTile"] if stage.scalars else [])]


def statement(stage: KernelStage, step: Let | Store, at: str) -> ast.stmt:
    """`at` names the place."""
    if isinstance(step, Store):
        operand = stage.stores[step.operand].name
        return ast.Expr(call(step.function, operand, at, *trees_at(at, step.value, step.offset, step.mask)))
    if isinstance(step.value, Load):
        operand = stage.loads[step.value.operand].name
        return assign(step.name, call(step.type, call("read", operand, at, *trees_at(at, step.value.offset))))
    return assign(step.name, *trees_at(at, step.value))
