"""`opwright diff`"""

import json
import re
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.support.libraries import LEAKY, ROOT, STANDARDIZE, edited, opwright, write

MODE = edited(LEAKY, "attrs:\n", "attrs:\n  mode: {type: string, default: a, choices: [a, b]}\n")
SLOPE = "negative_slope: {type: float, default: 0.0}"
UNIT = edited(STANDARDIZE, '"T[K]"', '{type: "T[K]", min: 0, max: 1}')
ROWS = edited(STANDARDIZE, "*B", "B")
IMAGES = edited(STANDARDIZE, "*B, K", "N, M, K", "[b", "[n, m")
NEEDED = edited(LEAKY, "defaults: {alpha: 0.01}", "required: [alpha]")
CHECKED = edited(STANDARDIZE, "compute:", 'plan: require(K > 1, "too short")\ncompute:')

CHANGES = [
    (LEAKY, ["[LeakyReLU]", "[]"], "breaking", "alias LeakyReLU removed"),
    (LEAKY, ["float64, ", ""], "breaking", "no longer accepts float64"),
    (LEAKY, ["  cuda: [float16, float32]\n", ""], "breaking", "no longer accepts float16, float32 on cuda"),
    (LEAKY, ["default: 0.0", "default: 0.5"], "breaking", "default of `negative_slope` 0.0 -> 0.5"),
    (LEAKY, [", default: 0.0", ""], "breaking", "`negative_slope` is now required; its default was 0.0"),
    (LEAKY, ["0.0}", "0.0, min: 0}"], "breaking", "range of `negative_slope` [-inf, inf] -> [0, inf]"),
    (LEAKY, ["inputs:", "function: leak\ninputs:"], "breaking", "function `leaky_relu` -> `leak`"),
    (LEAKY, ["  mindspore: {", "  tflite: {"], "breaking", "mindspore adapter `LeakyRelu` removed"),
    (LEAKY, ["alpha: 0.01", "alpha: 0.2"], "breaking", "onnx adapter `LeakyRelu`: default of `alpha` 0.01 -> 0.2"),
    (LEAKY, ["onnx: {", "onnx: {opset: 9+, "], "breaking", "onnx adapter `LeakyRelu`: no longer covers opset 1 to 8"),
    (LEAKY, ["{y: T}", "{y: float32}"], "breaking", "type of `y` T -> float32"),
    (MODE, ["[a, b]", "[a]"], "breaking", "choice b of `mode` removed"),
    (MODE, ["  mode: {type: string, default: a, choices: [a, b]}\n", ""], "breaking", "attr `mode` removed"),
    (STANDARDIZE, ["float, default: 1e-5", "int, default: 0"], "breaking", "type of `eps` float -> int"),
    (STANDARDIZE, ["attrs:\n", "attrs:\n  n: {type: int}\n"], "breaking", "new required attr `n`"),
    (STANDARDIZE, ['"T[K]"}', '"T[K]", z: "T[K]"}'], "breaking", "new required input `z`"),
    (STANDARDIZE, ['x: "T[*B, K]", gain: "T[K]"', 'gain: "T[K]", x: "T[*B, K]"'], "breaking", "input order (x, gain) -> (gain, x)"),
    (STANDARDIZE, ['x: "T[*B, K]"', 'x: "T[K, *B]"', "x[b, k]", "x[k, b]"], "breaking", "shape of `x` T[*B, K] -> T[K, *B]"),
    (STANDARDIZE, ['gain: "T[K]"', 'gain: "T[N]"', "gain[k]", "gain[0]"], "breaking", "shape of `gain` T[K] -> T[N]"),
    (STANDARDIZE, ["*B", "B"], "breaking", "shape of `x` T[*B, K] -> T[B, K]"),
    (ROWS, ["[B, K]", "[*B, K]"], "compatible", "shape of `x` T[B, K] -> T[*B, K]"),
    (IMAGES, ["N, M, K", "*B, K", "n, m", "b", '"T[K]"', '"T[*B]"', "gain[k]", "gain[b]"], "breaking", "shape of `gain` T[K] -> T[*B]"),
    (LEAKY, ["slope}}", "slope}, defaults: {alpha: 1}}"], "breaking", "mindspore adapter `LeakyRelu`: default of `alpha` 0.0 -> 1"),
    (NEEDED, ["required: [alpha]", "defaults: {alpha: 1}"], "compatible", "onnx adapter `LeakyRelu`: default of `alpha` None -> 1"),
    (UNIT, ["max: 1", "max: 0.5"], "breaking", "domain of `gain` [0, 1] -> [0, 0.5]"),
    (UNIT, [", min: 0, max: 1", ""], "compatible", "domain of `gain` [0, 1] -> [-inf, inf]"),
    (CHECKED, ["K > 1", "K > 2"], "breaking", "now requires `K > 2`"),
    (LEAKY, ["x > 0", "x > 1"], "results", "formula changed"),
    (STANDARDIZE, ["var[b] = mean", "var[b] = sum"], "results", "formula changed"),
    (STANDARDIZE, ["compute:", "plan: eps = 2 * eps\ncompute:"], "results", "formula changed, in its plan"),
    (LEAKY, ["compute:", "exact: true\ncompute:"], "results", "now rounds every step"),
    (LEAKY, ["np.maximum", "np.fmax"], "results", "reference changed"),
    (LEAKY, ["0.01}", "0.01}, set: negative_slope = 2 * alpha"], "results", "onnx adapter `LeakyRelu`: its conversion changed"),
    (STANDARDIZE, ["[float16, ", "[float64, float16, "], "compatible", "now accepts float64"),
    (STANDARDIZE, ["attrs:\n", "attrs:\n  n: {type: int, default: 1}\n"], "compatible", "new attr `n`, default 1"),
    (STANDARDIZE, ['"T[K]"}', '"T[K]", z: "T[K]?"}'], "compatible", "new optional input `z`"),
    (STANDARDIZE, ["gain", "weight"], "compatible", "input `gain` renamed to `weight`"),
    (STANDARDIZE, ["op: Standardize", "op: Std\naliases: [Standardize]\nfunction: standardize"], "compatible", "renamed from Standardize"),
    (MODE, ["[a, b]", "[a, b, c]"], "compatible", "`mode` can now be c"),
    (LEAKY, ["adapters:", "adapters:\n  tflite: {name: LEAKY_RELU}"], "compatible", "new tflite adapter `LEAKY_RELU`"),
]  # fmt: skip

