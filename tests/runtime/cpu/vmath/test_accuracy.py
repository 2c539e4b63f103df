"""The error of the vector maths: float32 against float64, and float64 against mpmath."""

import math
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from mpmath import mp

from opwright_runtime._host import target
from tests.support.vmath import any_floats, apply, assert_same_bits, special_values, ulps

LIMIT = 4
FLOATS = ["float32", "float64"]
SAMPLES = {"float32": 20_000, "float64": 150}
DENSITIES = [1, pytest.param(100, marks=pytest.mark.slow)]

IN_FLOAT64 = {
    "exp": np.exp,
    "expm1": np.expm1,
    "log": np.log,
    "log1p": np.log1p,
    "tanh": np.tanh,
    "sigmoid": lambda x: np.exp(np.minimum(x, 0)) / (1 + np.exp(-np.abs(x))),
    "erf": np.vectorize(math.erf),
    "erfc": np.vectorize(math.erfc),
    "sin": np.sin,
    "cos": np.cos,
    "atan": np.arctan,
    "asin": np.arcsin,
    "acos": np.arccos,
    "power": np.power,
    "atan2": np.arctan2,
}
UNARY = [name for name in IN_FLOAT64 if name not in ("power", "atan2")]


def truth(name, *arrays):
    """The rounded result, and its relative distance from the true one."""
    with np.errstate(all="ignore"):
        wide = IN_FLOAT64[name](*(array.astype(np.float64) for array in arrays))
        rounded = wide.astype(arrays[0].dtype)
        rest = wide / rounded - 1
    ordinary = np.isfinite([rounded, *arrays]).all(axis=0) & (rounded != 0)
    if rounded.dtype == np.float64:
        with mp.workprec(100):
            for i in np.flatnonzero(ordinary):
                # Far out, these are flat, and mpmath is slow.
                flat = name in ("expm1", "tanh", "sigmoid", "erf", "erfc") and abs(arrays[0][i]) > 1000
                exact = mp.mpf(rounded[i]) if flat else getattr(mp, name)(*(mp.mpf(a[i]) for a in arrays))
                rest[i] = exact.real / mp.mpf(rounded[i]) - 1
    return rounded, np.where(ordinary, rest, 0)


def assert_accurate(name, *arrays, limit=LIMIT):
    errors = ulps(apply(name, *arrays), *truth(name, *arrays))
    worst = errors.argmax()
    assert errors[worst] <= limit, f"{name}{tuple(a[worst] for a in arrays)} is {errors[worst]:.2f} ULP off"
    return errors[worst]


