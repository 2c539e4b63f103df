"""A user's equations get CUDA kernels by listing dtypes, whichever constructs and dtypes they use."""

import numpy as np
import pytest

from opwright_runtime._testing import Checker
from tests.support import cuda
from tests.support.cuda_compiling import cell_recipes, compiled
from tests.support.libraries import STANDARDIZE, edited, generated, write

PAIR = "inputs: {a: T, b: T}\noutputs: {y: T}\n"
ROWS = 'inputs: {x: "T[*B, K]"}\noutputs: {y: "T[*B]"}\n'
PRODUCT = 'inputs: {x: "T[M, K]", w: "T[N, K]", r: "T[M, N]"}\noutputs: {y: "T[M, N]"}\n'
FLOATS, NUMBERS = ["float16", "float32", "float64"], ["float32", "int8", "int32", "uint64"]
# Each is the head of a spec, its dtypes, its `compute` and its `reference`.
SPECS = {
    "Quotient": (PAIR, NUMBERS, "y = a // b if b != 0 else a", "np.where(b != 0, a // b, a)"),
    "Rest": (PAIR, NUMBERS, "y = a % b if b != 0 else a", "np.where(b != 0, a % b, a)"),
    "Cubed": (PAIR, ["int16"], "y = pow(a, 3) - abs(b)", "a**3 - np.abs(b)"),
    "Wave": (PAIR, FLOATS, "y = sin(a) * cos(b)", "np.sin(a) * np.cos(b)"),
    "Brain": (PAIR, ["bfloat16"], "y = a * sigmoid(a) * b", "a * b / (1 + np.exp(-a))"),
    "Angle": (
        PAIR,
        FLOATS[1:],
        "y = atan2(a, b) + asin(tanh(a) / 2)",
        "np.arctan2(a, b) + np.arcsin(np.tanh(a) / 2)",
    ),
    "Mixed": (PAIR, ["uint8", "int32"], "y = (a << b) ^ ~a >> 2 | b & 5", "(a << b) ^ ~a >> 2 | b & 5"),
    "Spread": (ROWS, NUMBERS, "y[b] = max(x[b, k] for k in K) - min(x[b, k] for k in K)", "np.ptp(x, -1)"),
    "Dense": (
        PRODUCT,
        FLOATS,
        "y[m, n] = max(sum(x[m, k] * w[n, k] for k in K), 0) + r[m, n]",
        "np.maximum(x @ w.T, 0) + r",
    ),
}
CELLS = [(name, dtype) for name, spec in SPECS.items() for dtype in spec[1]] + [("Standardize", "float16")]
DEVICES = [cuda.Simulator, pytest.param(cuda.Gpu, marks=pytest.mark.gpu)]


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    files = {
        f"{name.lower()}.yaml": f"op: {name}\ndoc: A test.\n{head}dtypes: {{cpu: {dtypes}, cuda: {dtypes}}}\n"
        f"compute: {compute}\nreference: {reference}\n"
        for name, (head, dtypes, compute, reference) in SPECS.items()
    }
    files["standardize.yaml"] = edited(STANDARDIZE, "float32]}", "float32], cuda: [float16]}")
    folder = tmp_path_factory.mktemp("library")
    return generated(write(folder / "specs", files), folder / "out", "gpu_ops")


@pytest.fixture(params=DEVICES)
def device(request):
    if request.param is cuda.Gpu:
        request.getfixturevalue("gpu")
    return request.param


@pytest.mark.parametrize(("name", "dtype"), CELLS)
def test_cell(library, device, name, dtype):
    def wanted(case):
        # Other magnitudes take the same paths, and the simulator is slow.
        return cuda.is_for_gpu(case, 2000) and (device is cuda.Gpu or case.data != "wide")

    checker = Checker(library.registry[name], run=device.run, wanted=wanted)
    assert not checker.check(dtype).failures


@pytest.mark.slow
@pytest.mark.parametrize(("name", "dtype"), CELLS)
def test_cell_compiles(extra, library, name, dtype):
    assert compiled(cell_recipes(library.registry[name], dtype)[0])


def test_a_product_takes_the_equations_around_it(library, device):
    rng = np.random.default_rng(0)
    inputs = [rng.standard_normal(shape).astype(np.float16) for shape in ((70, 96), (40, 96), (70, 40))]
    with cuda.recorded() as launches:
        cuda.assert_matches_reference(device, library.registry["Dense"], *inputs)
    assert [launch.kernel.factory for launch in launches] == ["dense_y_product"]


def test_sine_holds_its_accuracy_at_every_magnitude(library, device):
    x = np.random.default_rng(0).integers(0, 0x7F800000, 20_000, np.int32).view(np.float32)
    x[:2000] = np.arange(2000) * 37 * np.pi
    [sines] = device.run(library.wave, x, np.zeros_like(x))
    exact = np.sin(x.astype(np.float64))
    assert np.max(np.abs(sines - exact) / np.spacing(np.abs(exact).astype(np.float32))) <= 4
