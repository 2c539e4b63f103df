"""`opwright test` on a user's library: it passes what is right, and says what is wrong and where."""

import re

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._testing import Checker
from opwright_runtime._testing.calls import SampleCall
from opwright_runtime._testing.cases import Cases
from opwright_runtime._testing.judging import Judge
from tests.support.processes import run_opwright

MAP = "inputs: {x: T}\noutputs: {y: T}\n"
ROW = 'inputs: {x: "T[*B, K]"}\noutputs: {y: "T[*B, K]"}\n'
SLOPE = "attrs: {slope: {type: float, default: 0.25}}\n"
GRAD = (
    "inputs: {g: T, x: T}\noutputs: {dx: T}\ngradient: {of: Cube, inputs: [grad(y), x], outputs: [grad(x)]}\n"
)

# Each is the head of a spec, its `compute` and its `reference`.
RIGHT = {
    "Cube": (MAP, "y = x * x * x", "x**3"),
    "CubeGrad": (GRAD, "dx = g * x * x * 3", "3 * g * x**2"),
    "CrossesZero": (MAP + SLOPE, "y = 0.3 * x - slope", "0.3 * x - slope"),
    "Centred": (
        ROW,
        "m[b] = mean(x[b, k] for k in K)\n  y[b, k] = x[b, k] - m[b]",
        "x - x.mean(-1, keepdims=True)",
    ),
    "Distances": (
        'inputs: {a: "T[M, K]", b: "T[N, K]"}\noutputs: {y: "T[M, N]"}\n',
        "y[m, n] = sum((a[m, k] - b[n, k]) ** 2 for k in K)",
        "((a[:, None] - b) ** 2).sum(-1)",
    ),
}
WARNED = {
    "HasAPole": (MAP, "y = 1 / (x * x * x - 2 * x - 0.3)", "1 / (x**3 - 2 * x - 0.3)"),
    "Overflows": (MAP, "y = sqrt(1 + x * x)", "np.hypot(1, x)"),
    "Cancels": (MAP, "y = 0.5 * x * (1 + tanh(x))", "x / (1 + np.exp(-2 * x))"),
}
WRONG = {
    "OverflowsSoon": (MAP, "y = exp(x) / (1 + exp(x))", "np.exp(-np.logaddexp(0, -x))"),
    "WrongSign": (MAP + SLOPE, "y = x if x > 0 else -slope * x", "np.where(x > 0, x, slope * x)"),
    "WrongForSteepSlopes": (MAP + SLOPE, "y = max(x, slope * x)", "np.where(x > 0, x, slope * x)"),
    "IgnoresItsAttr": (MAP + SLOPE, "y = x * 0.25", "x * slope"),
    "SlightlyOff": (MAP, "y = tanh(x) * 1.0001", "np.tanh(x)"),
    "WrongAtOnePoint": (MAP, "y = 1 if x >= 3 else 0", "np.where(x > 3, 1.0, 0)"),
    "WrongForLongRows": (
        ROW,
        "m[b] = max(x[b, k] if k < 64 else -inf for k in K)\n  y[b, k] = x[b, k] - m[b]",
        "x - x.max(-1, keepdims=True)",
    ),
    "WrongInOneMode": (
        MAP + "attrs: {mode: {type: string, default: up, choices: [up, down]}}\n",
        'y = ceil(x) if mode == "up" else trunc(x)',
        'np.ceil(x) if mode == "up" else np.floor(x)',
    ),
    "WrongShape": (ROW, "y[b, k] = x[b, k]", "x[..., :1]"),
    "WrongExample": (MAP + "examples: [{x: [2], y: [5]}]\n", "y = x + x", "2 * x"),
    "WrongGradientTwice": (GRAD, "dx = 2 * g * x * x", "2 * g * x**2"),
    "BrokenReference": (MAP, "y = x", "x.no_such_method()"),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    for family, specs in {"right": RIGHT, "warned": WARNED, "wrong": WRONG}.items():
        (folder / "specs" / family).mkdir(parents=True)
        for name, (head, compute, reference) in specs.items():
            text = f"op: {name}\ndoc: A test.\ndtypes: {{cpu: [float32]}}\n{head}compute: |\n  {compute}\n"
            (folder / "specs" / family / f"{name}.yaml").write_text(f"{text}reference: |\n  {reference}\n")
    generated = run_opwright(folder, "generate", "--out", ".", "--package", "mine")
    assert generated.returncode == 0, generated.stderr
    return folder


def test_right_specs_pass_without_a_warning(folder):
    done = run_opwright(folder, "test", "right", "--package", "mine", "--strict", "--jobs", "2")
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"{len(RIGHT)} ops" in done.stdout


def test_trouble_at_the_extremes_and_lost_precision_are_warnings(folder):
    done = run_opwright(folder, "test", "warned", "--package", "mine")
    assert done.returncode == 0, done.stdout
    assert "[special values]" in done.stdout and "[lost precision]" in done.stdout
    assert run_opwright(folder, "test", "Overflows", "--package", "mine", "--strict").returncode == 1


def test_every_wrong_spec_fails_with_its_input_and_its_error(folder):
    done = run_opwright(folder, "test", "wrong", "--package", "mine", "--jobs", "1")
    assert (done.returncode, done.stderr) == (1, "")
    assert set(done.stdout.splitlines()[-1].removeprefix("FAILED: ").split(", ")) == set(WRONG)
    said = {part.split()[0]: part for part in re.split(r"\n(?=\w)", done.stdout)}
    x, got, expected = (
        float(re.search(pattern, said["WrongSign"])[1])
        for pattern in (r"x\[[\d, ]+\] = ([-.\d]+)", r"\] is ([-.\d]+)", r"reference gives ([-.\d]+)")
    )
    assert (got, expected) == pytest.approx((-x / 4, x / 4))
    assert "slope=1.75" in said["WrongForSteepSlopes"]
    assert "mode='down'" in said["WrongInOneMode"]
    assert "the example says 5" in said["WrongExample"]
    assert "finite differences of Cube" in said["WrongGradientTwice"]
    assert "no_such_method" in said["BrokenReference"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Cubee", "--package", "mine"], "`Cube`"),
        (["--package", "absent"], "absent"),
        (["--package", "mine", "--dtype", "int8"], "float32"),
    ],
)
def test_wrong_usage(folder, arguments, message):
    done = run_opwright(folder, "test", *arguments)
    assert done.returncode == 2 and message in done.stderr


