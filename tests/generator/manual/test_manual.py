"""The generated reference, the schema, `opwright show` and `opwright new`."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import numpy as np
import pytest
import yaml

import opwright as ow
from opwright_gen._check.library import load_library
from opwright_gen._manual.curves import curve
from opwright_gen._yaml.problems import Problems
from tests.support.libraries import LEAKY, ROOT, STANDARDIZE, edited, opwright, tree, write

REFERENCE = ROOT / "docs/reference"


class EditorLoader(yaml.SafeLoader):
    """Keys are strings, as in the YAML 1.2 that editors read."""

    def construct_mapping(self, node, deep=False):
        return {key.value: self.construct_object(value, deep) for key, value in node.value}


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(opwright("schema").stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_every_spec_validates_against_the_schema(validator):
    texts = {path.name: path.read_text() for path in ROOT.glob("specs/*/*.yaml")} | {
        "a": LEAKY,
        "b": STANDARDIZE,
    }
    faults = {
        name: [e.message for e in validator.iter_errors(yaml.load(t, EditorLoader))]
        for name, t in texts.items()
    }
    assert len(texts) > 150 and {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    "edits",
    [["inputs", "input"], ["float64", "double"], ["type: float", "type: real"], ["compute:", "plan:"]],
)
def test_the_schema_refuses_what_the_checker_does(validator, edits):
    assert not validator.is_valid(yaml.load(edited(LEAKY, *edits), EditorLoader))


def test_every_op_has_its_page_and_its_row():
    support = (REFERENCE / "support.md").read_text()
    for op in ow.registry.values():
        page = (REFERENCE / f"ops/{op.signature.family}.md").read_text()
        assert f"## {op.name}\n" in page and f"    {op.signature.function}(" in page
        assert f"| [{op.name}](" in support
    assert re.search(
        r"\[Relu\].*\| f16 bf16 f32 f64 .*qi8 qu8 \| f16 bf16 f32 \| RELU \| ReLU \| Relu \|", support
    )


def test_each_activation_has_a_plot_of_its_own_values():
    points = np.linspace(-7, 7, 29)
    specs = [
        spec
        for spec in load_library(ROOT / "specs", Problems()).specs
        if spec.signature.family == "activation"
    ]
    for spec in specs:
        assert ElementTree.parse(REFERENCE / f"plots/{spec.name}.svg").find("{*}polyline").get("points")
        if len(spec.signature.inputs) == len(spec.signature.outputs) == 1:
            np.testing.assert_allclose(
                curve(spec, points), ow.registry[spec.name].reference(points), atol=1e-9
            )
    assert len(specs) >= 27


def test_a_domain_is_shown_wherever_its_op_is_described():
    assert re.search(r"Domain of encodings +from -40 to 40", opwright("show", "DetectionPostProcess").stdout)
    assert "Domain of encodings: from -40 to 40" in ow.detection_post_process.__doc__
    assert "**Domain of encodings:** from -40 to 40" in (ROOT / "docs/reference/ops/detection.md").read_text()


def test_show_prints_one_op():
    output = opwright("show", "LeakyReLU").stdout
    assert "leaky_relu(x: T, *, negative_slope=" in output and re.search(r"TFLite +LEAKY_RELU", output)
    assert re.search(r"activation: .*Gelu, ", opwright("show").stdout)
    assert opwright("show", "Gleu").exit_code == 2


@pytest.mark.parametrize(
    ("name", "heading", "shown"),
    [
        ("CONV_2D", "TFLite CONV_2D is Conv2d.", ["Conv2d"]),
        ("conv_2d", "TFLite CONV_2D is Conv2d.", ["Conv2d"]),
        ("ai.onnx:Conv", "ONNX Conv is Conv2d.", ["Conv2d"]),
        ("com.microsoft:QGemm", "ONNX com.microsoft:QGemm is Gemm.", ["Gemm"]),
        ("QGemm", "ONNX com.microsoft:QGemm is Gemm.", ["Gemm"]),
        ("InnerProduct", "Caffe InnerProduct is FullConnection.", ["FullConnection"]),
        ("ReduceSumD", "MindSpore backend ReduceSumD is ReduceSum.", ["ReduceSum"]),
        ("caffe:ReLU", "Caffe ReLU is LeakyRelu.", ["LeakyRelu", "Relu"]),
        ("Pad", "MindSpore Pad is PadD.", ["Pad"]),
    ],
)
def test_show_finds_an_op_by_a_frameworks_name(name, heading, shown):
    output = opwright("show", name).stdout
    assert heading in output.partition("\n\n")[0].splitlines()
    assert re.findall(r"^(\w+) \(\w+\)$", output, re.MULTILINE) == shown


def test_show_suggests_a_frameworks_name():
    result = opwright("show", "InerProduct")
    assert result.exit_code == 2 and "`InnerProduct`?" in result.output


def test_the_support_matrix_counts_each_frameworks_ops():
    more = "  tflite: {name: [LEAKY_RELU, RELU, 'custom:Leak']}\n  caffe: {name: ReLU}\n"
    write("specs", {"leaky.yaml": LEAKY + more})
    assert opwright("generate", "--package", "counted", "--docs", "manual").exit_code == 0
    support = Path("manual/support.md").read_text()
    covered, total, others = re.search(r"\| TFLite \| (\d+) of (\d+) \| .* \| (\d+) \|", support).groups()
    missing = support.partition("of TFLite with no adapter</summary>")[2].partition("</details>")[0]
    assert (covered, others, int(total)) == ("2", "1", 2 + len(missing.split(",")))
    assert "| MindSpore | 1 of " in support and "| Caffe | 1 | no list" in support


@pytest.mark.parametrize(("name", "path"), [("MyOp", "my_op"), ("gated_unit", "gated_unit"), ("Not", "not")])
def test_new_starts_a_spec_with_no_problem(name, path):
    assert opwright("new", name, "--family", "mine").exit_code == 0
    assert Path(f"specs/mine/{path}.yaml").is_file()
    assert opwright("check", "--strict").exit_code == 0


def test_new_overwrites_nothing():
    before = tree(write("specs", {"other/x.yaml": LEAKY, "custom/my_op.yaml": "mine"}))
    assert [opwright("new", name).exit_code for name in ("LeakyReLU", "MyOp", "my op", "../x")] == [
        1,
        1,
        2,
        2,
    ]
    assert opwright("new", "Fine", "--family", "../up").exit_code == 2
    assert tree("specs") == before