SAME = [
    (LEAKY, ["y = x if x > 0 else negative_slope * x", "|\n  # a comment\n  y = (x if (x>0.0) else\n    negative_slope*x)"]),
    (LEAKY, ["y = x if x > 0 else negative_slope * x", "|\n  leak = negative_slope * x\n  y = x if x > 0 else leak"]),
    (LEAKY, ["float16, float32, float64", "float64, float32, float16", SLOPE, "negative_slope: {default: 0, type: float}"]),
    (LEAKY, ["Keep positive values and", ">\n  Keep positive values\n  and", "op: ", "version: 1\nop: "]),
    (STANDARDIZE, ["mu", "centre", "k]", "j]", "k in", "j in", "1e-5", "0.00001"]),
    (STANDARDIZE, ["K]", "Width]", "in K", "in Width"]),
    (CHECKED, ["too short", "needs two"]),
    (LEAKY, ["slope}}", "slope}, defaults: {alpha: 0.0}}"]),
    (LEAKY, ["reference: ", "reference: |\n  import numpy as np\n  return "]),
    (LEAKY, ["reference: ", "reference: y = "]),
    (edited(LEAKY, "reference: np.maximum(x, 0) +", "reference: up = np.maximum(x, 0); up +"), ["up", "high"]),
    (STANDARDIZE, ["attrs:", "aliases:\nexamples: null\nwindow:\ntypes:\nattrs:"]),
    (edited(STANDARDIZE, "1e-5", "4096"), ["4096", "0x1000"]),
    (edited(STANDARDIZE, "1e-5", "4096"), ["4096", "4_096"]),
    (LEAKY, ["compute:", "exact: off\ncompute:"]),
    (LEAKY, ["mindspore: {", "mindspore: &m {", "onnx: {name: LeakyRelu, attrs: {alpha: negative_slope},", "onnx: {<<: [*m],"]),
]  # fmt: skip


