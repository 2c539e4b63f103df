"""What the `tflite` package knows of the format's schema, and how to find what a file holds beyond it."""

import re
from functools import cache
from typing import Any

from .files import extra

# A table's list of fields starts with two sizes, and has two bytes for each field.
_FIRST_SLOT, _SLOT_BYTES = 4, 2
# How many fields of each table the reader has been checked against.
_FIELD_COUNTS = {
    "Model": 10,
    "SubGraph": 6,
    "Buffer": 3,
    "Tensor": 11,
    "QuantizationParameters": 7,
    "OperatorCode": 4,
    "Operator": 14,
    "BlockwiseQuantization": 3,
}
_NEWER_FIELDS = {("FullyConnectedOptions", 5): "quant_spec", ("BlockwiseQuantization", 3): "block_shape"}
# Every other op has the options table of its own name.
_SHARED_OPTIONS = {
    "Conv3DOptions": ("CONV_3D", "CONV_3D_TRANSPOSE"),
    "L2NormOptions": ("L2_NORMALIZATION",),
    "Pool2DOptions": ("AVERAGE_POOL_2D", "L2_POOL_2D", "MAX_POOL_2D"),
    "RandomOptions": ("MULTINOMIAL", "RANDOM_STANDARD_NORMAL", "RANDOM_UNIFORM", "RANDOM_UNIFORM_INT"),
    "ReducerOptions": ("MEAN", "REDUCE_ALL", "REDUCE_ANY", "REDUCE_MAX", "REDUCE_MIN", "REDUCE_PROD", "SUM"),
    "SequenceRNNOptions": ("UNIDIRECTIONAL_SEQUENCE_RNN",),
}


def definition(name: str) -> Any:
    return getattr(extra("tflite", "tflite"), name)


@cache
def enum(name: str) -> dict[int, str]:
    return {value: member for member, value in vars(definition(name)).items() if member[0] != "_"}


@cache
def accessors(kind: str) -> dict[str, str]:
    """The accessor of each field of an options table, by the field's name in the schema."""
    members = vars(definition(kind))
    helpers = {f"{name}{end}" for name in members for end in ("AsNumpy", "Length", "IsNone")} | {"Init"}
    return {
        re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower(): f"{name}AsNumpy"
        if f"{name}AsNumpy" in members
        else name
        for name, member in members.items()
        if callable(member) and name not in helpers
    }


def takes_options(op: str, kind: str) -> bool:
    return op in _SHARED_OPTIONS.get(kind, ()) or kind.upper() == f"{op.replace('_', '')}OPTIONS"


def integer_field(table: Any, number: int) -> int:
    """A 32-bit field by its number, for those that have no sound accessor. It is 0 if absent."""
    layout = extra("flatbuffers.number_types", "tflite").Int32Flags
    return int(table._tab.GetSlot(_FIRST_SLOT + _SLOT_BYTES * number, 0, layout))


def slot_count(table: Any) -> int:
    """How many fields the table's writer left room for."""
    layouts, tab = extra("flatbuffers.number_types", "tflite"), table._tab
    size = tab.Get(layouts.VOffsetTFlags, tab.Pos - tab.Get(layouts.SOffsetTFlags, tab.Pos))
    return max(int(size - _FIRST_SLOT) // _SLOT_BYTES, 0)


def unknown_field(table: Any) -> str | None:
    """The name or number of a field that the table holds and our schema lacks."""
    kind = type(table).__name__
    for number in range(_field_count(kind), slot_count(table)):
        if table._tab.Offset(_FIRST_SLOT + _SLOT_BYTES * number):
            return f"field {_NEWER_FIELDS.get((kind, number), number)} of {kind}"
    return None


@cache
def _field_count(kind: str) -> int:
    if kind in _FIELD_COUNTS:
        return _FIELD_COUNTS[kind]
    # Deprecated fields have no accessor, so only the writer has the count.
    builder = extra("flatbuffers", "tflite").Builder(0)
    definition(f"{kind}Start")(builder)
    return len(builder.current_vtable)
