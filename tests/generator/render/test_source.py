"""Generated code as its readers see it: short lines, the spec's meaning, and no more than a package needs."""

import ast
from pathlib import Path

import numpy as np
import pytest

from opwright_gen._render.printer import Printer
from tests.support.libraries import LEAKY, ROOT, STANDARDIZE, edited, generated, opwright, tree, write
from tests.support.processes import run_python

PRODUCT = """\
op: Product
doc: Multiply two matrices.
inputs: {a: "T[M, K]", b: "T[K, N]"}
outputs: {y: "T[M, N]"}
dtypes: {cpu: [float32]}
compute: y[m, n] = sum(a[m, k] * b[k, n] for k in K)
reference: a @ b
"""

STATEMENTS = [
    "a, (b, *c) = d = (e,), -f ** -g, (-f) ** g, (f ** g) ** h, f - (g - h), -(-f), (1).real",
    "a = (b if c else d) if (e if f else g) else h if i else (j or k) and not (l < m) < n",
    "a = b[c,], b[c, d:e:f, ..., None], b[()], b[::2][(c, d), e].f(*g, h=i, **j)(k for k in l)",
    "a += {b: c for b, c in (d or e) if not f if (g if h else i)}, {b, *c}, {b: c, **d}, (lambda b=1: b)(d)",
    r"""a = 'b "c" \\n\n', "d's", b'e', 1e999, 2j, f"{{ {b!r} it's \n{c + d}", f'"{b:.2f}" {c["d"]}'""",
]


@pytest.mark.parametrize("depth", [0, 20, 27])
@pytest.mark.parametrize("text", STATEMENTS)
def test_code_keeps_its_meaning_however_little_room_it_has(text, depth):
    [statement] = ast.parse(text).body
    printed = "    " * depth + Printer().statement(statement, depth)
    [again] = ast.parse(f"if True:\n{printed}").body[0].body if depth else ast.parse(printed).body
    assert ast.dump(again) == ast.dump(statement)


def test_no_generated_line_is_longer_than_120_columns():
    files = tree(ROOT / "generated")
    long = [
        path for path, text in files.items() if any(len(line) > 120 for line in text.decode().split("\n"))
    ]
    assert len(files) > 200 and not long


@pytest.mark.parametrize(
    ("attr", "plan"),
    [
        ("max", "slope = max(max, 0)"),
        ("alpha", "slope = max(alpha, 0); max = 1"),
        ("alpha", "[slope] = [max(max, 0) for max in [alpha]]"),
    ],
)
def test_a_variable_may_have_the_name_of_a_builtin_that_the_plan_calls(tmp_path, attr, plan):
    text = edited(LEAKY[: LEAKY.index("examples")], "negative_slope * x", "slope * x", "negative_slope", attr)
    myops = generated(write("specs", {"a.yaml": f"{text}plan: |\n  {plan}\n"}), tmp_path, "myops")
    assert myops.leaky_relu(np.array([-2, 3], np.float32), **{attr: 0.5}).tolist() == [-1, 3]


def test_three_small_ops_give_a_small_package():
    gated = (ROOT / "benchmarks/fused_specs/gated_residual.yaml").read_text()
    write("specs", {"a.yaml": LEAKY, "b.yaml": STANDARDIZE, "c.yaml": gated})
    assert opwright("generate", "--package", "myops").exit_code == 0
    files = tree("generated/myops")
    assert sum(text.count(b"\n") for path, text in files.items() if "_backward" not in path) <= 800


def test_a_package_has_nothing_for_what_it_does_not_use(tmp_path):
    myops = generated(write("specs", {"a.yaml": PRODUCT}), tmp_path, "myops")
    assert not [path for path in tree("myops") if path.startswith(("_cuda", "_references", "_adapters/onnx"))]
    with pytest.raises(myops.Error, match="no onnx adapter is named MatMul"):
        myops.adapter("onnx", "MatMul")


def test_a_package_finds_the_shared_kernels_in_the_cache():
    write("specs", {"a.yaml": PRODUCT})
    assert opwright("generate", "--package", "myops").exit_code == 0
    script = """
        import sys, numpy as np
        sys.path.insert(0, "generated")
        from {} import {} as product
        x = np.ones((32, 32), np.float32)
        print(product(x, x).mean(), "numba" in sys.modules)
    """
    cache = Path("cache").resolve()
    assert run_python(script.format("opwright", "matmul"), OPWRIGHT_CACHE_DIR=cache) == "32.0 True"
    assert run_python(script.format("myops", "product"), OPWRIGHT_CACHE_DIR=cache) == "32.0 False"