def diff(old, new, *arguments):
    write("old", old if isinstance(old, dict) else {"op.yaml": old})
    write("specs", new if isinstance(new, dict) else {"op.yaml": new})
    return opwright("diff", "old", *arguments)


def changes(old, new, *arguments):
    return json.loads(diff(old, new, "--format", "json", *arguments).stdout)["changes"]


def git(*arguments):
    subprocess.run(
        ["git", "-c", "user.name=t", "-c", "user.email=t@example.invalid", *arguments],
        check=True,
        capture_output=True,
    )


@pytest.mark.parametrize(("old", "edits", "kind", "message"), CHANGES, ids=[case[3] for case in CHANGES])
def test_a_change_is_told_by_its_effect(old, edits, kind, message):
    found = [(change["kind"], change["message"]) for change in changes(old, edited(old, *edits))]
    assert (kind, message) in found and found[0][0] == kind
    assert opwright("diff", "old").exit_code == (kind == "breaking")
    assert opwright("diff", "old", "--fail-on", "results").exit_code == (kind != "compatible")


@pytest.mark.parametrize(("old", "edits"), SAME)
def test_another_spelling_shows_nothing(old, edits):
    assert changes({"a/op.yaml": old}, {"b/moved.yml": edited(old, *edits)}) == []


def test_reformatting_every_spec_of_the_project_shows_nothing():
    files = {}
    for path in (ROOT / "specs").glob("*/*.*"):
        files[path.name] = path.read_text()
        if path.suffix == ".yaml":
            root = yaml.compose(files[path.name])
            root.value.reverse()
            files[path.name] = yaml.serialize(root, width=60, indent=4, allow_unicode=True)
    write("specs", files)
    assert opwright("diff", ROOT / "specs").stdout == "No changes.\n"


def test_a_new_output_leaves_the_formula_of_the_others_alone():
    wider = edited(STANDARDIZE, '{y: "T[*B, K]"}', '{y: "T[*B, K]", mu: "T[*B]"}')
    assert [change["message"] for change in changes(STANDARDIZE, wider)] == ["new output `mu`"]


def test_text_in_quotes_is_not_renamed_with_a_tensor():
    old = edited(MODE[: MODE.index("adapters")], "if x > 0", 'if x > 0 or mode == "a"')
    found = changes(old, re.sub(r"\bx\b", "a", old))
    assert [change["message"] for change in found] == ["input `x` renamed to `a`"]


def test_ops_come_and_go():
    assert diff(STANDARDIZE, edited(STANDARDIZE, "op: Standardize", "op: Whiten")).stdout.splitlines() == [
        "breaking    Standardize: op removed",
        "compatible  Whiten: new op",
        "1 breaking, 1 compatible.",
    ]


def test_a_change_reaches_the_ops_that_call_it():
    caller = edited(LEAKY[: LEAKY.index("adapters")], "op: LeakyRelu\naliases: [LeakyReLU]", "op: Outer")
    caller = edited(
        caller, "compute: y = x if x > 0 else negative_slope * x", "same_as: LeakyRelu(x, **attrs)"
    )
    found = changes(
        {"a.yaml": LEAKY, "b.yaml": caller}, {"a.yaml": edited(LEAKY, "x > 0", "x > 1"), "b.yaml": caller}
    )
    assert [(c["kind"], c["op"]) for c in found] == [("results", "LeakyRelu"), ("results", "Outer")]


@pytest.mark.parametrize(
    ("edits", "seen"),
    [(["* 1", "* 2"], True), (["+ 0", "+ 5"], False), (["(x):", '(x):\n    """Doc."""'], False)],
)
def test_a_references_python_file_counts_where_it_is_reached(edits, seen):
    code = "def outer(x):\n    return _inner(x)\ndef _inner(x):\n    return x * 1\ndef unused(x):\n    return x + 0\n"
    spec = edited(LEAKY, "np.maximum(x, 0)", "outer(x)")
    found = changes({"a.yaml": spec, "f.py": code}, {"a.yaml": spec, "f.py": edited(code, *edits)})
    assert [change["message"] for change in found] == ["reference changed"] * seen


