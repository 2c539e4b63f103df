"""The stages of a fast Fourier transform."""

import numpy as np

from ..._dtypes import Array

__all__ = ["prime_factors", "rotations"]


def prime_factors(number: int) -> list[int]:
    """In rising order; `[1]` where there are none."""
    factors, rest, trial = [], int(number), 2
    while trial * trial <= rest:
        if rest % trial:
            trial += 1
        else:
            factors.append(trial)
            rest //= trial
    return [*factors, max(rest, 1)]


def rotations(count: int, is_clockwise: bool) -> Array:
    """The 2 x 2 matrices that turn by each multiple of 1 / `count` of a circle. Quarter turns are exact."""
    count = int(count)
    quarters, rest = np.divmod(4 * np.arange(count), max(count, 1))
    roots = np.array([1, 1j, -1, -1j])[quarters] * np.exp(0.5j * np.pi * rest / max(count, 1))
    sines = -roots.imag if is_clockwise else roots.imag
    return np.stack([roots.real, -sines, sines, roots.real], -1).reshape(count, 2, 2)
