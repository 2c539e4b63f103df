"""Backward passes get the schedules of forward ones: tiles, chains and masks, with saved reductions."""

import shutil
import subprocess
import sys

import numpy as np
import pytest

from opwright_runtime._gradients.pullback import WANTED, pullback
from opwright_runtime._gradients.saving import saving_forward
from opwright_runtime._ir.views import fresh
from opwright_runtime._plan.planner import Planner
from tests.support.gradients import gradients, normal
from tests.support.libraries import ROOT, generated, write

EXAMPLE = ROOT / "examples/training"
CUSTOM = ROOT / "benchmarks/custom_specs"
CLAUSES = """
op: Clauses
doc: Attention whose mask is a clause of each reduction.
inputs: {q: "T[H, L, D]", k: "T[H, L, D]", v: "T[H, L, E]"}
outputs: {y: "T[H, L, E]"}
dtypes: {cpu: [float32]}
compute: |
  s[h, i, j] = sum(q[h, i, d] * k[h, j, d] for d in D)
  top[h, i] = max(s[h, i, j] for j in L if j <= i)
  p[h, i, j] = exp(s[h, i, j] - top[h, i])
  y[h, i, e] = sum(p[h, i, j] * v[h, j, e] for j in L if j <= i) / sum(p[h, i, j] for j in L if j <= i)
reference: |
  s = np.where(np.tri(q.shape[1], dtype=bool), q @ k.swapaxes(1, 2), -np.inf)
  ref_softmax(s) @ v
"""
SHIFTED = """
op: Shifted
doc: Each cell times its neighbour on the diagonal.
inputs: {x: "T[N, *S]"}
outputs: {y: "T[N, *S]"}
dtypes: {cpu: [float32]}
compute: y[n, s] = x[n, s] * padded(x[n, s + 1], 2)
reference: x * np.pad(x, [(0, 0), (0, 1), (0, 1)], constant_values=2)[:, 1:, 1:]
"""
TEMPERED = """
op: Tempered
doc: Its maximum does not cancel.
inputs: {x: "T[B, K]"}
outputs: {y: "T[B]"}
dtypes: {cpu: [float32]}
compute: |
  top[b] = max(x[b, k] for k in K)
  y[b] = top[b] + 2 * log(sum(exp(x[b, k] - top[b]) for k in K))
reference: x.max(1) + 2 * np.log(np.exp(x - x.max(1, keepdims=True)).sum(1))
"""


@pytest.fixture(scope="module")
def ops(tmp_path_factory):
    folder = tmp_path_factory.mktemp("backward")
    paths = [
        *(EXAMPLE / "specs").iterdir(),
        *(CUSTOM / n for n in ("attention.yaml", "embedding_bag.yaml", "moe_matmul.yaml", "refs.py")),
    ]
    files = {path.name: path.read_text() for path in paths} | {
        "a.yaml": CLAUSES,
        "b.yaml": TEMPERED,
        "c.yaml": SHIFTED,
    }
    return generated(write(folder / "specs", files), folder, "backward_ops").registry


def _inputs(shapes):
    return [
        each if isinstance(each, np.ndarray) else np.float32(normal(*each, seed=n) / 2)
        for n, each in enumerate(shapes)
    ]


def _with_saved(op, inputs, seed, **attrs):
    forward = saving_forward(op)
    if forward is None:  # it has no reduction that its backward pass reads
        return gradients(op, inputs, [seed], **attrs)
    y, *saved = forward(*inputs, **attrs)
    wanted = [n for n, each in enumerate(inputs) if each.dtype.kind == "f"]
    inputs = [*inputs, *[None] * (len(op.signature.inputs) - len(inputs))]
    saved = [each if each.size else None for each in saved]
    return pullback(op, forward.signature.saved)(*inputs, y, seed, *saved, **attrs, **{WANTED: wanted})


def _launches(op, shapes, **attrs):
    planner, views = Planner(op.registry), [fresh(shape, "float32") for shape in shapes]
    views += [None] * (len(op.signature.inputs) - len(views))
    y = op.plan(Planner(op.registry), views, attrs)
    pullback(op).plan(planner, [*views, y, fresh(y.shape, "float32")], {**attrs, WANTED: range(len(shapes))})
    return planner.launches


