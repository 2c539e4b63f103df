"""Nodes that run block by block as one launch, and weights that stay compact."""

import os
import random

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._cpu.schedules.chains import cuts, search
from opwright_runtime._host import target
from opwright_runtime._models.passes import PASSES
from tests.support.onnx_builder import build, normal, run_onnx_runtime, save
from tests.support.random_graphs import RandomGraph

GRAPHS = int(os.environ.get("OPWRIGHT_FUZZ_ROUNDS", "200")) // 10
NORM = """s = Pow(c, two); v = ReduceMean<axes=[-1]>(s); e = Add(v, eps)
r = Sqrt(e); n = Div(c, r); y = Mul(n, gain)"""
ROWS = {"x": ("batch", "length", 96)}
HEADS = {"q": ("batch", 4, "length", 24), "k": ("batch", 4, "length", 24), "v": ("batch", 4, "length", 24)}
SPELT_OUT = {
    "LayerNorm": (f"m = ReduceMean<axes=[-1]>(x); c = Sub(x, m); {NORM}", ROWS),
    "RMSNorm": (f"c = Identity(x); {NORM}", ROWS),
    "Softmax": (
        "m = ReduceMax<axes=[-1]>(x); c = Sub(x, m); e = Exp(c); s = ReduceSum(e, last); y = Div(e, s)",
        ROWS,
    ),
    "attention": (
        "t = Transpose<perm=[0,1,3,2]>(k); s = MatMul(q, t); d = Div(s, two); a = Add(d, mask);"
        "p = Softmax(a); y = MatMul(p, v)",
        HEADS | {"mask": ("batch", 1, 1, "length")},
    ),
}
CONSTANTS = {"two": 2.0, "eps": 1e-5, "gain": normal(96), "last": [-1]}


def assert_like_onnx_runtime(model, proto, inputs):
    results = model.run(inputs)
    for name, expected in run_onnx_runtime(proto, inputs).items():
        allowed = 1e-4 * max(1, np.abs(expected).max(initial=0))
        np.testing.assert_allclose(results[name], expected, rtol=0, atol=allowed, strict=True, err_msg=name)


def feed(declared, **sizes):
    return {n: normal(*(sizes.get(a, a) for a in axes), seed=ord(n[0])) for n, axes in declared.items()}


def model_of(name, folder, outputs="y"):
    text, declared = SPELT_OUT[name]
    proto = build(text, declared, outputs, **{n: c for n, c in CONSTANTS.items() if n in text})
    return ow.load(save(proto, folder)), proto, declared


@pytest.mark.parametrize("name", SPELT_OUT)
def test_what_is_spelt_out_is_one_launch_at_any_size(name, tmp_path):
    model, proto, declared = model_of(name, tmp_path)
    for batch, length in [(1, 8), (1, 64), (1, 65), (3, 17), (2, 300), (1, 700)]:
        inputs = feed(declared, batch=batch, length=length)
        assert_like_onnx_runtime(model, proto, inputs)
        assert len(model.profile(inputs)) == 1, (batch, length)


@pytest.mark.parametrize(("name", "outputs"), [("LayerNorm", "y c v"), ("attention", "y p")])
def test_a_tensor_within_a_chain_is_whole_if_it_is_an_output(name, outputs, tmp_path):
    model, proto, declared = model_of(name, tmp_path, outputs)
    assert_like_onnx_runtime(model, proto, feed(declared, batch=2, length=300))


def test_a_product_whose_weights_a_step_before_it_writes_and_a_reversed_view(tmp_path):
    text = "w = Softmax(x); r = Slice(w, last, first, last, last); t = Tanh(r);"
    text += "s = Slice(t, last, first, last, last); p = MatMul(s, w); y = Softmax(p)"
    proto = build(text, {"x": (5, 5)}, "y w", last=[-1], first=[-9])
    assert_like_onnx_runtime(ow.load(save(proto, tmp_path)), proto, {"x": normal(5, 5)})


