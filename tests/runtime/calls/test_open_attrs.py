"""A new value of an attr that only feeds arithmetic needs no new plan."""

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._calls.op import Op
from tests.support.libraries import generated, write

STEP = """\
op: Descend
doc: A step of gradient descent, with a warm-up and Adam's correction.
inputs: {w: T, g: T}
attrs:
  rate: {type: float, default: 0.001, min: 0}
  beta: {type: float, default: 0.9}
  step: {type: int, default: 1}
outputs: {y: T}
dtypes: {cpu: [float32]}
plan: |
  corrected = rate * min(step / 50, 1) / sqrt(1 - beta ** step)
compute: y = w - corrected * g - rate * beta ** step * w if beta != 0.5 else w
reference: >-
  w - rate * min(step / 50, 1) / np.sqrt(1 - beta ** step) * g - rate * beta ** step * w if beta != 0.5 else w
"""
W, G = np.random.default_rng(0).standard_normal((2, 3, 40), np.float32)


@pytest.fixture(scope="module")
def descend(tmp_path_factory):
    folder = tmp_path_factory.mktemp("open_attrs")
    return generated(write(folder / "specs", {"descend.yaml": STEP}), folder / "out", "descents").descend


@pytest.fixture
def plans(monkeypatch):
    made, plan = [], Op.plan
    monkeypatch.setattr(Op, "plan", lambda op, *given: made.append(op) or plan(op, *given))
    return made


def test_a_training_loop_plans_only_where_a_condition_changes(descend, plans):
    for step in range(1, 1500):
        rate, out = 0.5 / step, np.empty_like(W)
        expected = W - rate * min(step / 50, 1) / np.sqrt(1 - 0.9**step) * G - rate * 0.9**step * W
        np.testing.assert_allclose(descend(W, G, rate=rate, step=step), expected, atol=1e-6)
        np.testing.assert_allclose(descend(W, G, rate=rate, step=step, out=out), expected, atol=1e-6)
    assert len(plans) <= 3


def test_a_value_that_changes_the_plan_or_is_refused_is_noticed(descend):
    for beta in (0.1, 0.2, 0.3):
        assert not np.array_equal(descend(W, G, rate=1.0, beta=beta), W)
    assert np.array_equal(descend(W, G, rate=1.0, beta=0.5), W)
    for attrs, message in [
        ({"rate": -1.0}, "rate is -1.0"),
        ({"beta": 1.0}, "division by zero"),
        ({"beta": 2.0}, "domain"),
        ({"step": 2**70}, "64 bits"),
    ]:
        with pytest.raises(ow.Error, match=message):
            descend(W, G, **attrs)


def test_earlier_values_keep_their_results():
    x = np.float32([-1, 2, -4])
    for slope in [0.5, 0.25, 0.0, -0.0, 3.0, 0.25, 0.5, -0.0]:
        expected = np.where(x > 0, x, np.float32(slope) * x)
        assert ow.leaky_relu(x, negative_slope=slope).tobytes() == expected.tobytes()


def test_an_attr_that_decides_a_shape_gets_its_own_plan():
    x = np.arange(24, dtype=np.float32).reshape(2, 3, 4)
    for axis in (0, 1, 2, -1, 0):
        np.testing.assert_array_equal(ow.stack([x, x], axis=axis), np.stack([x, x], axis), strict=True)
