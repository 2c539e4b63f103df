"""`opwright check`: every problem has a code, a place and a way out."""

import json
import os

import pytest

from opwright_gen._yaml.problems import Code
from tests.support.libraries import LEAKY, ROOT, STANDARDIZE, edited, opwright, write

BOMB = "a: &a [1, 1, 1, 1, 1, 1, 1, 1]\n" + "".join(
    f"{name}: &{name} [{', '.join(['*' + earlier] * 8)}]\n" for earlier, name in zip("abcdefg", "bcdefgh")
)
GRADIENT = "gradient: {of: LeakyRelu, inputs: [grad(z)], outputs: [grad(x)]}\n"

# The code, the faulty spec, the text that the caret points at, and a part of the hint.
FAULTS = [
    ("E101", LEAKY.replace("Keep", "Kéep").encode("latin-1"), None, "UTF-8"),
    ("E102", edited(LEAKY, "{x: T}", "{x: T"), None, "indentation"),
    ("E102", edited(LEAKY, "doc: Keep", "doc: !!python/name:os.system Keep"), "!!python", "remove"),
    ("E102", edited(LEAKY, "op: ", "op:\xa0"), None, "line 1 has a tab or a no-break space"),
    ("E102", f"```yaml\n{LEAKY}```", "```", "Markdown fence"),
    ("E103", LEAKY + "#" * (1 << 20), None, "shorten"),
    ("E103", BOMB, None, "shorten"),
    ("E103", "op: " + "[" * 100 + "]" * 100, None, "flatten"),
    ("E104", LEAKY + "doc: Again.\n", "doc", "line 3"),
    ("E105", edited(LEAKY, "outputs", "ouputs"), "ouputs", "`outputs`"),
    ("E106", edited(STANDARDIZE, "dtypes: {cpu: [float16, float32]}\n", ""), "op", "T may be"),
    ("E107", edited(LEAKY, "default: 0.0", "default: fast"), "fast", "a number"),
    ("E108", edited(LEAKY, "float64", "flaot64"), "flaot64", "`float64`"),
    ("E108", "version: 2\n" + LEAKY, "2", "upgrade"),
    ("E109", edited(LEAKY, "negative_slope", "lambda"), "lambda", "lambda_"),
    ("E109", edited(STANDARDIZE, "op: Standardize", "op: Not"), "Not", "function"),
    ("E110", edited(STANDARDIZE, "  eps:", "  gain:"), "gain", "rename"),
    ("E111", edited(STANDARDIZE, '"T[K]"', '"T[k]"'), "k]", "capital"),
    ("E201", edited(LEAKY, "negative_slope * x\n", "negative_slope *\n"), None, "Python"),
    ("E202", edited(LEAKY, "y = x if x > 0", "y = (lambda v:v) if x > 0"), "lambda", "arithmetic"),
    ("E202", edited(LEAKY, "np.maximum(x, 0)", "x.__class__"), "x.__class__", "NumPy"),
    ("E203", edited(LEAKY, "else negative_slope", "else negativ_slope"), "negativ_slope", "`negative_slope`"),
    ("E203", edited(STANDARDIZE, "rsqrt", "rsqr"), "rsqr(", "`rsqrt`"),
    ("E204", edited(STANDARDIZE, "mean(x[b, k] for k in K)", "x[b, k]"), "k]", "for k in K"),
    ("E205", edited(STANDARDIZE, "gain[k]", "gain[b, k]"), "gain[b", "K"),
    ("E206", edited(STANDARDIZE, "rsqrt(var[b] + eps)", "rsqrt(var[b], eps)"), "rsqrt", "give it 1"),
    ("E207", edited(LEAKY, "compute: y =", "compute: yy ="), "yy", "`y`"),
    ("E208", edited(STANDARDIZE, "mean(x[b, k] for k in K)", "mean(x[b, k] for k in N)"), "N)", "K"),
    ("E301", edited(LEAKY, "[LeakyReLU]", "[LeakyRelu]"), "LeakyRelu]", "rename"),
    ("E302", edited(LEAKY, "compute: y = x if x > 0 else negative_slope * x", "same_as: Sigmiod(x)"), "Sigm", "`Sigmoid`"),
    ("E303", LEAKY + GRADIENT, "[grad(z)", "grad("),
    ("E304", edited(LEAKY, "defaults: {alpha: 0.01}", "defaults: {beta: 1}"), None, "ignore"),
    ("E305", edited(LEAKY, "y: [-1, 0, 3]", "z: [-1, 0, 3]"), "z:", "y"),
    ("E102", edited(STANDARDIZE, '"T[K]"', "T[K]"), None, 'in quotes: "T[K]"'),
    ("E105", edited(LEAKY, "cuda:", "gpu:"), "gpu", "`cuda`"),
    ("E107", edited(STANDARDIZE, "1e-5", '"1e-5"'), '"1e-5', "remove the quotes"),
    ("E107", edited(STANDARDIZE, "{type: float, default: 1e-5}", "1e-5"), "1e-5", "{type: ..., default: ...}"),
    ("E108", edited(LEAKY, "float64", "double"), "double", "`float64`"),
    ("E108", edited(STANDARDIZE, "default: 1e-5", "min: 1, below: 1"), "{type", "bounds"),
    ("E109", edited(STANDARDIZE, "eps", "out"), "out", "out_"),
    ("E110", edited(LEAKY, "compute: y =", "compute: x = 2 * x; y ="), "x = 2", "name of its own"),
    ("E110", edited(STANDARDIZE, "  eps:", "  k: {type: int}\n  eps:"), None, "another name"),
    ("E201", edited(STANDARDIZE, "compute: |", "compute: >"), None, "write `|`"),
    ("E201", edited(STANDARDIZE, "  var[b] =", "   var[b] ="), "var[b] =", "same column"),
    ("E202", edited(LEAKY, "compute: y = ", "compute: "), "x if", "`y = ...`"),
    ("E202", edited(LEAKY, "y = x if", "y = np.maximum(x, 1) if"), "np.maximum", "`max`"),
    ("E202", edited(STANDARDIZE, "mean(x[b, k] for k in K)", "x.mean(-1)"), "x.mean", "for k in K"),
    ("E203", edited(LEAKY, "y = x if", "y = sign(x) if"), "sign", "(a > 0) - (a < 0)"),
    ("E203", edited(LEAKY, "negative_slope * x\n", "t; t = x\n"), "t;", "move its equation up"),
    ("E203", edited(LEAKY, "np.maximum", "np.maximun"), "np.maximun", "`maximum`"),
    ("E203", edited(LEAKY, "np.maximum(x, 0)", "np.erf(x)"), "np.erf", "`erf` alone"),
    ("E203", edited(LEAKY, "np.maximum(x, 0)", "exp(x)"), "exp", "`np.exp`"),
    ("E205", edited(STANDARDIZE, '{y: "T[*B, K]"}', "{y: T}"), "y[b, k]", '"T[*B, K]"'),
    ("W402", edited(LEAKY, "compute: y = x if x > 0 else negative_slope * x", "same_as: Sigmoid(x)"), "negative_slope", "remove"),
    ("E111", edited(STANDARDIZE, '"T[K]"', '"T[K-1]"'), "K-1", "P = K-1"),
    ("E205", edited(STANDARDIZE, "(x[b, k] for", "(x[b][k] for"), "x[b][k]", "x[i, j]"),
    ("E105", edited(LEAKY, "{x: T}", "{x: {type: T, mni: 0}}"), "mni", "`min`"),
    ("E106", edited(LEAKY, "{x: T}", "{x: {min: 0}}"), "{min", "type and axes"),
    ("E107", edited(LEAKY, "{x: T}", "{x: {type: T, min: low}}"), "low", "a number"),
    ("E107", edited(LEAKY, "{y: T}", "{y: {type: T, min: 0}}"), "{type", "text"),
    ("E108", edited(LEAKY, "{x: T}", "{x: {type: T, min: 1, max: 0}}"), "{type", "bounds"),
    ("E108", edited(LEAKY, "{x: T}", "{x: T, n: {type: uint8, max: -1}}"), "{type", "bounds"),
    ("E108", edited(LEAKY, "{x: T}", "{x: {type: T, max: .nan}}"), ".nan", "no limit"),
    ("E305", edited(LEAKY, "{x: T}", "{x: {type: T, min: -1}}"), "-2", "widen the domain"),
    ("W401", STANDARDIZE, "Standardize", "examples"),
    ("W402", edited(LEAKY, "attrs:\n", "attrs:\n  spare: {type: int, default: 1}\n"), "spare", "remove"),
    ("W402", edited(STANDARDIZE, " * gain[k]", ""), "gain", "remove"),
    ("W403", edited(LEAKY, "np.maximum(x, 0) + negative_slope * np.minimum(x, 0)", "np.where(x > 0, x, negative_slope * x)"), "np.where", "another way"),
]  # fmt: skip


