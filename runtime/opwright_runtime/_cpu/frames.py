"""Numbers as the words of a frame."""

import struct
from collections.abc import Iterable


def float_bits(number: float) -> int:
    return int(struct.unpack("q", struct.pack("d", number))[0])


def scalar_words(scalars: Iterable[float], are_real: Iterable[bool]) -> list[int]:
    """Integers wrap to 64 bits."""
    return [
        float_bits(number) if is_real else (int(number) + 2**63) % 2**64 - 2**63
        for number, is_real in zip(scalars, are_real)
    ]
