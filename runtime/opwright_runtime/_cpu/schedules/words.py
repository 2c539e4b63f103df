"""Numbers as the words of a frame."""

import struct

from ..._ir.computation import Computation


def float_bits(number: float) -> int:
    return int(struct.unpack("q", struct.pack("d", number))[0])


def scalar_words(computation: Computation) -> list[int]:
    """Integers wrap to 64 bits."""
    return [
        float_bits(number) if scalar.type == "real" else (int(number) + 2**63) % 2**64 - 2**63
        for scalar, number in zip(computation.stage.scalars, computation.scalars)
    ]