def problems(*arguments):
    return json.loads(opwright("check", "--format", "json", *arguments).stdout)


@pytest.mark.parametrize(("code", "text", "culprit", "hint"), FAULTS, ids=[fault[0] for fault in FAULTS])
def test_a_fault_is_reported_where_it_is(code, text, culprit, hint):
    write("specs", {"op.yaml": text})
    problem = next(problem for problem in problems() if problem["code"] == code)
    assert hint in problem["hint"]
    if culprit is not None:
        assert text.split("\n")[problem["line"] - 1][problem["column"] - 1 :].startswith(culprit)
    assert opwright("check").exit_code == (code[0] == "E")


def test_every_code_has_a_faulty_spec():
    assert {fault[0] for fault in FAULTS} == {code.value for code in Code}


def test_the_projects_specs_have_no_problem():
    assert problems("--specs", ROOT / "specs") == []


def test_text_shows_the_line_a_caret_and_a_way_out():
    write("specs", {"leaky.yaml": edited(LEAKY, "else negative_slope", "else negativ_slope")})
    assert opwright("check").stdout.split("\n")[:3] == [
        "specs/leaky.yaml:11:30: E203 unknown name `negativ_slope`",
        "  11 | compute: y = x if x > 0 else negativ_slope * x",
        "     |                              ^^^^^^^^^^^^^ did you mean `negative_slope`?",
    ]


