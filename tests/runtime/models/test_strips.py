"""Chains that run strip by strip, and random graphs. The cache is made to seem tiny, so small tensors do."""

import os
import random
from types import SimpleNamespace

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._models.passes import PASSES
from opwright_runtime._models.passes.strips import search
from tests.support.onnx_builder import build, normal, run_onnx_runtime, save
from tests.support.random_graphs import RandomGraph

GRAPHS = int(os.environ.get("OPWRIGHT_FUZZ_ROUNDS", "120")) // 10
WEIGHTS = {"w": normal(16, 16, 3, 3) / 12, "w1": normal(16, 16, 1, 1) / 4, "dw": normal(16, 1, 3, 3) / 3}
CHAINS = {
    "overlapping windows": "a = Conv(x, w1); y = Conv<group=16, pads=[1,1,1,1]>(a, dw)",
    "strides and dilations": "a = Conv<group=16, dilations=[2,2], pads=[2,0,1,0]>(x, dw); t = Tanh(a);"
    "p = MaxPool<kernel_shape=[3,3], strides=[2,2], pads=[1,1,1,1]>(t); y = Conv(p, w1)",
    "a transposed window": "a = Conv(x, w1); u = ConvTranspose<group=16, strides=[2,2]>(a, dw);"
    "y = Conv(u, w1)",
    "a residual": "a = Conv(x, w1); t = Tanh(a); b = Conv<pads=[1,1,1,1]>(t, w);"
    "s = Add(b, a); y = Conv(s, w1)",
}


@pytest.fixture(autouse=True)
def eager_strips(monkeypatch):
    monkeypatch.setattr(search, "target", SimpleNamespace(L2_BYTES=96 << 10, L3_BYTES=0))
    monkeypatch.setattr(search, "usable_cores", lambda: 0.5)
    monkeypatch.setattr(search, "_traffic", lambda buffer: 1.0 * buffer.nbytes)


def check(proto, inputs, folder):
    model = ow.load(save(proto, folder))
    results = model.run(inputs)
    for name, expected in run_onnx_runtime(proto, inputs).items():
        allowed = 1e-4 * max(1, np.abs(expected).max())
        np.testing.assert_allclose(results[name], expected, rtol=0, atol=allowed, strict=True, err_msg=name)
    return model


@pytest.mark.parametrize("batch", [1, 2, 7])
@pytest.mark.parametrize("name", CHAINS)
def test_a_chain_runs_as_one(name, batch, tmp_path):
    inputs = {"x": normal(batch, 16, 45 if batch < 7 else 8, 14)}
    model = check(build(CHAINS[name], inputs, **WEIGHTS), inputs, tmp_path)
    assert any(step.kernel == "strips" for step in model.profile(inputs))
    plain = ow.load(tmp_path / "model.onnx", without=["strips"])
    assert not any(step.kernel == "strips" for step in plain.profile(inputs))
    np.testing.assert_allclose(plain.run(inputs)["y"], model.run(inputs)["y"], atol=1e-4)


def test_a_tensor_within_a_chain_is_whole_if_it_is_an_output(tmp_path):
    inputs = {"x": normal(1, 16, 45, 14)}
    check(build(CHAINS["a residual"], inputs, "y a t s", **WEIGHTS), inputs, tmp_path)


@pytest.mark.parametrize("seed", range(GRAPHS))
def test_a_random_graph_agrees_with_onnx_runtime(seed, tmp_path):
    graph = RandomGraph(random.Random(seed))
    print(graph.text)
    proto = build(graph.text, graph.inputs, graph.outputs, **graph.constants)
    results = check(proto, graph.inputs, tmp_path).run(graph.inputs)
    for name, plain in ow.load(tmp_path / "model.onnx", without=PASSES).run(graph.inputs).items():
        np.testing.assert_allclose(results[name], plain, rtol=0, atol=1e-4 * max(1, np.abs(plain).max()))
