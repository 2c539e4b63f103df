"""Bits, `uniform`, `stop_gradient`, and tensors that the plan got from another op."""

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._dtypes import INTEGERS
from opwright_runtime._gradients.pullback import WANTED, pullback
from opwright_runtime._ir.random import threefry, uniform
from tests.support import cuda
from tests.support.libraries import generated, write

PAIR = f"inputs: {{a: T, b: T}}\ndtypes: {{cpu: {list(INTEGERS)}}}\n"
FLOAT = "dtypes: {cpu: [float32], cuda: [float32]}\n"
SPECS = {
    "Shifts": PAIR
    + "outputs: {left: T, right: T}\ncompute: |\n  left = a << b\n  right = a >> b\nreference: a, a",
    "Masks": PAIR + "outputs: {y: T}\ncompute: y = (a & b | ~a & 5) ^ b\nreference: a",
    "Noise": FLOAT + 'inputs: {x: "T[*N]"}\nattrs: {seed: {type: int}}\noutputs: {y: "T[*N]"}\n'
    "compute: y[n] = uniform(seed, n) + x[n]\nreference: x",
    "Through": FLOAT
    + "inputs: {x: T}\noutputs: {y: T}\ncompute: y = x * stop_gradient(x * x)\nreference: x**3",
    "Turned": FLOAT
    + 'inputs: {x: "T[M, N]"}\noutputs: {y: "T[N, M]"}\ncompute: y[n, m] = x[m, n]\nreference: x.T',
    "Best": FLOAT + 'inputs: {x: "T[M, N]"}\noutputs: {at: "int64[M]"}\n'
    "compute: at[m] = argmax(x[m, n] for n in N)\nreference: x.argmax(1)",
    "Margin": FLOAT
    + 'inputs: {x: "T[M, N]"}\noutputs: {y: "T[M, N]"}\nplan: |\n  at = Best(x)\n  t = Turned(x)\n'
    "compute: y[m, n] = x[m, at[m]] - t[n, m]\nreference: x.max(1, keepdims=True) - x",
}


@pytest.fixture(scope="module")
def ops(tmp_path_factory):
    files = {f"{name}.yaml": f"op: {name}\ndoc: A test.\n{text}\n" for name, text in SPECS.items()}
    folder = tmp_path_factory.mktemp("functions")
    return generated(write(folder / "specs", files), folder, "function_ops")


@pytest.mark.parametrize("dtype", ["int8", "uint16", "int32", "uint32", "int64", "uint64"])
def test_bits_are_numpys_and_a_count_out_of_range_shifts_all_out(ops, dtype):
    limits = np.iinfo(dtype)
    counts = [*range(70), limits.max, limits.min, *([-1, -limits.bits] if limits.min else [])]
    a, b = np.meshgrid(np.array([0, 1, 77, limits.max, limits.min], dtype), np.array(counts, dtype))
    fits, count = (b >= 0) & (b < limits.bits), np.clip(b, 0, limits.bits - 1)
    left, right = ops.shifts(a, b)
    np.testing.assert_array_equal(left, np.where(fits, a << count, 0), strict=True)
    np.testing.assert_array_equal(right, np.where(fits, a >> count, a >> limits.bits - 1 >> 1), strict=True)
    np.testing.assert_array_equal(ops.masks(a, b), (a & b | ~a & 5) ^ b, strict=True)


@pytest.mark.parametrize(
    ("key", "counter", "result"),
    [
        ((0, 0), (0, 0), (0x6B200159, 0x99BA4EFE)),
        ((0x13198A2E, 0x03707344), (0x243F6A88, 0x85A308D3), (0xC4923A9C, 0x483DF7A0)),
    ],
)
def test_threefry_gives_its_authors_known_answers(key, counter, result):
    words = (tuple(np.array(pair, np.uint32)[:, None]) for pair in (key, counter))
    assert tuple(int(word[0]) for word in threefry(*words)) == result


def test_uniform_is_the_same_on_every_device_and_number_of_threads(ops):
    x, seed, before = np.zeros((300, 333), np.float32), -(2**40) - 7, ow.get_num_threads()
    wanted = uniform(seed, np.arange(x.size).reshape(x.shape))
    assert 0 <= wanted.min() < 1e-4 and 1 - 1e-4 < wanted.max() < 1 and abs(wanted.mean() - 0.5) < 3e-3
    try:
        for threads in (1, 2, 3):
            ow.set_num_threads(threads)
            np.testing.assert_array_equal(ops.noise(x, seed=seed), wanted)
    finally:
        ow.set_num_threads(before)
    np.testing.assert_array_equal(cuda.Simulator.run(ops.noise, x[:2], seed=seed)[0], wanted[:2])


def test_no_gradient_passes_stop_gradient(ops):
    x = np.float32([2, -3])
    [slope] = pullback(ops.registry["Through"])(x, ops.through(x), np.ones_like(x), **{WANTED: [0]})
    assert ops.through(x).tolist() == [8, -27] and slope.tolist() == [4, 9]


def test_compute_reads_what_the_plan_got_from_other_ops(ops):
    x = np.random.default_rng(0).standard_normal((21, 37), np.float32)
    np.testing.assert_array_equal(ops.margin(x), x.max(1, keepdims=True) - x)