def changes_its_input(op, x, **attrs):
    y = op(x, **attrs)
    if x.flags.writeable:
        x[...] = 0
    return y


def drops_a_tail(op, x, **attrs):
    y = op(x, **attrs)
    if x.ndim and x.shape[-1] == 17:
        y[..., -1] = 99
    return y


@pytest.mark.parametrize(
    "run",
    [
        changes_its_input,
        drops_a_tail,
        lambda op, x: op(x).astype(np.float64),
        lambda op, x: op(
            np.lib.stride_tricks.as_strided(x, strides=np.abs(x.strides) * (min(x.strides, default=0) >= 0))
        ),
    ],
    ids=["a changed input", "a wrong tail", "a wrong dtype", "negative strides ignored"],
)
def test_a_faulty_kernel_fails(run):
    assert Checker(ow.registry["Tanh"], run=run).check("float32").failures


def test_the_cases_cover_what_the_manual_promises():
    report = Checker(ow.registry["Sigmoid"]).check("float16")
    promised = {
        "length 1",
        "length 33",
        "empty",
        "0-d",
        "strided",
        "read-only",
        "in place",
        "NaN",
        "extremes",
    }
    assert promised <= set(report.compared)
    [whole] = [
        case for case in Cases(ow.registry["Sigmoid"], 0).of("float16") if case.label == "the whole range"
    ]
    assert len(np.unique(whole.call.inputs[0].view(np.uint16))) == 65_536


def test_examples_grow_into_other_shapes_and_attrs():
    calls = [case.call for case in Cases(ow.registry["MaxPool"], 0).of("float32")]
    assert len({call.inputs[0].shape for call in calls}) > 20
    assert {call.attrs.get("padding") for call in calls} >= {"SAME", "VALID"}
    assert len({repr(call.attrs.get("strides")) for call in calls}) > 3


def test_a_bias_in_a_sum_of_differences_is_not_taken_for_rounding():
    target = np.linspace(1, 2, 1000, dtype=np.float32)
    call = SampleCall((target + np.float32(0.1), target), {"reduction": "sum", "beta": 0.0})
    judge = Judge(ow.registry["SmoothL1Loss"], call)
    right, biased = (np.array(judge.expected[0] * factor, np.float32) for factor in (1, 1.0002))
    assert judge.misses([right]) == []
    assert [miss.excuse for miss in judge.misses([biased])] == [None]
