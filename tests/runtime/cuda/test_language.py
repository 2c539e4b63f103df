"""What the language has beyond maps and sums, on CUDA: the specs that users write, and what each costs."""

from unittest import mock

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._cuda.frames.records import GridProduct
from opwright_runtime._cuda.run.simulator.block import SimulatedBlock
from opwright_runtime._dtypes import STORAGE
from opwright_runtime._gradients.pullback import WANTED, pullback
from opwright_runtime._interop.gpu import dispatch
from tests.support import cuda
from tests.support.cuda_compiling import cell_recipes, compiled
from tests.support.gradients import gradients
from tests.support.libraries import ROOT, generated, write
from tests.support.tiled import normal

NAMES = sorted(path.read_text().split()[1] for path in (ROOT / "benchmarks/custom_specs").glob("*.yaml"))
DTYPES = ["float32", *(pytest.param(each, marks=pytest.mark.slow) for each in ("float16", "bfloat16"))]
RANGES = {
    "strided": """
        op: Strided
        inputs: {x: "T[N, D]", ends: "index[B, 2]"}
        outputs: {y: "T[B, D]", at: "int64[B]"}
        compute: |
          y[b, d] = sum(x[i, d] * i for i in range(ends[b, 0], ends[b, 1], 2))
          at[b] = argmax(x[i, 0] for i in range(ends[b, 0], ends[b, 1] + 1))
        reference: |
          steps = np.arange(len(x))[:, None]
          sums = np.array([(x * steps)[a:b:2].sum(0) for a, b in ends])
          sums, np.array([x[a : b + 1, 0].argmax() for a, b in ends])
    """,
    "boxes": """
        op: Boxes
        inputs: {x: "T[H, W]", ends: "index[B, 2]"}
        outputs: {y: "T[B]"}
        compute: y[b] = mean(x[i, j] for i in range(ends[b, 0], ends[b, 1]) for j in range(b + 1))
        reference: np.array([x[a:b][:, range(n + 1)].mean() for n, (a, b) in enumerate(ends)])
    """,
}


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("name", NAMES)
def test_an_op_passes_the_harness(device, custom, name, dtype):
    limits = {} if device is cuda.Gpu else {"most_elements": 600, "most_cases": 8}
    # These formulas are as users wrote them. On the CPU they may have any warning.
    excused = ["lost precision"] if dtype == "bfloat16" else []
    cuda.assert_passes_harness(device, custom[name], dtype, excused=excused, **limits)


@pytest.mark.slow
@pytest.mark.usefixtures("extra")
@pytest.mark.parametrize("name", NAMES)
def test_its_kernels_compile(custom, name):
    firsts = {recipe.kernel[:2]: recipe for recipe in reversed(cell_recipes(custom[name], "bfloat16"))}
    assert firsts and all(".entry" in compiled(recipe) for recipe in firsts.values())


@pytest.fixture(scope="module")
def ranges(tmp_path_factory):
    common, folder = (
        "doc: Ranges.\ndtypes: {cpu: [float32], cuda: [float32]}",
        tmp_path_factory.mktemp("ranges"),
    )
    texts = {
        f"{name}.yaml": text.replace("\n        ", "\n").rstrip() + f"\n{common}"
        for name, text in RANGES.items()
    }
    return generated(write(folder / "specs", texts), folder, "ranges_on_cuda").registry


@pytest.mark.parametrize("name", ["Strided", "Boxes"])
@pytest.mark.parametrize("order", ["C", "F"])
def test_ranges_that_the_data_ends(device, ranges, name, order):
    x, ends = np.asarray(normal(300, 24), order=order), np.array([[0, 299], [7, 8], [100, 251], [5, 40]])
    cuda.assert_matches_reference(device, ranges[name], x, ends)


def test_a_range_costs_what_it_visits(custom):
    def loads(unused):
        ids = np.concatenate([np.arange(40), np.zeros(unused, int)])
        with mock.patch.object(
            SimulatedBlock, "load", autospec=True, side_effect=SimulatedBlock.load
        ) as load:
            cuda.assert_matches_reference(
                cuda.Simulator, custom["EmbeddingBag"], normal(40, 8), ids, np.array([0, 9, 40])
            )
        return load.call_count

    assert loads(1_000_000) == loads(1000) < 20


def test_a_scatter_works_in_place_and_fails_before_it_writes(device, custom):
    start, new = normal(500, 8), normal(2, 8, seed=1)
    cache = device.moved(start.copy())
    with cuda.recorded() as launches:
        assert (
            custom["KvAppend"](cache, device.moved(new), device.moved(np.array([499, 3])), out=cache) is cache
        )
    assert not any(view.buffer.nbytes > 1000 for each in launches for view in each.reads)
    start[[499, 3]] = new
    with pytest.raises(IndexError, match="index 500"):
        custom["KvAppend"](cache, device.moved(new), device.moved(np.array([7, 500])), out=cache)
    np.testing.assert_array_equal(cache.copy_to_host(), start)