def test_long_attention_stores_no_scores(tmp_path):
    model, _, declared = model_of("attention", tmp_path)
    [(_, label)] = model._labelled_steps(feed(declared, batch=1, length=2048), None)
    assert label.temporary_bytes + label.scratch_bytes < 4 * 2048 * 2048 * 4 / 8


def test_a_tensor_that_is_read_across_its_rows_is_stored_and_the_profile_says_why(tmp_path):
    text = "s = Softmax(x); t = Transpose(s); p = Mul(s, t); y = ReduceSum<keepdims=0>(p, last)"
    proto, inputs = build(text, {"x": (1400, 1400)}, last=[-1]), {"x": normal(1400, 1400)}
    model = ow.load(save(proto, tmp_path))
    assert_like_onnx_runtime(model, proto, inputs)
    remarks = [remark for _, label in model._labelled_steps(inputs, None) for remark in label.origin.remarks]
    assert any("stored whole: no axis cuts it" in remark for remark in remarks), remarks


@pytest.mark.parametrize("seed", range(GRAPHS))
def test_a_random_graph_in_tiny_blocks(seed, tmp_path, monkeypatch):
    for name, value in {
        "_BLOCK_BYTES": 512,
        "ROWS": 16,
        "_LEAST_BLOCK_CYCLES": 10,
        "WIDEST_TILE": 16,
    }.items():
        monkeypatch.setattr(cuts, name, value)
    monkeypatch.setattr(search, "_WORTH_REREADING_BYTES", 0)
    monkeypatch.setattr(search, "_SMALL_CYCLES", 0)
    graph = RandomGraph(random.Random(f"chains {seed}"))
    print(graph.text)
    path = save(build(graph.text, graph.inputs, graph.outputs, **graph.constants), tmp_path)
    results = ow.load(path).run(graph.inputs)
    for name, plain in ow.load(path, without=PASSES).run(graph.inputs).items():
        np.testing.assert_allclose(results[name], plain, rtol=0, atol=1e-4 * max(1, np.abs(plain).max()))


@pytest.mark.parametrize(
    ("widening", "stored", "bytes_each"),
    [
        ("w = Cast<to=1>(small)", "float16", 2 if target.F16C else 4),
        ("w = DequantizeLinear<axis=1>(small, scales)", "int8", 1),
    ],
)
def test_weights_stay_as_small_as_the_file_has_them(widening, stored, bytes_each, tmp_path):
    small, scales = (normal(200, 160) * 30).astype(stored), np.linspace(0.01, 0.02, 160, dtype=np.float32)
    constants = {"small": small, "bias": normal(160)} | ({"scales": scales} if "scales" in widening else {})
    text = f"{widening}; p = MatMul(x, w); s = Add(p, bias); y = Relu(s)"
    model = ow.load(save(build(text, {"x": ("rows", 200)}, **constants), tmp_path))
    w = small * (scales if "scales" in widening else np.float64(1))
    for rows in (1, 9, 300):
        expected = np.maximum((x := normal(rows, 200)) @ w + constants["bias"], 0)
        np.testing.assert_allclose(model.run({"x": x})["y"], expected, atol=1e-5 * expected.max())
        held = model._last[1].plan.program.relocatable()[1].constants
        assert max(array.nbytes for array, _ in held) == small.size * bytes_each


def test_a_small_batch_is_not_one_block_of_work_for_one_thread(tmp_path):
    weights = {"up": normal(384, 1536) / 20, "down": normal(1536, 384, seed=1) / 40}
    declared = {"x": ("batch", "length", 384)}
    proto = build("h = MatMul(x, up); a = Erf(h); y = MatMul(a, down)", declared, "y", **weights)
    steps = ow.load(save(proto, tmp_path))._labelled_steps(feed(declared, batch=2, length=40), None)
    assert [label.origin.schedule for _, label in steps].count("contraction") == 2
