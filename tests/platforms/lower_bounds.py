"""A little of everything that leans on another package. `.ci/lowest` runs it with the oldest of each."""

import subprocess
import sys

import dask.array
import distributed
import numpy as np
import onnx
import pytest
import torch
from onnx import helper

import opwright as ow
import opwright.torch
from tests.support import stored_models
from tests.support.cuda_compiling import compiled, recipes

X = np.float32([[-1, 0], [2, 3]])


def command(folder, *arguments, exit_code=0):
    done = subprocess.run(
        [sys.executable, "-m", "opwright_gen", *map(str, arguments)],
        cwd=folder,
        capture_output=True,
        text=True,
    )
    assert done.returncode == exit_code and "Traceback" not in done.stderr, done.stdout + done.stderr
    return done.stdout + done.stderr


def test_a_spec_from_new_to_tested(tmp_path):
    command(tmp_path, "new", "Scaled")
    assert "0 errors" in command(tmp_path, "check", "--format", "github")
    command(tmp_path, "generate", "--out", ".", "--package", "myops", "--docs", "docs")
    assert "No changes" in command(tmp_path, "diff", "specs")
    assert "all passed" in command(tmp_path, "test", "--package", "myops", "--quick", "--dtype", "float32")


def test_help_and_wrong_usage(tmp_path):
    assert "generate" in command(tmp_path, "--help")
    assert "--input" in command(tmp_path, "run", "--help")
    assert "opwright 0." in command(tmp_path, "--version")
    assert "--format" in command(tmp_path, "check", "--format", "poem", exit_code=2)
    assert "Missing argument" in command(tmp_path, "new", exit_code=2)
    assert "Gelu" in command(tmp_path, "show", "Gelu")


def test_the_library_generates_the_same_bytes():
    assert "up to date" in command(".", "generate", "--check")


@pytest.mark.parametrize("framework", stored_models.FILES)
def test_a_model_file(framework):
    stored_models.check_results(ow.load(*stored_models.FILES[framework]), framework)


@pytest.mark.parametrize("stored", ["as numbers", "as bytes"])
def test_a_uint64_initializer_keeps_every_bit(stored):
    values = np.array([2**53 + 1, 2**64 - 2, 3], np.uint64)
    weight = onnx.TensorProto(name="w", data_type=onnx.TensorProto.UINT64, dims=[3])
    if stored == "as numbers":
        weight.uint64_data.extend(values.tolist())
    else:
        weight.raw_data = values.tobytes()
    x, y = (helper.make_tensor_value_info(name, weight.data_type, [3]) for name in "xy")
    graph = helper.make_graph([helper.make_node("Add", ["x", "w"], ["y"])], "add", [x], [y], [weight])
    [result] = ow.onnx_backend.run_model(helper.make_model(graph), [np.ones(3, np.uint64)])
    assert result.tolist() == [2**53 + 2, 2**64 - 1, 4]


def test_a_threaded_call():
    x = np.linspace(-3, 3, 1 << 20, dtype=np.float32)
    np.testing.assert_allclose(ow.tanh(x), np.tanh(x.astype(np.float64)), rtol=1e-6)


def test_a_dask_cluster():
    with distributed.Client(processes=False, n_workers=1, dashboard_address=None):
        assert ow.relu(dask.array.from_array(X, chunks=1)).compute().tolist() == [[0, 0], [2, 3]]


def test_a_gradient_in_pytorch():
    x = torch.tensor(X, requires_grad=True)
    opwright.torch.square(x).sum().backward()
    assert x.grad.tolist() == (2 * X).tolist()


def test_a_cuda_kernel_compiles():
    [recipe] = recipes(ow.registry["Gelu"], [X], {})
    assert ".entry gelu" in compiled(recipe)
