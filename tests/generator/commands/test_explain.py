import re
import sys

import numpy as np
import pytest

from tests.support.libraries import generated, opwright
from tests.support.tiled import SPECS

QKV = [word for name in "qkv" for word in ("--shape", f"{name}=1,512,2,32")]


@pytest.fixture(scope="module")
def explain(tmp_path_factory):
    package = generated(SPECS, tmp_path_factory.mktemp("explained"), "explained_ops")
    assert sys.modules["explained_ops"] is package
    return lambda *arguments: opwright("explain", *arguments, "--package", "explained_ops")


def test_each_launch_has_its_time_schedule_and_memory(explain):
    result = explain("band", *QKV, "--attr", "reach=7")
    assert result.exit_code == 0, result.output
    assert "Band(float32[1, 512, 2, 32], " in result.output and "reach=7)" in result.output
    assert re.search(
        r"band_s\w* \+ .*band_y\w* +[\d.]+ µs +[\d.]+% +chain \(contraction, nest\) +\d+ KiB", result.output
    )
    assert "What keeps it" not in result.output


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["Finite", *QKV], "what its mask discards is still computed: discarded positions add to a result"),
        (["Tropical", "--shape", "x=99,99", "--shape", "w=99,99"], "they take a sum, and this is a max"),
        (
            [
                "Routed",
                *(f"--shape={each}" for each in ("x=2,512", "w=8,512,512", "bias=8,512", "chosen=2,1")),
            ],
            "under three rows choose each matrix",
        ),
    ],
)
def test_a_slow_form_is_told_why(explain, arguments, reason):
    assert reason in explain(*arguments).output


def test_a_dtype_is_enough():
    result = opwright("explain", "Softmax", "--dtype", "float16")
    assert result.exit_code == 0 and re.search(r"Softmax\(float16.*softmax_y .* nest", result.output, re.S)


def test_values_come_from_a_file(tmp_path):
    np.savez(tmp_path / "given.npz", k=np.array(3))
    result = opwright("explain", "TopK", "--shape", "x=4,50", "--input", tmp_path / "given.npz")
    assert result.exit_code == 0 and "top_k" in result.output


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["Nothing"], 2, "has no op"),
        (["activation"], 2, "must name one op"),
        (["Relu", "--shape", "z=3"], 2, "has no input `z`"),
        (["Relu", "--shape", "x=3,-1"], 2, "must be like"),
        (["Relu", "--attr", "slope"], 2, "must be like"),
        (["Relu", "--attr", "slope=1"], 1, "slope"),
        (["Relu", "--shape", "x=100000000,100000000"], 1, "too large"),
        (["MatMul", "--shape", "a=3,4", "--shape", "b=5,6"], 1, "MatMul: "),
    ],
)
def test_bad_arguments(arguments, status, message):
    result = opwright("explain", *arguments)
    assert result.exit_code == status and message in result.output, result.output