def test_an_optimiser_updates_its_own_inputs(device, custom):
    inputs = [np.abs(normal(1000, seed=seed)) for seed in range(4)]
    p, g, m, v = (device.moved(each.copy()) for each in inputs)
    with cuda.recorded() as launches:
        custom["AdamW"](p, g, m, v, out=(p, m, v))
    for result, expected in zip((p, m, v), custom["AdamW"].reference(*inputs)):
        np.testing.assert_allclose(result.copy_to_host(), expected, rtol=2e-5, atol=1e-7)
    assert len(launches) == 1


def test_random_numbers_are_those_of_the_cpu(device, custom):
    x = normal(3000)
    np.testing.assert_array_equal(
        device.run(custom["SeededDropout"], x, seed=5)[0] == 0, custom["SeededDropout"](x, seed=5) == 0
    )


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_a_factor_that_is_an_expression_gets_tiles(device, custom, dtype):
    words = np.random.default_rng(0).integers(0, 256, (40, 32), np.uint8)
    x, scale = (normal(*shape).astype(STORAGE[dtype]) for shape in ((24, 64), (40, 2)))
    with cuda.recorded() as launches, cuda.with_rounded_factors(dtype):
        cuda.assert_matches_reference(device, custom["Int4Matmul"], x, words, scale)
    kinds = [each.arguments[0].kind for each in launches if isinstance(each.arguments[0], GridProduct)]
    assert kinds == ["bfloat16" if dtype == "bfloat16" else "float32"]  # float16 might not hold the factor


@pytest.mark.parametrize(
    ("name", "shapes"),
    [
        ("Relu", lambda n: [(n, 64)]),
        ("Softmax", lambda n: [(3, n)]),
        ("Add", lambda n: [(n, 1), (1, n + 1)]),
        ("ReduceSum", lambda n: [(n, 5)]),
        ("MatMul", lambda n: [(n, 32), (32, 16)]),
        ("MatMul", lambda n: [(16, n), (n, 16)]),
        ("Attention", lambda n: [(1, 1, n, 8)] * 3),
    ],
)
def test_one_plan_serves_many_sizes(device, custom, name, shapes):
    op = custom[name] if name in custom else ow.registry[name]
    with (
        cuda.recorded(),
        mock.patch.object(dispatch, "planned_on", side_effect=dispatch.planned_on) as planned,
    ):
        for size in range(69, 126, 8):
            cuda.assert_matches_reference(device, op, *(normal(*shape) for shape in shapes(size)))
    assert planned.call_count == 1


def test_a_kernel_may_read_a_size(device):
    for size in (17, 40, 41):
        cuda.assert_matches_reference(device, "Argmin", normal(size), select_last_index=True)


def test_a_reduction_over_no_axes_may_follow_another(device):
    x = normal(3, 5)
    cuda.assert_matches_reference(device, "SoftmaxCrossEntropy", x, abs(x), reduction="none")


@pytest.mark.parametrize(
    ("name", "shapes", "attrs"),
    [
        ("Attention", [(1, 2, 9, 8), (1, 1, 130, 8), (1, 1, 130, 8)], {"causal": True}),
        ("AddRmsNorm", [(3, 40), (3, 40), (40,)], {}),
        ("Rope", [(1, 2, 3, 8), (3, 4), (3, 4)], {}),
        ("CausalConv1d", [(2, 3, 20), (3, 4), (3,)], {}),
        ("SwigluMlp", [(5, 8), (12, 8), (12, 8), (8, 12)], {}),
        ("GruLayer", [(3, 2, 4), (15, 4), (15, 5)], {}),
        ("LinearScan", [(2, 9), (2, 9)], {}),
        ("SeededDropout", [(50,)], {}),
    ],
)
def test_derived_gradients_are_those_of_the_cpu(device, custom, name, shapes, attrs):
    op, inputs = custom[name], [normal(*shape, seed=n, deviation=0.5) for n, shape in enumerate(shapes)]
    results = result if isinstance(result := op(*inputs, **attrs), tuple) else (result,)
    seeds = [normal(*each.shape, seed=9) for each in results]
    absent, wanted = [None] * (len(op.signature.inputs) - len(inputs)), {WANTED: tuple(range(len(inputs)))}
    found = device.run(pullback(op), *inputs, *absent, *results, *seeds, **attrs, **wanted)
    for got, expected in zip(found, gradients(op, inputs, seeds, **attrs), strict=True):
        np.testing.assert_allclose(got, expected, rtol=1e-4, atol=1e-5)
