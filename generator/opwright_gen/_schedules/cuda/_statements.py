"""A stage's steps as lines of a CUDA kernel."""

from ..._lower.primitives import PRIMITIVES
from ..._lower.printing import source
from ..._lower.stage import WRITERS, Inside, Let, Load, Stage, Store, Value

DEVICE = "opwright_runtime._cuda.device"
_DIVISION = ("div", "floor_divide", "fmod", "power", "remainder")
_TRIGONOMETRY = ("cos", "sin")
_CALLED = (name for name, row in PRIMITIVES.items() if row.symbol is None)
_MATHS = tuple(name for name in _CALLED if name not in _DIVISION + _TRIGONOMETRY)
IMPORTS = {
    "typing": ("Any",),
    f"{DEVICE}.division": _DIVISION,
    f"{DEVICE}.maths": (*_MATHS, "INF", "NAN", "converter", "int64"),
    f"{DEVICE}.operands": ("checked", "read", *WRITERS.values()),
    f"{DEVICE}.tiles": ("Tile",),
    f"{DEVICE}.trigonometry": _TRIGONOMETRY,
    "opwright_runtime._cuda.launch": ("Variant",),
    "opwright_runtime._cuda.records": ("Nest", "Operand", "Product"),
}


def parameters(stage: Stage) -> list[str]:
    operands = [f"{operand.name}: Operand" for operand in stage.loads + stage.stores]
    return operands + [f"{scalar.name}: Tile" for scalar in stage.scalars]


def scalar_hints(stage: Stage) -> dict[str, object]:
    return {"real_scalars": tuple(scalar.type == "real" for scalar in stage.scalars)} if stage.scalars else {}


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
