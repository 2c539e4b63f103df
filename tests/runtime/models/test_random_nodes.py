"""ONNX's random ops."""

import pickle

import numpy as np
import onnx
import pytest

import opwright as ow

X = np.zeros(100_000, np.float32)


def loaded(nodes):
    text = (
        f'<ir_version: 10, opset_import: ["": 21]> g (float[n] x) => (float[n] a, float[n] b) {{ {nodes} }}'
    )
    return ow.load(onnx.parser.parse_model(text).SerializeToString())


def test_each_node_and_each_run_draw_anew():
    model = loaded("a = RandomNormalLike(x) b = RandomNormalLike(x)")
    assert list(model.inputs) == ["x"]
    runs = [each.run(X) for each in (model, model, model, pickle.loads(pickle.dumps(model)))]
    correlations = np.corrcoef([values for run in runs for values in run.values()])
    np.testing.assert_allclose(correlations, np.eye(8), atol=0.03)


def test_a_seed_repeats_a_run():
    model = loaded("a = RandomUniformLike<seed = 1.5>(x) b = RandomUniformLike(x)")
    first, second, third = (model.run({"x": X, "#seed": seed}) for seed in (3, 3, 4))
    assert np.array_equal(first["a"], third["a"]) and np.array_equal(first["b"], second["b"])
    assert not np.array_equal(first["b"], third["b"])


def test_the_distributions():
    nodes = (
        "a = RandomNormal<shape = [100000], mean = 3.0, scale = 2.0>() b = RandomUniformLike<low = -4.0>(x)"
    )
    normal, even = loaded(nodes).run({"x": X, "#seed": 0}).values()
    np.testing.assert_allclose(
        np.quantile(normal, [0.02275, 0.15866, 0.5, 0.97725]), [-1, 1, 3, 7], atol=0.06
    )
    np.testing.assert_allclose(np.quantile(even, [0, 0.2, 0.5, 1]), [-4, -3, -1.5, 1], atol=0.03)


@pytest.mark.parametrize("seed", ["", "<seed = 2.0>"])
@pytest.mark.parametrize("turns", [2, 60], ids=["unrolled", "native"])
def test_each_turn_of_nested_loops_draws_anew(seed, turns):
    text = f"""<ir_version: 10, opset_import: ["": 21]> g (float[9] x) => (float[{turns}, 2, 9] y)
        <int64 turns = {{{turns}}}, int64 two = {{2}}> {{
        y = Loop<body = outer (int64 i, bool c) => (bool d, float[2, 9] both) {{ d = Identity(c)
          both = Loop<body = inner (int64 j, bool e) => (bool f, float[9] w) {{
            f = Identity(e) w = RandomNormalLike{seed}(x) }}>(two, "") }}>(turns, "") }}"""
    model = ow.load(onnx.parser.parse_model(text).SerializeToString())
    first, second = (model.run(X[:9])["y"].reshape(-1, 9) for _ in range(2))
    assert len(np.unique(first, axis=0)) == 2 * turns
    assert np.array_equal(first, second) == bool(seed)
