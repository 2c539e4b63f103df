"""What the frameworks call our dtypes."""

from typing import NamedTuple

from .._dtypes import UNQUANTIZED

# ONNX's TensorProto.DataType, in order.
_ONNX = (
    "undefined", "float32", "uint8", "int8", "uint16", "int16", "int32", "int64", "string", "bool", "float16",
    "float64", "uint32", "uint64", "complex64", "complex128", "bfloat16", "float8e4m3fn", "float8e4m3fnuz",
    "float8e5m2", "float8e5m2fnuz", "uint4", "int4", "float4e2m1", "float8e8m0", "uint2", "int2",
)  # fmt: skip

SUPPORTED = UNQUANTIZED


def type_name(code: int | str) -> str:
    """The name of an ONNX type number or a TFLite type name, whether or not it is supported."""
    if isinstance(code, str):
        return code.lower()
    return _ONNX[code] if 0 <= code < len(_ONNX) else f"type number {code}"


class NarrowType(NamedTuple):
    """An integer of less than a byte."""

    bits: int
    held_as: str
    least: int
    most: int


_NARROW = {
    "int4": NarrowType(4, "int8", -8, 7),
    "uint4": NarrowType(4, "uint8", 0, 15),
    "int2": NarrowType(2, "int8", -2, 1),
    "uint2": NarrowType(2, "uint8", 0, 3),
}


def narrow_type(code: object) -> NarrowType | None:
    """For an ONNX type number."""
    return _NARROW.get(type_name(code)) if isinstance(code, int) else None