def test_one_run_reports_every_problem_of_every_file():
    first = edited(
        LEAKY, "float64", "double", "else negative_slope", "else slope", "np.minimum(x", "np.minimum(z"
    )
    write(
        "specs",
        {"a.yaml": first, "b.yml": edited(STANDARDIZE, "rsqrt", "rsqr", "doc:", "docs:"), "c.yaml": LEAKY},
    )
    found = {(problem["file"], problem["code"]) for problem in problems()}
    assert found >= {("specs/a.yaml", "E108"), ("specs/a.yaml", "E203"), ("specs/c.yaml", "E301")}
    assert found >= {("specs/b.yml", "E105"), ("specs/b.yml", "E203")}


@pytest.mark.parametrize(
    ("edits", "code"),
    [
        (["type: float", "type: flaot"], "E108"),
        (["attrs:", "atrs:"], "E105"),
        (['"T[K]"', '"T[k]"'], "E111"),
        (["{type: float, default: 1e-5}", "1e-5"], "E107"),
    ],
)
def test_a_faulty_declaration_neither_hides_nor_invents_problems_in_the_code(edits, code):
    write("specs", {"a.yaml": edited(STANDARDIZE, *edits, "rsqrt", "rsqr", "* gain\n", "* gian\n")})
    first, *rest = problems()
    assert first["code"] == code
    assert [problem["message"] for problem in rest] == ["unknown function `rsqr`", "unknown name `gian`"]


def test_one_mistake_is_one_problem():
    faulty_default = edited(LEAKY, "attrs:\n", "attrs:\n  m: {type: string, choices: [a], default: b}\n")
    write("one", {"a.yaml": faulty_default})
    write("two", {"a.yaml": edited(LEAKY, "np.maximum", "helper"), "f.py": "df helper(a, b): pass"})
    assert [problem["code"] for problem in problems("one", "two")] == ["E108", "E201"]


def test_a_file_is_given_up_after_a_hundred_errors():
    write("specs", {"a.yaml": LEAKY + "".join(f"key{n}: 1\n" for n in range(5000)), "b.yaml": "op: ["})
    codes = [problem["code"] for problem in problems()]
    assert codes == ["E103", *["E105"] * 100, "E102"]


def test_outputs_of_one_operation_each_do_not_count_as_repeated():
    text = edited(LEAKY[: LEAKY.index("compute")], "{y: T}", "{y: T, z: T}")
    write("specs", {"a.yaml": text + "compute: y = sin(x); z = cos(x)\nreference: np.sin(x), np.cos(x)"})
    assert "W403" not in [problem["code"] for problem in problems()]


def test_github_annotations_escape_their_text():
    write("specs", {"a,b.yaml": edited(LEAKY, "float64", "100%")})
    [line, _] = opwright("check", "--format", "github").stdout.splitlines()
    assert line.startswith("::error file=specs/a%2Cb.yaml,line=9,col=27,endColumn=31,title=E108::")
    assert "100%25" in line


def test_named_files_are_checked_within_their_library():
    caller = edited(
        STANDARDIZE,
        "op: Standardize",
        "op: Twice",
        "compute: |",
        "plan: |\n  x = LeakyRelu(x, slope=1)\ncompute: |",
    )
    write("specs", {"a/leaky.yaml": LEAKY, "b/twice.yaml": caller, "b/broken.yaml": "op: ["})
    assert problems("specs/a/leaky.yaml") == []
    assert [problem["message"] for problem in problems("specs/b/twice.yaml")] == [
        "`LeakyRelu` has no attr `slope`"
    ]


def test_a_loose_file_is_checked_apart_from_its_neighbours():
    write(".", {"good.yaml": LEAKY, "copy.yaml": LEAKY, "other.yaml": "name: not a spec"})
    assert problems("good.yaml") == []
    assert [problem["code"] for problem in problems("good.yaml", "copy.yaml") if problem["code"] == "E301"]


def test_an_op_cannot_call_itself():
    write(
        "specs",
        {"a.yaml": edited(LEAKY, "compute: y = x if x > 0 else negative_slope * x", "same_as: LeakyRelu(x)")},
    )
    assert "would call itself" in problems()[0]["message"]


@pytest.mark.parametrize("arguments", [["missing"], [], ["--format", "xml"]])
def test_wrong_usage_exits_with_2(arguments):
    assert opwright("check", *arguments).exit_code == 2


def test_checking_generating_and_diffing_run_nothing():
    trap = "open('ran', 'w')\ndef helper(x):\n    return x\n"
    text = edited(
        LEAKY, "np.maximum(x, 0)", "np.save('ran', helper(x))", "compute:", "plan: n = 9 ** 9 ** 9\ncompute:"
    )
    write("specs", {"activation/leaky.yaml": text, "trap.py": trap})
    write("old", {"leaky.yaml": LEAKY})
    for arguments in (["check"], ["generate", "--docs", "docs"], ["diff", "old"]):
        assert opwright(*arguments).exit_code == 0
    assert not [name for name in os.listdir() if name.startswith("ran")]