def test_markdown_keeps_text_as_text():
    output = diff(MODE, edited(MODE, "[a, b]", '[a, b, "x|<b>"]'), "--format", "markdown").stdout
    assert "| compatible | `LeakyRelu` | `mode` can now be x\\|&lt;b&gt; |" in output


def test_run_finds_where_results_differ_most():
    capped = edited(LEAKY, "y = x if", "y = min(x, 6) if")
    result = diff(LEAKY, capped, "--run", "--format", "json")
    witness = json.loads(result.stdout)["changes"][0]["witness"]
    assert "executes" in result.stderr
    assert (
        float(witness["new"]) == 6
        and float(witness["old"]) > 6.5
        and f"x={witness['old']}" in witness["call"]
    )


def test_run_says_when_it_finds_no_difference():
    assert (
        "no difference in"
        in diff(LEAKY, edited(LEAKY, "negative_slope * x", "x * negative_slope"), "--run").stdout
    )


def test_the_base_can_be_a_git_revision(monkeypatch):
    write(".", {"README": "", "sub/specs/é a/op.yaml": LEAKY})
    for arguments in (
        ["init"],
        ["add", "README"],
        ["commit", "-m", "a"],
        ["add", "."],
        ["commit", "-m", "b"],
    ):
        git(*arguments)
    monkeypatch.chdir("sub")
    assert opwright("diff", "HEAD").stdout == "No changes.\n"
    write("specs", {"é a/op.yaml": edited(LEAKY, "x > 0", "x > 1")})
    assert opwright("diff", "HEAD").stdout.startswith("results     LeakyRelu: formula changed")
    for base, message in (("nowhere", "neither a folder nor a Git revision"),):
        result = opwright("diff", base)
        assert result.exit_code == 2 and message in result.stderr


def test_a_broken_spec_on_either_side_is_shown_with_its_place():
    result = diff(edited(LEAKY, "float64", "double"), edited(LEAKY, "doc:", "dco:"))
    assert result.exit_code == 1
    assert "old/op.yaml:9:27: E108" in result.stderr and "specs/op.yaml:3:1: E105" in result.stderr


def test_the_workflow_and_the_hooks_run_real_commands():
    steps = yaml.safe_load((ROOT / ".github/workflows/specs.yml").read_text())["jobs"]["review"]["steps"]
    hooks = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    commands = [step["run"] for step in steps if step.get("run", "").startswith("opwright")]
    diff(LEAKY, LEAKY)
    opwright("generate")
    for command in [*commands, *(hook["entry"] for hook in hooks)]:
        assert opwright(*command.partition(" >>")[0].replace('"$BASE"', "old").split()[1:]).exit_code == 0
    assert len(commands) == 3 and Path("generated").is_dir()


def test_errors_in_the_base_stop_only_their_own_op():
    old = {"a.yaml": edited(LEAKY, "x > 0", "gone(x)"), "b.yaml": STANDARDIZE}
    found = changes(old, {"a.yaml": LEAKY, "b.yaml": edited(STANDARDIZE, "1e-5", "1e-6")})
    assert [(change["op"], change["message"][:12]) for change in found] == [
        ("Standardize", "default of `"),
        ("LeakyRelu", "not compared"),
    ]


def test_a_change_at_some_opsets_names_them():
    split = "onnx:\n    - {name: LeakyRelu, opset: 1-5}\n    - {opset: 6+, name: LeakyRelu,"
    found = changes(LEAKY, edited(LEAKY, "onnx: {name: LeakyRelu,", split))
    assert [c["message"] for c in found] == ["onnx adapter `LeakyRelu`: attr alpha removed, at opset 1 to 5"]


def test_a_group_in_place_of_several_axes_breaks_no_call():
    found = changes(IMAGES, edited(IMAGES, "N, M, K", "*B, K", "n, m", "b"))
    assert [change["kind"] for change in found if "shape of" in change["message"]] == ["compatible"] * 2
