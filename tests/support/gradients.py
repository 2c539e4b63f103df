"""A library of ops to differentiate, and a check of gradients against finite differences of references."""

import sys
from pathlib import Path

import numpy as np
import pytest

from opwright_runtime._gradients.pullback import WANTED, pullback
from tests.support.libraries import generated

SPECS = Path(__file__).parents[1] / "generator/gradients/specs"
_STEP = 1e-6


@pytest.fixture(scope="session")
def trainable(tmp_path_factory):
    return sys.modules.get("trainable") or generated(SPECS, tmp_path_factory.mktemp("gradients"), "trainable")


def normal(*shape, seed=0):
    return np.random.default_rng([seed, *shape]).normal(size=shape)


def members(values):
    return [member for value in values for member in (value if _is_several(value) else [value])]


def _is_several(value):
    return isinstance(value, list | tuple) and len(value) > 0 and isinstance(value[0], np.ndarray)


def _is_float(value):
    return isinstance(value, np.ndarray) and value.dtype.kind == "f"


def _by_output(op, result):
    outputs = op.signature.outputs
    return list(result) if len(outputs) > 1 else [list(result) if outputs[0].is_list else result]


def gradients(op, inputs, seeds, **attrs):
    """Those of the float inputs, given one for each output."""
    inputs = [*inputs, *[None] * (len(op.signature.inputs) - len(inputs))]
    wanted = [number for number, value in enumerate(members(inputs)) if _is_float(value)]
    return pullback(op)(*inputs, *_by_output(op, op(*inputs, **attrs)), *seeds, **attrs, **{WANTED: wanted})


def assert_gradients_match_differences(op, *inputs, **attrs):
    """Moves each float64 input along a random direction, in place and then back."""
    rng = np.random.default_rng(0)

    def seed_for(value):
        if _is_several(value):
            return list(map(seed_for, value))
        return np.asarray(rng.normal(size=value.shape) * _is_float(value), value.dtype)

    seeds = list(map(seed_for, _by_output(op, op(*inputs, **attrs))))

    def weighted():
        results = members(_by_output(op, op.reference(*inputs, **attrs)))
        return sum(np.sum(seed * result) for seed, result in zip(members(seeds), results, strict=True))

    floats = list(filter(_is_float, members(inputs)))
    for value, gradient in zip(floats, gradients(op, inputs, seeds, **attrs), strict=True):
        assert (gradient.shape, gradient.dtype) == (value.shape, value.dtype)
        direction, start, sides = rng.normal(size=value.shape), value.copy(), []
        for step in (_STEP, -_STEP):
            value[...] = start + step * direction
            sides.append(weighted())
        value[...] = start
        slope = (sides[0] - sides[1]) / (2 * _STEP)
        assert np.sum(gradient * direction) == pytest.approx(slope, rel=1e-5, abs=1e-6)
