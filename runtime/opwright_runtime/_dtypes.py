"""The table of dtypes, by the names that specs use.

The functions that test a name also take the names that are no dtypes, such as "mask", "index" and "real".
"""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ._critical import critical_section

Array = NDArray[Any]
Kind = Literal["float", "signed", "unsigned", "bool", "quantized"]


@dataclass(frozen=True)
class DType:
    name: str
    kind: Kind
    raw: str  # NumPy's name for the stored elements
    computed_in: str  # what equations see once an element is loaded
    loaded_as: str  # what a kernel's pointer points to


DTYPES = {
    dtype.name: dtype
    for dtype in (
        DType("float16", "float", "float16", "float32", "uint16"),
        DType("bfloat16", "float", "bfloat16", "float32", "uint16"),
        DType("float32", "float", "float32", "float32", "float32"),
        DType("float64", "float", "float64", "float64", "float64"),
        *(DType(name, "signed", name, name, name) for name in ("int8", "int16", "int32", "int64")),
        *(DType(name, "unsigned", name, name, name) for name in ("uint8", "uint16", "uint32", "uint64")),
        DType("bool", "bool", "bool", "uint8", "uint8"),
        DType("qint8", "quantized", "int8", "float32", "int8"),
        DType("quint8", "quantized", "uint8", "float32", "uint8"),
        DType("qint16", "quantized", "int16", "float32", "int16"),
        DType("qint32", "quantized", "int32", "float32", "int32"),  # for the bias of a quantised contraction
    )
}


def _names(*kinds: Kind) -> tuple[str, ...]:
    return tuple(dtype.name for dtype in DTYPES.values() if dtype.kind in kinds)


ALL = tuple(DTYPES)
FLOATS = _names("float")
HALVES = ("float16", "bfloat16")
UNQUANTIZED = _names("float", "signed", "unsigned", "bool")
INTEGERS = _names("signed", "unsigned")
QUANTIZED = _names("quantized")
_SIGNED, _UNSIGNED = _names("signed"), _names("unsigned")
# Among the sources of a value's type: int64, or uint64 where the others give that.
WIDEST = "widest"
POSITION = "position"  # the type of short sums of indices: int32, where that holds them


class _Storage(dict[str, np.dtype[Any]]):
    """NumPy's dtype for each name. ml_dtypes takes longer to import than all else, so it waits for a use."""

    @critical_section()
    def __missing__(self, name: str) -> np.dtype[Any]:
        if name != "bfloat16":
            raise KeyError(name)
        import ml_dtypes

        return self.setdefault(name, np.dtype(ml_dtypes.bfloat16))


class _Names(dict[np.dtype[Any], str]):
    """The reverse, without the quantised dtypes."""

    def __missing__(self, storage: np.dtype[Any]) -> str:
        if storage not in self:
            raise KeyError(storage)
        return self.setdefault(storage, "bfloat16")

    def __contains__(self, storage: object) -> bool:
        return super().__contains__(storage) or str(storage) == "bfloat16"


STORAGE = _Storage({name: np.dtype(dtype.raw) for name, dtype in DTYPES.items() if name != "bfloat16"})
NAMES = _Names({storage: name for name, storage in STORAGE.items() if name not in QUANTIZED})
QUANTIZED_AS: dict[str, str] = {DTYPES[name].raw: name for name in QUANTIZED}  # int8 -> qint8


def is_float(dtype: str) -> bool:
    return dtype in FLOATS


def is_integer(dtype: str) -> bool:
    """Neither bool nor a quantised dtype counts, here or in `is_signed` and `is_unsigned`."""
    return dtype in INTEGERS


def is_signed(dtype: str) -> bool:
    """Whether this is a signed integer."""
    return dtype in _SIGNED


def is_unsigned(dtype: str) -> bool:
    return dtype in _UNSIGNED


def is_quantized(dtype: str) -> bool:
    return dtype in QUANTIZED


def is_real(dtype: str) -> bool:
    """Whether equations on this dtype are computed in floating point."""
    return dtype in FLOATS or dtype in QUANTIZED


def itemsize(dtype: str) -> int:
    return 2 if dtype in HALVES else STORAGE[dtype].itemsize


def kind_of(storage: np.dtype[Any]) -> str:
    """NumPy's letter, with "f" for bfloat16 too."""
    return "f" if storage.kind == "V" and storage in NAMES else storage.kind


def largest(storage: np.dtype[Any]) -> float:
    """Of a float's finite values."""
    return 2.0**128 - 2.0**120 if storage.kind == "V" else float(np.finfo(storage).max)


def computed_in(dtype: str) -> str:
    """float32 for the 16-bit floats and the quantised dtypes, uint8 for bool, and any other name itself."""
    return DTYPES[dtype].computed_in if dtype in DTYPES else dtype


def raw_dtype(dtype: str) -> str:
    """The integers behind a quantised dtype, and any other name itself."""
    return DTYPES[dtype].raw if dtype in DTYPES else dtype


def loaded_as(dtype: str) -> str:
    return DTYPES[dtype].loaded_as


def dtype_name(storage: np.dtype[Any], quantized: bool) -> str:
    """The dtype of an array, or of a quantised tensor with that array as its data."""
    return QUANTIZED_AS[NAMES[storage]] if quantized else NAMES[storage]
