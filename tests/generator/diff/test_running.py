"""What `opwright diff` says of rounding, of witnesses and of cost."""

import json
import re

import numpy as np
import pytest

import opwright as ow
from opwright_gen._diff.shrinking import shrunk
from opwright_runtime._testing.calls import SampleCall
from tests.generator.diff.test_diff import changes, diff
from tests.support.libraries import LEAKY, edited

PRODUCT = """\
op: Product
doc: Multiply matrices.
inputs: {a: "T[M, K]", b: "T[K, N]"}
outputs: {y: "T[M, N]"}
dtypes: {cpu: [float32]}
compute: y[m, n] = sum(a[m, k] * b[k, n] for k in K)
reference: a @ b
"""
UNTILED = edited(PRODUCT, "b[k, n] for", "b[k, n] + 0 * a[m, 0] * b[0, n] for")
TERMS = "|\n  p[m, n, k] = a[m, k] * b[k, n]\n  y[m, n] = sum(p[m, n, K - 1 - k]"
STORED = edited(PRODUCT, "y[m, n] = sum(a[m, k] * b[k, n]", TERMS)


@pytest.fixture
def few_cases(monkeypatch):
    """Each further shape may compile a kernel."""
    monkeypatch.setattr("opwright_gen._diff.witnesses._MOST_CASES", 2)


def test_rounding_is_within_the_tolerance(few_cases):
    [change] = changes(LEAKY, edited(LEAKY, "y = x if", "y = x / 7 * 7 if"), "--run")
    assert "witness" not in change
    assert 0 < float(re.fullmatch(r"within the op's tolerance .* at most (.*)", change["note"])[1]) < 1e-6


def test_the_specs_own_tolerance_counts(few_cases):
    rough = edited(LEAKY, "y = x if", "y = x * 1.001 if")
    assert changes(LEAKY, rough, "--run")[0]["witness"]["call"] == "leaky_relu(x=1.0)"
    stated = rough + "tolerance: {relative: 0.01, reason: It is rough.}\n"
    assert changes(LEAKY, stated, "--run")[0]["note"].startswith("within the op's tolerance")


def test_a_witness_is_small_and_its_lines_are_short(few_cases):
    output = diff(PRODUCT, edited(PRODUCT, "a @ b", "a @ np.abs(b)"), "--run").stdout
    call = re.search(r"product\(a=\[\[1.0\]\], b=\[\[(-\d).0\]\]\) gave (\S+), and now gives (\S+)", output)
    assert call, output
    assert float(call[1]) == float(call[2]) == -float(call[3])
    assert max(map(len, output.splitlines())) <= 120


def test_shrinking_keeps_only_what_matters():
    x = np.random.default_rng(0).uniform(-4, 4, (3, 5, 40)).astype(np.float32)
    call = SampleCall((x, x[0, 0], None), {"axis": -1, "epsilon": 0.3217})

    def keeps(other):
        x = other.inputs[0]
        return x.ndim and x.shape[-1] >= 3 and x.min() < 0 and 0.2 < other.attrs.get("epsilon", 0) < 0.5

    small = shrunk(ow.registry["LayerNorm"].signature, call, keeps)
    assert (small.inputs[0].shape, small.inputs[1:], small.attrs) == ((3,), (None, None), {"epsilon": 0.3})
    assert np.count_nonzero(small.inputs[0]) == 1


@pytest.mark.parametrize(
    ("new", "message"),
    [
        (UNTILED, "much slower: `contraction` over [M, N, K] -> `nest` over [M, N, K]"),
        (STORED, "much larger: temporaries none -> `p[M, N, K]`"),
    ],
    ids=["slower", "larger"],
)
def test_a_costlier_schedule_shows_with_nothing_run(new, message):
    assert ("costlier", message) in [(c["kind"], c["message"]) for c in changes(PRODUCT, new)]
    assert f"costlier    Product: {message}" in diff(PRODUCT, new).stdout
    assert f"| **costlier** | `Product` | {message[:11]}" in diff(PRODUCT, new, "--format", "markdown").stdout
    assert json.loads(diff(new, PRODUCT, "--format", "json").stdout)["counts"]["costlier"] == 0
    assert [diff(PRODUCT, new, *more).exit_code for more in ([], ["--fail-on", "costlier"])] == [0, 1]


def test_the_same_schedule_is_not_costlier():
    assert [c["kind"] for c in changes(PRODUCT, edited(PRODUCT, "= sum", "= 2 * sum"))] == ["results"]


def test_run_sees_the_cost_of_a_plan(few_cases):
    copying = edited(LEAKY, "compute:", "plan: x = LeakyRelu2(LeakyRelu2(x))\ncompute:")
    inner = edited(LEAKY.partition("examples")[0], "op: LeakyRelu\naliases: [LeakyReLU]", "op: LeakyRelu2")
    found = changes({"a.yaml": LEAKY, "b.yaml": inner}, {"a.yaml": copying, "b.yaml": inner}, "--run")
    [cost] = [change for change in found if change["kind"] == "costlier"]
    assert "larger at its examples' shapes" in cost["message"]
    sizes = re.search(r"temporaries ([\d,]+) -> ([\d,]+) bytes; took", cost["note"]).groups()
    before, after = (int(size.replace(",", "")) for size in sizes)
    assert before < 1000 and after >= 400_000
