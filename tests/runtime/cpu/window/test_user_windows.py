"""A user's own window specs get the window schedule."""

import importlib
import subprocess
import sys

import pytest

from opwright_runtime._ir.views import fresh
from opwright_runtime._plan.planner import Planner
from tests.support.pools import check, image

SPEC = """
op: {name}
doc: A pool.
inputs: {{x: "T[N, C, *S]", w: "T[C, *K]"}}
attrs:
  data_format: {{type: string, default: NCHW, choices: [NCHW, NHWC]}}
  gain: {{type: float, default: 0.5}}
outputs: {{y: "T[N, C, *P]"}}
dtypes: {{cpu: [float32]}}
layout: {{x: data_format, y: data_format}}
window: {{over: S, gives: P, size: K}}
compute: |
  {equation}
reference: |
  first = np.moveaxis(x, -1, 1) if data_format == "NHWC" else x
  wide = np.pad(first, [(0, 0), (0, 0), (1, 1), (1, 1)], constant_values=np.nan)
  v = np.lib.stride_tricks.sliding_window_view(wide, w.shape[1:], (2, 3))[:, :, ::2, ::2]
  y = {reference}
  np.moveaxis(y, 1, -1) if data_format == "NHWC" else y
"""
POOLS = {
    "Norm": (
        "y[n, c, p] = sqrt(sum(x[n, c, s] ** 2 for s in window(p)))",
        "np.sqrt(np.nansum(v ** 2, (4, 5)))",
    ),
    "Spread": (
        "y[n, c, p] = max(x[n, c, s] for s in window(p)) - min(x[n, c, s] for s in window(p))",
        "np.nanmax(v, (4, 5)) - np.nanmin(v, (4, 5))",
    ),
    "Growth": (
        "y[n, c, p] = mean(exp(gain * x[n, c, s]) for s in window(p))",
        "np.nanmean(np.exp(gain * v), (4, 5))",
    ),
    "Swell": (
        "y[n, c, p] = max(x[n, c, s] + w[c, tap(s)] for s in window(p))",
        "np.nanmax(v + w[:, None, None], (4, 5))",
    ),
    "Variance": (
        "mu[n, c, p] = mean(x[n, c, s] for s in window(p))\n"
        "  y[n, c, p] = mean((x[n, c, s] - mu[n, c, p]) ** 2 for s in window(p))",
        "np.nanvar(v, (4, 5))",
    ),
}


@pytest.fixture(scope="module")
def registry(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pools")
    (folder / "specs").mkdir()
    for name, (equation, reference) in POOLS.items():
        text = SPEC.format(name=name, equation=equation, reference=reference)
        (folder / "specs" / f"{name.lower()}.yaml").write_text(text)
    arguments = ["generate", "--specs", "specs", "--out", ".", "--package", "own_pools"]
    subprocess.run([sys.executable, "-m", "opwright_gen", *arguments], cwd=folder, check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield importlib.import_module("own_pools").registry


@pytest.mark.parametrize("data_format", ["NCHW", "NHWC"])
@pytest.mark.parametrize("name", POOLS)
def test_a_pool_of_ones_own(registry, name, data_format):
    inputs = image((2, 19, 11, 37), data_format=data_format), image((19, 3, 3), seed=1)
    attrs = {"strides": 2, "pads": 1, "data_format": data_format}
    check(registry[name], *inputs, **attrs)
    planner = Planner(registry)
    planner.call(name, *(fresh(each.shape, "float32") for each in inputs), **attrs)
    assert {launch.kernel.factory.rpartition("_")[2] for launch in planner.launches} == {"window"}
    assert all(launch.kernel.variant.lanes > 1 for launch in planner.launches)
