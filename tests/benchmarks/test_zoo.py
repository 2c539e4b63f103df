"""The lab, and the groups that take their models from it, on tiny models. No time is asserted."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest

from benchmarks import report, runner
from benchmarks.groups import start_up
from benchmarks.results import Run
from benchmarks.zoo import lab, recipes
from benchmarks.zoo.recipes import __main__ as making
from benchmarks.zoo.recipes.made import SCRATCH_ONNX, Made
from benchmarks.zoo.tolerances import comparison

X = np.float32([[-1, 2, 3]])


@pytest.fixture(autouse=True)
def empty_lab(tmp_path, monkeypatch):
    """Recipes run in this process, so no exporter is installed. Gives the names of each build."""
    builds = []

    def run_recipes(command, **_):
        builds.append(command[3:])
        making.main(command[3:])

    monkeypatch.setenv("OPWRIGHT_LAB", str(tmp_path))
    monkeypatch.setattr(lab, "_set_up_exporters", lambda: Path(sys.executable))
    monkeypatch.setattr(lab, "subprocess", type("subprocess", (), {"run": run_recipes}))
    monkeypatch.setitem(sys.modules, "openvino", None)
    monkeypatch.setitem(recipes.RECIPES, "tiny", lambda: tiny("y = Relu(x)"))
    monkeypatch.setitem(recipes.RECIPES, "tiny_unknown", lambda: tiny("y = nobody.Unknown(x)"))
    monkeypatch.setitem(recipes.RECIPES, "tiny_unbuilt", lambda: 1 / 0)
    return builds


def tiny(node):
    header = '<ir_version: 10, opset_import: ["": 21, "nobody": 1]>'
    text = f"{header} net (float[n, 3] x) => (float[n, 3] y) {{ {node} }}"
    onnx.save(onnx.parser.parse_model(text), SCRATCH_ONNX)
    return Made(SCRATCH_ONNX, {"x": X})


def test_a_model_is_built_once_into_its_folder(tmp_path, empty_lab):
    lab.fetch("tiny")
    model = lab.fetch("tiny")
    assert empty_lab == [["tiny"]]
    assert sorted(path.name for path in (tmp_path / "zoo/tiny").iterdir()) == ["feed.npz", "model.onnx"]
    assert onnx.load(model.file).graph.node[0].op_type == "Relu"
    np.testing.assert_array_equal(model.read_feed()["x"], X, strict=True)


def test_a_build_that_was_cut_short_is_done_again():
    model = lab.ZooModel("tiny")
    model.folder.mkdir(parents=True)
    model.file.write_bytes(b"half a model")
    assert onnx.load(lab.fetch("tiny").file).graph.node


def test_a_recipe_that_fails_is_named_and_does_not_stop_the_rest():
    with pytest.raises(lab.BuildError, match="could not build tiny_unbuilt;"):
        lab.build(["tiny_unbuilt", "tiny"])
    assert lab.ZooModel("tiny").is_built


def test_every_model_has_a_row_whatever_becomes_of_it(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "_set_threads", lambda threads: None)
    monkeypatch.setattr(runner, "best_times", lambda sides, *_: [1.0, 3.0][: len(sides)])
    results = list(runner.run(["zoo tiny_un", "zoo tiny"], [1], 0))
    ran, refused, unbuilt = results
    assert (ran.ratio, [peer.name for peer in ran.peers]) == (3, ["ONNX Runtime"])
    assert ran.notes[0].startswith("OpenVINO cannot run it")
    assert refused.error is None and "nobody:Unknown" in refused.refusal
    assert unbuilt.error.startswith("BuildError")
    tables = report.markdown(Run("", "", {}, results))
    assert "| zoo | 1 | 1 and 1 failed and 1 refused | **3.00** |" in tables
    assert "| tiny_unknown | 1 |  | refused |" in tables
    assert "nobody:Unknown" in tables and str(tmp_path) not in tables


def test_listing_cases_builds_nothing(empty_lab):
    chosen = runner.chosen_cases(["start-up smollm2", "zoo minilm", "new-size", "generation", "serving"])
    names = [(group, case.name) for group, _, case in chosen]
    assert list(dict(names)) == ["zoo", "serving", "generation", "new-size", "start-up"]
    assert [name for group, name in names if group == "zoo"] == ["minilm"]
    assert empty_lab == []


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_start_uses_the_given_cache_and_counts_its_own_memory_alone(tmp_path):
    ballast = np.ones(400_000_000, np.uint8)
    model, cache = lab.fetch("tiny"), tmp_path / "kernels"
    assert 10e6 < start_up.start("ONNX Runtime", model, 1, cache).peak_bytes < ballast.nbytes
    start_up.start("Opwright", model, 1, cache)
    assert any(cache.iterdir())
    with pytest.raises(RuntimeError, match="Opwright ended with status 1"):
        start_up.start("Opwright", lab.fetch("tiny_unknown"), 1, cache)


def test_a_peers_start_pays_for_no_other_library(tmp_path):
    model = lab.fetch("tiny")
    arguments = ["ONNX Runtime", model.file, model.feed_file, "1", tmp_path]
    command = [sys.executable, "-X", "importtime", "-m", "benchmarks.first_result", *arguments]
    log = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in log.stderr.splitlines()}
    assert imported & {"onnxruntime", "onnx", "opwright", "openvino", "torch"} == {"onnxruntime"}


def test_kokoro_may_differ_in_its_samples_but_not_in_its_rhythm():
    loudness = np.repeat([0, 0.1, 0.5, 0.02, 0.3, 0], 1200)
    noise = np.random.default_rng(0).standard_normal((2, 1, loudness.size))
    first, second = noise * loudness
    comparison("kokoro")({"waveform": first}, {"waveform": second})
    for wrong in (np.roll(first, 1200), noise[0], first[:, 600:], first * np.nan):
        with pytest.raises(AssertionError, match="waveform"):
            comparison("kokoro")({"waveform": wrong}, {"waveform": second})
