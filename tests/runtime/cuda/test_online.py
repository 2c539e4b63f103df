"""A product, a softmax and a product run as one kernel, whatever the formulas between them."""

from contextlib import contextmanager
from unittest import mock

import numpy as np
import pytest

from opwright_runtime._cuda.frames.launch import A100
from opwright_runtime._cuda.frames.records import GridOnline
from opwright_runtime._cuda.run import driver
from opwright_runtime._cuda.schedules import online, tilings
from opwright_runtime._dtypes import STORAGE
from tests.support import cuda
from tests.support.cuda_compiling import compiled, recipes
from tests.support.libraries import ROOT, generated
from tests.support.tiled import normal

ENGINES = {"fma": "float32", "mma": "float16", "wgmma": "bfloat16"}
TILINGS = [(engine, tiling) for engine, listed in online.BY_ENGINE.items() for tiling in listed]
EACH_TILING = pytest.mark.parametrize(
    ("engine", "tiling"), TILINGS, ids=[f"{engine}-{each.rows}x{each.keys}" for engine, each in TILINGS]
)


@pytest.fixture(scope="module")
def ops(tmp_path_factory):
    return generated(
        ROOT / "tests/data/online_specs", tmp_path_factory.mktemp("online"), "online_ops"
    ).registry


@contextmanager
def planned_for(device, engine, tiling=None):
    if device is cuda.Gpu and engine == "wgmma" and driver.gpu(0).target.capability != (9, 0):
        pytest.skip("this card has no warpgroup products")
    chosen = (
        online.choose if tiling is None else lambda _, fitting: tiling if tiling in fitting else fitting[-1]
    )
    with (
        cuda.recorded(A100 if engine == "mma" else cuda.H100) as launches,
        mock.patch.object(tilings, "engine_for", lambda dtype: "fma" if dtype == "float32" else engine),
        mock.patch.object(online, "choose", chosen),
    ):
        yield launches


def fused(launches):
    return [each.arguments[0] for each in launches if isinstance(each.arguments[0], GridOnline)]


def arrays(dtype, *shapes):
    return [
        normal(*shape, seed=seed, deviation=0.8).astype(STORAGE[dtype]) for seed, shape in enumerate(shapes)
    ]


def assert_right(device, op, *inputs, **attrs):
    """The values are below 4, and each weight may have been rounded as they were."""
    results, expected = device.run(op, *inputs, **attrs), op.reference(*inputs, **attrs)
    step = cuda.HALF_STEPS.get(inputs[0].dtype.name, 5e-6)
    for result, wanted in zip(results, expected if isinstance(expected, tuple) else [expected], strict=True):
        np.testing.assert_allclose(result.astype(np.float64), wanted, rtol=step, atol=step)


@EACH_TILING
def test_each_tiling_on_ragged_sizes(device, custom, engine, tiling):
    inputs = arrays(ENGINES[engine], (1, 2, 150, 72), (1, 1, 170, 72), (1, 1, 170, 40))
    with planned_for(device, engine, tiling) as launches:
        assert_right(device, custom["Attention"], *inputs, causal=True)
    [plan] = fused(launches)
    assert (plan.scoring.engine, plan.scoring.rows.lines) == (engine, tiling.rows) and plan.softmax.ends
    assert max(view.size for each in launches for view in each.writes) == 2 * 150 * 40


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("shapes", "attrs"),
    [
        ([(2, 6, 5, 19), (2, 2, 33, 19), (2, 2, 33, 7)], {}),
        (
            [(1, 2, 70, 16), (1, 2, 300, 16), (1, 2, 300, 16), (2,)],
            {"causal": True, "window": 40, "softcap": 2.0},
        ),
        ([(1, 1, 200, 8), (1, 1, 130, 8), (1, 1, 130, 8)], {"causal": True}),
        ([(1, 1, 9, 128), (1, 1, 20, 128), (1, 1, 20, 300)], {}),
    ],
    ids=["grouped and packed", "window, cap and slopes", "rows that see nothing", "wide values"],
)
def test_forms_of_attention(device, custom, engine, shapes, attrs):
    inputs = arrays(ENGINES[engine], *shapes)
    with planned_for(device, engine) as launches:
        assert_right(device, custom["Attention"], *inputs[:3], *map(np.abs, inputs[3:]), **attrs)
    assert len(fused(launches)) == 1


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    "name", ["Shares", "WithLogSum", "Dropped", "LookedUp", "PaddedKeys", "ScoresToo", "Squared"]
)
def test_other_formulas(device, ops, engine, name):
    *inputs, table = arrays(ENGINES[engine], (3, 20, 2, 16), (3, 140, 2, 16), (3, 140, 2, 24), (5, 2))
    buckets = np.random.default_rng(0).integers(0, 5, (20, 140))
    inputs += {"LookedUp": [table, buckets], "PaddedKeys": [np.array([70, 999, 0])]}.get(name, [])
    with planned_for(device, engine) as launches:
        assert_right(device, ops[name], *inputs)
    assert len(fused(launches)) == (name not in ("ScoresToo", "Squared"))


def test_a_bad_lookup_fails_the_call(device, ops):
    inputs = arrays("float32", (1, 9, 1, 8), (1, 9, 1, 8), (1, 9, 1, 8), (5, 1))
    with pytest.raises(IndexError, match="the index 5 is out of range for table"):
        device.run(ops["LookedUp"], *inputs, np.full((9, 9), 5))


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(("tensor", "value"), [(0, np.nan), (1, np.nan), (2, np.nan), (0, 3e3), (1, -3e3)])
def test_extreme_values_give_what_the_formula_does(device, custom, engine, tensor, value):
    inputs = arrays(ENGINES[engine], *[(1, 1, 200, 8)] * 3)
    inputs[tensor][0, 0, 190, 3] = value
    with planned_for(device, engine):
        [result] = device.run(custom["Attention"], *inputs, causal=True)
    expected = custom["Attention"].reference(*inputs, causal=True)
    np.testing.assert_allclose(result.astype(np.float64), expected, atol=2e-2)


def test_masked_blocks_are_not_visited(custom):
    from opwright_runtime._cuda.run.simulator.block import SimulatedBlock

    def steps(**attrs):
        waits = mock.patch.object(
            SimulatedBlock, "await_copies", autospec=True, side_effect=SimulatedBlock.await_copies
        )
        with planned_for(cuda.Simulator, "wgmma") as launches, waits as waited:
            cuda.Simulator.run(custom["Attention"], *arrays("float16", *[(1, 1, 256, 8)] * 3), **attrs)
        return waited.call_count - launches[-1].blocks

    assert (steps(), steps(causal=True), steps(causal=True, window=20)) == (16, 10, 7)


@pytest.mark.usefixtures("extra")
@EACH_TILING
def test_it_compiles_with_no_local_memory(custom, engine, tiling):
    width = min(tiling.most_columns, 128 if engine == "wgmma" and tiling.rows > 64 else 64)
    inputs = arrays(ENGINES[engine], *[(1, 1, 256, width)] * 3)
    with planned_for(cuda.Simulator, engine, tiling):
        text = compiled(recipes(custom["Attention"], inputs, {"causal": True}, cuda.H100)[-1])
    assert {"fma": "fma.rn.f32", "mma": "mma.sync", "wgmma": "k16.f32.bf16.bf16"}[engine] in text
