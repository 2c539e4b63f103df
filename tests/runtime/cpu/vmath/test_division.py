"""Quotients, remainders and integer powers, which are exact."""

import numpy as np
import pytest

from tests.support.vmath import any_floats, apply, assert_same_bits, special_values

INTEGERS = [
    *("int8", "int32", "int64", "uint32"),
    *(pytest.param(dtype, marks=pytest.mark.slow) for dtype in ("int16", "uint8", "uint16", "uint64")),
]


def truncated(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


ON_INTEGERS = {
    "div": lambda a, b: truncated(a, b) if b else 0,
    "fmod": lambda a, b: a - truncated(a, b) * b if b else 0,
    "floor_divide": lambda a, b: a // b if b else 0,
    "remainder": lambda a, b: a % b if b else 0,
    "power": lambda a, b: pow(a, abs(b), 2**64) if b >= 0 or abs(a) == 1 else 0,
}


def every_pair(values):
    return [grid.ravel() for grid in np.meshgrid(values, values)]


@pytest.mark.parametrize("dtype", INTEGERS)
@pytest.mark.parametrize("name", ON_INTEGERS)
def test_integers_wrap_and_never_trap(name, dtype):
    rng, limits = np.random.default_rng(0), np.iinfo(dtype)
    edges = [
        n for n in (limits.min, limits.min + 1, *range(-3, 8), limits.max - 1, limits.max) if n >= limits.min
    ]
    spread = rng.integers(limits.min, limits.max, 40, dtype) >> rng.integers(0, limits.bits, 40, dtype)
    a, b = every_pair(np.concatenate([np.array(edges, dtype), spread]))
    exact = [ON_INTEGERS[name](*pair) % 2**64 for pair in zip(a.tolist(), b.tolist())]
    np.testing.assert_array_equal(apply(name, a, b), np.array(exact, np.uint64).astype(dtype))


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("name", ["div", "fmod", "floor_divide", "remainder"])
def test_floats_equal_numpy(name, dtype):
    rng = np.random.default_rng(0)
    ordinary = [rng.normal(size=80) * 10, np.arange(-20, 20) * 0.1, 2.0 ** rng.uniform(20, 55, 40)]
    a, b = every_pair(
        np.concatenate([*ordinary, any_floats(rng, dtype, 40), special_values(dtype)], dtype=dtype)
    )
    with np.errstate(all="ignore"):
        expected = (np.divide if name == "div" else getattr(np, name))(a, b)
    assert_same_bits(apply(name, a, b), expected)