GROUPED = [(2, 4, 300, 24), (2, 2, 333, 24), (2, 2, 333, 17)]
CALLS = {
    "causal": ("Attention", GROUPED, {"causal": True}),
    "no mask": ("Attention", GROUPED, {}),
    "a window, slopes and a cap": (
        "Attention",
        [*GROUPED, (4,)],
        {"causal": True, "window": 70, "softcap": 3.0},
    ),
    "one axis for queries and keys": ("Attend", [(1, 401, 3, 16)] * 3, {}),
    "clauses": ("Clauses", [(2, 401, 16)] * 3, {}),
    "a loss": ("TokenLoss", [(200, 24), (9001, 24), np.arange(200) * 7], {}),
    "products": ("GatedMlp", [(50, 24), (70, 24), (70, 24), (24, 70)], {}),
    "long sums for the weights": ("GatedMlp", [(301, 200), (210, 200), (210, 200), (200, 210)], {}),
    "experts, one idle and one with a row": (
        "MoeMatmul",
        [(70, 45), (5, 37, 45), np.r_[3, np.arange(69) % 3]],
        {},
    ),
    "a shift on a group": ("Shifted", [(2, 5, 4)], {}),
    "a maximum that counts": ("Tempered", [(3, 5)], {}),
}


@pytest.mark.parametrize("saves", [False, True])
@pytest.mark.parametrize(("name", "shapes", "attrs"), CALLS.values(), ids=CALLS)
def test_gradients_match_differences_of_the_reference(ops, name, shapes, attrs, saves):
    op, inputs, rng = ops[name], _inputs(shapes), np.random.default_rng(0)
    seed = np.float32(normal(*op(*inputs, **attrs).shape))
    found = _with_saved(op, inputs, seed, **attrs) if saves else gradients(op, inputs, [seed], **attrs)
    for number, gradient in enumerate(found):
        direction, sides = rng.normal(size=gradient.shape), []
        for step in (1e-6, -1e-6):
            moved = [each if each.dtype.kind != "f" else np.float64(each) for each in inputs]
            moved[number] += step * direction
            sides.append(np.sum(seed * op._reference([*moved, None][: len(op.signature.inputs)], attrs)))
        scale = np.linalg.norm(gradient * direction)
        assert np.sum(gradient * direction) == pytest.approx((sides[0] - sides[1]) / 2e-6, abs=1e-3 * scale)


@pytest.mark.parametrize(
    ("name", "shapes", "attrs"),
    [
        ("Attention", [(1, 8, 4096, 64), (1, 2, 4096, 64), (1, 2, 4096, 64)], {"causal": True}),
        ("Attention", [(1, 1, 4096, 64)] * 3, {}),
        ("Attend", [(1, 4096, 8, 64)] * 3, {}),
        ("Clauses", [(2, 4096, 64)] * 3, {}),
    ],
)
def test_attention_stores_no_scores(ops, name, shapes, attrs):
    launches = _launches(ops[name], shapes, **attrs)
    assert max(buffer.nbytes for launch in launches for buffer in launch.buffers) < 4096 * 4096 * 4


def test_products_stay_products(ops):
    launches = _launches(ops["GatedMlp"], [(256, 512), (1408, 512), (1408, 512), (512, 1408)])
    steps = [step for launch in launches for step in launch.steps or [launch]]
    assert len({step.origin.stages for step in steps if step.origin.schedule == "contraction"}) == 8


def test_a_key_that_the_mask_discards_may_be_nan(ops):
    q, k, v = _inputs([(1, 1, 200, 8), (1, 1, 260, 8), (1, 1, 260, 8)])
    wanted = gradients(ops["Attention"], [q, k, v], [q], causal=True, window=9)
    k[:, :, :40] = np.nan
    for ours, other in zip(gradients(ops["Attention"], [q, k, v], [q], causal=True, window=9), wanted):
        np.testing.assert_allclose(ours, other, atol=1e-6)
    k[:, :, 100] = np.nan
    assert np.isnan(gradients(ops["Attention"], [q, k, v], [q], causal=True, window=9)[0][0, 0, 40:49]).all()


def test_bags_that_share_rows(ops):
    rng = np.random.default_rng(0)
    ids, offsets = rng.integers(0, 5, 40_000), np.r_[0, np.sort(rng.integers(0, 40_000, 999)), 40_000]
    seed, wanted = np.float32(rng.integers(-3, 4, (1000, 40))), np.zeros((5, 40))
    np.add.at(wanted, ids, seed.repeat(np.diff(offsets), 0))
    [found] = gradients(ops["EmbeddingBag"], [np.zeros((5, 40), np.float32), ids, offsets], [seed])
    np.testing.assert_array_equal(found, wanted)


@pytest.mark.slow
def test_the_example_follows_plain_pytorch(tmp_path):
    pytest.importorskip("torch", reason="needs PyTorch")
    folder = shutil.copytree(EXAMPLE, tmp_path / "training")
    generate = ["-m", "opwright_gen", "generate", "--specs", "specs", "--out", ".", "--package", "llama"]
    subprocess.run([sys.executable, *generate], cwd=folder, check=True)
    *lines, times = subprocess.check_output([sys.executable, "train.py"], cwd=folder, text=True).splitlines()
    ours, theirs = ([float(line.split()[word].strip(",")) for line in lines] for word in (3, -1))
    assert ours == pytest.approx(theirs, rel=1e-2)
    assert ours[-1] < 0.7 * ours[0]
    assert times.startswith("a step takes")