def arguments(dtype, count):
    rng, limits = np.random.default_rng(0), np.finfo(dtype)
    underflow = -np.log(limits.smallest_subnormal) + 2
    spans = [rng.uniform(-reach, reach, count) for reach in (0.6, 2, 6, underflow**0.5, underflow, 2e5)]
    edges = [np.log(limits.max), np.log(limits.smallest_normal), -underflow + 2, 1, -1]
    near = [
        edge + rng.normal(size=count // 4) * 2.0 ** rng.uniform(-limits.nmant, 0, count // 4)
        for edge in edges
    ]
    turns = np.round(2.0 ** rng.uniform(0, 42, count)) * (np.pi / 2)
    subnormal = limits.smallest_normal * 2.0 ** rng.uniform(-limits.nmant, 0, count // 4)
    parts = [*spans, *near, turns, subnormal, any_floats(rng, dtype, count), special_values(dtype)]
    return np.concatenate(parts, dtype=dtype)


@pytest.mark.parametrize("density", DENSITIES)
@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("name", UNARY)
def test_error_over_the_whole_range(name, dtype, density):
    assert_accurate(name, arguments(dtype, SAMPLES[dtype] * density))


@pytest.mark.parametrize("dtype", FLOATS)
def test_atan2_in_every_quadrant_and_at_its_special_values(dtype):
    rng, special = np.random.default_rng(0), special_values(dtype)
    values = arguments(dtype, SAMPLES[dtype])
    assert_accurate("atan2", values, rng.permutation(values))
    assert_accurate("atan2", *rng.normal(size=(2, 4 * SAMPLES[dtype])).astype(dtype))
    a, b = (grid.ravel() for grid in np.meshgrid(special, special))
    np.testing.assert_allclose(found := apply("atan2", a, b), wanted := np.arctan2(a, b), 3e-7, 1e-44)
    assert (np.signbit(found) == np.signbit(wanted))[~np.isnan(wanted)].all()


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("name", UNARY)
def test_zeros_infinities_and_nan_are_exact(name, dtype):
    x = np.array([0, -0.0, np.inf, -np.inf, np.nan, -np.nan], dtype)
    assert_same_bits(apply(name, x), truth(name, x)[0])


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("name", UNARY)
def test_nan_stays_whatever_its_payload(name, dtype):
    kind = f"u{np.dtype(dtype).itemsize}"
    x = (np.array(np.nan, dtype).view(kind) | np.arange(4096, dtype=kind)).view(dtype)
    assert np.isnan(apply(name, np.concatenate([x, -x]))).all()


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("name", ["exp", "log"])
def test_one_lane_gives_the_same_bits_as_whole_registers(name, dtype):
    x = arguments(dtype, 20_000)
    assert_same_bits(apply(name, x, lanes=1), apply(name, x, lanes=32))


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("name", ["tanh", "sigmoid", "erf", "sin", "cos"])
def test_bounded_functions_stay_within_their_bounds(name, dtype):
    assert np.abs(apply(name, np.linspace(-45, 45, 400_001, dtype=dtype))).max() <= 1


def test_normal_cdf_loses_little_more_than_rounding_the_square_does():
    x = np.linspace(-12.8, 8, 200_001, dtype="float32")
    wide = x.astype(np.float64)
    error = np.abs(apply("normal_cdf", x) / (IN_FLOAT64["erfc"](-wide / math.sqrt(2)) / 2) - 1)
    assert (error <= 1e-6 + 6e-8 * wide**2).all()


@pytest.mark.parametrize("dtype", FLOATS)
def test_limits_of_normal_cdf(dtype):
    x = np.array([-np.inf, -40, 0, 40, np.inf, np.nan], dtype)
    assert_same_bits(apply("normal_cdf", x), np.array([0, 0, 0.5, 1, 1, np.nan], dtype))


@pytest.mark.parametrize("density", DENSITIES)
@pytest.mark.parametrize("dtype", FLOATS)
def test_error_of_power(dtype, density):
    rng, count = np.random.default_rng(1), SAMPLES[dtype] * density
    near_one = 1 + rng.normal(size=count) * 2.0 ** rng.uniform(-20, -3, count)
    x = np.concatenate(
        [np.abs(any_floats(rng, dtype, count)), rng.uniform(0, 4, 2 * count), near_one], dtype=dtype
    )
    reach = -1.05 * np.log(np.finfo(dtype).smallest_subnormal)
    y = (rng.uniform(-reach, reach, len(x)) / np.log(np.where(x == 1, 2, x))).astype(dtype)
    assert_accurate("power", x, y, limit=2)
    assert_accurate("power", -x, np.round(y), limit=2)


@pytest.mark.parametrize("dtype", FLOATS)
def test_special_cases_of_power(dtype):
    x, y = (grid.ravel() for grid in np.meshgrid(*[special_values(dtype)] * 2))
    # NumPy takes a root for the exponent 0.5 in some of its loops, and C's rule differs at -0 and -inf.
    expected = np.where(y == 0.5, truth("power", x, np.nextafter(y, 1))[0], truth("power", x, y)[0])
    special = ~np.isfinite(expected) | (expected == 0)
    assert_same_bits(apply("power", x, y)[special], expected[special])
    assert_accurate("power", x[~special], y[~special], limit=2)


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("exponent", [2, 3, 0.5, -0.5, -1, 1])
def test_one_exponent_in_every_lane(dtype, exponent):
    x = any_floats(np.random.default_rng(2), dtype, 2048)
    x = np.resize(np.concatenate([special_values(dtype), np.abs(x[:500]), np.cbrt(x)]), 2048)
    y, ordinary = np.full_like(x, exponent), np.isfinite(x) & (x != 0)
    alone = np.array([apply("power", np.array([value]), y[:1])[0] for value in x[~ordinary]])
    assert_same_bits(apply("power", x, y)[~ordinary], alone)
    assert_accurate("power", np.resize(x[ordinary], 2048), y, limit=2)


@pytest.mark.parametrize("dtype", FLOATS)
def test_powers_that_a_float_can_hold_are_exact(dtype):
    largest = 2 ** (np.finfo(dtype).nmant + 1)
    cases = [(x, y, x**y) for y in range(54) for x in range(-300, 300) if abs(x**y) <= largest]
    cases += [(x * x, 0.5, x) for x in range(2000)] + [(2, -y, 2.0**-y) for y in range(149)]
    x, y, expected = np.array(cases, dtype).T
    np.testing.assert_array_equal(apply("power", x, y), expected)


@pytest.mark.slow
@pytest.mark.skipif(not target.X86, reason="the generic target of other processors has FMA")
def test_a_processor_without_fma_is_as_accurate():
    command = [sys.executable, "-m", "pytest", "-q", "-m", "not slow", str(Path(__file__).parent)]
    subprocess.run(
        command, env={**os.environ, "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}, check=True
    )


@pytest.mark.slow
def test_the_coefficients_are_those_that_the_script_fits():
    script = Path(__file__).parents[4] / "tools/fit_coefficients.py"
    subprocess.run([sys.executable, script, "--check"], check=True)
