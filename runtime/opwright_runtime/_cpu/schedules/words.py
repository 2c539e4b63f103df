"""Numbers as the words of a frame."""

import struct
from typing import Any

from ..._ir.computation import Computation
from ..._ir.open_numbers import applied
from ..._ir.sizes import is_open


def float_bits(number: float) -> int:
    return int(struct.unpack("q", struct.pack("d", float(number)))[0])


def scalar_words(computation: Computation) -> list[int]:
    """Integers wrap to 64 bits."""
    return [
        applied(float_bits if scalar.type == "real" else _wrapped, number)
        for scalar, number in zip(computation.stage.scalars, computation.scalars)
    ]


def _wrapped(number: Any) -> Any:
    return number if is_open(number) else (int(number) + 2**63) % 2**64 - 2**63
