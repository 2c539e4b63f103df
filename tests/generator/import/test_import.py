"""`opwright import`"""

import numpy as np
import pytest
import yaml

from opwright_gen._import.drafts import draft
from tests.support.libraries import edited, generated, opwright, tree, write
from tests.support.op_declare import CATALOG, SOURCES, declared, listed

SCALE = """\
#include "transform/graph_ir/op_declare/image_ops_declare.h"
namespace mindspore::transform {
// INPUT_MAP(Commented) = {{1, INPUT_DESC(x)}};
INPUT_MAP(Scale2D) = {{1, INPUT_DESC(x)}, {2, INPUT_DESC(gain)}};
ATTR_MAP(Scale2D) = {{"factor", ATTR_DESC(scale, AnyTraits<float>())},  /* 系数 */
                     {"dims", ATTR_DESC(axes, AnyTraits<std::vector<int64_t>>())}};
OUTPUT_MAP(Scale2D) = {{0, OUTPUT_DESC(y)}};
REG_ADPT_DESC(Scale2D, kNameScale, ADPT_DESC(Scale2D))
}
"""


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def imported(tmp_path, text, *arguments):
    (tmp_path / "ops.cc").write_bytes(text if isinstance(text, bytes) else text.encode())
    return opwright("import", "ops.cc", "--no-built-in", *arguments)


def drafts(tmp_path):
    return {
        file.relative_to(tmp_path).as_posix(): yaml.safe_load(file.read_text())
        for file in tmp_path.rglob("*.yaml")
    }


def complete(file):
    """Make a draft whole, with a formula that is beside the point."""
    spec = yaml.safe_load(file.read_text())
    for attr in spec.get("attrs", {}).values():
        if attr["type"] == "string":
            attr["choices"] = ["any"]
    first = next(iter(spec["inputs"]))
    spec |= {
        "doc": "An op.",
        "dtypes": {"cpu": ["float32"]},
        "compute": "\n".join(f"{name} = {first}" for name in spec["outputs"]),
        "reference": ", ".join([first] * len(spec["outputs"])),
    }
    if isinstance(spec["inputs"][first], list):
        del spec["compute"]
        spec["same_as"] = f"reduce(Add, {first})"
    elif isinstance(next(iter(spec["outputs"].values())), list):
        del spec["compute"]
        spec["same_as"] = f"Unstack({first})"
    file.write_text(yaml.safe_dump(spec, sort_keys=False))


@pytest.mark.parametrize("files", SOURCES)
def test_all_53_drafts_give_back_the_catalog(files, tmp_path):
    assert opwright("import", *files, "--no-built-in").exit_code == 0
    for path, spec in drafts(tmp_path).items():
        if spec["op"] in CATALOG:
            complete(tmp_path / path)
        else:
            (tmp_path / path).unlink()
    result = opwright("generate", "--out", ".", "--package", "drafted")
    assert result.exit_code == 0, result.output
    assert declared(tmp_path.rglob("*.cc")) == {op: listed(row) for op, row in CATALOG.items()}


def test_a_draft_holds_the_signature_and_the_adapter(tmp_path):
    assert imported(tmp_path, SCALE).exit_code == 0
    entry = {
        "name": "Scale",
        "inputs": {"x": "x", "gain": "gain"},
        "attrs": {"factor": "scale", "dims": "axes"},
        "types": {"dims": "int_vector"},
        "outputs": ["y"],
    }
    assert drafts(tmp_path) == {
        "specs/image/scale2d.yaml": {
            "op": "Scale2D",
            "inputs": {"x": "T", "gain": "T"},
            "attrs": {"scale": {"type": "float"}, "axes": {"type": "int_list"}},
            "outputs": {"y": "T"},
            "adapters": {"mindspore": entry},
        }
    }


def test_check_names_what_is_missing(tmp_path):
    imported(tmp_path, SCALE)
    result = opwright("check")
    assert result.exit_code == 1
    errors = [line.partition(": E106 ")[2] for line in result.output.splitlines() if ": E" in line]
    assert sorted(errors) == [f"missing key `{key}`" for key in ("compute", "doc", "dtypes", "reference")]


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param("9 lines\n1 KiB\nC++\n" + SCALE.replace("\n", "\n|\n||\n"), id="bars"),
        pytest.param(
            "".join(f"{n}\n{line}\n" for n, line in enumerate(SCALE.splitlines())), id="line numbers"
        ),
        pytest.param(SCALE.replace(" ", "\N{NO-BREAK SPACE}"), id="no-break spaces"),
        pytest.param(SCALE.replace("\n", "\r\n").encode("utf-8-sig"), id="BOM and CRLF"),
        pytest.param(SCALE.encode("utf-16"), id="UTF-16"),
        pytest.param(SCALE.encode("gbk"), id="GBK"),
        pytest.param(SCALE * 2, id="twice"),
    ],
)
def test_pasted_text_gives_the_same_draft(saved, tmp_path):
    imported(tmp_path, SCALE, "--specs", "clean")
    assert imported(tmp_path, saved, "--specs", "pasted").exit_code == 0
    found = drafts(tmp_path)
    assert found["pasted/image/scale2d.yaml"] == found["clean/image/scale2d.yaml"]


def test_a_header_gives_the_registered_name(tmp_path):
    (tmp_path / "names.h").write_text('constexpr const char kNameScale[] = "Rescale";')
    imported(tmp_path, SCALE, "names.h", "--family", "mine")
    assert drafts(tmp_path)["specs/mine/scale2d.yaml"]["adapters"]["mindspore"]["name"] == "Rescale"


def test_a_header_that_declares_no_op_may_come_along(tmp_path):
    (tmp_path / "ops.h").write_text("#pragma once\nDECLARE_OP_ADAPTER(Scale2D)\n")
    assert "declares no op" in opwright("import", "ops.h").output
    assert imported(tmp_path, SCALE, "ops.h").exit_code == 0


def test_several_lists_and_an_attr_that_is_an_input_too_come_back_in_the_cpp(tmp_path):
    maps = [
        "DYN_INPUT_MAP(Mix) = {{1, DYN_INPUT_DESC(lefts)}, {2, DYN_INPUT_DESC(rights)}};",
        "INPUT_ATTR_MAP(Mix) = {{3, ATTR_DESC(share, AnyTraits<float>())}};",
        'ATTR_MAP(Mix) = {{"share", ATTR_DESC(share, AnyTraits<float>())}};',
        "OUTPUT_MAP(Mix) = {{0, OUTPUT_DESC(y)}};",
    ]
    imported(tmp_path, "\n".join([*maps, "REG_ADPT_DESC(Mix, kNameMix, ADPT_DESC(Mix))"]))
    file = tmp_path / "specs/imported/mix.yaml"
    rest = "doc: Mix.\ndtypes: {cpu: [float32]}\nreference: sum(lefts) + share * sum(rights)\n"
    formula = "same_as: Add(reduce(Add, lefts), Mul(reduce(Add, rights), share))\n"
    file.write_text(file.read_text() + rest + formula)
    mix = generated("specs", tmp_path / "out", "mixed").adapter("mindspore", "Mix")
    [cpp] = (tmp_path / "out").rglob("*.cc")
    assert set(maps) <= set(cpp.read_text().splitlines())
    x = np.float32([1, 2])
    assert mix([x, x], (x,), 0.5).tolist() == mix([x, x], [x], share=0.5).tolist() == [2.5, 5]
    with pytest.raises(TypeError, match="input lefts has the type ndarray, but must be a list of tensors"):
        mix(x, x, 0.5)


def test_lists_awkward_names_and_what_a_spec_cannot_say(tmp_path):
    text = """
        INPUT_MAP(Odd) = {{1, INPUT_DESC(ref)}};
        DYN_INPUT_MAP(Odd) = {{3, DYN_INPUT_DESC(rest)}};
        INPUT_ATTR_MAP(Odd) = {{4, ATTR_DESC(axis, AnyTraits<int32_t>())}};
        ATTR_MAP(Odd) = {{"on", ATTR_DESC(lambda, AnyTraits<string>())},
                         {"v", ATTR_DESC(N, AnyTraits<Value>())}};
        SUBGRAPH_MAP(Odd) = {{0, SUBGRAPH_DESC(body)}};
        OUTPUT_MAP(Odd) = {{0, OUTPUT_DESC(ref)}};
        REG_ADPT_DESC(Odd, kOddOpName, ADPT_DESC(Odd));
        REG_ADPT_DESC(Even, "Even", ADPT_DESC(Odd));
    """
    result = imported(tmp_path, text)
    assert result.exit_code == 0
    assert "SUBGRAPH_MAP (ops.cc:7:9)" in result.output
    assert "the type of `N` (ops.cc:6:" in result.output
    spec = drafts(tmp_path)["specs/imported/odd.yaml"]
    assert (spec["inputs"], spec["outputs"]) == ({"ref": "T", "rest": ["T"]}, {"ref_out": "T"})
    assert spec["attrs"] == {"lambda_attr": {"type": "string"}, "n": {}, "axis": {"type": "int"}}
    odd, even = spec["adapters"]["mindspore"]
    assert (odd["name"], even["name"]) == ("Odd", "Even")
    assert list(odd["inputs"].values()) == ["ref", "unused2", "rest...", "axis"]
    assert odd["backend"] == {"on": "lambda", "v": "N"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("INPUT_DESC(gain)}}", "INPUT_DESC(gain)}", "ops.cc:4:64: E201 expected `,` or `}`, got `;`"),
        ("{2, INPUT", "{0, INPUT", "ops.cc:4:44: E201 `0` cannot be read"),
        ("{0, OUTPUT_DESC(y)}", "{0, INPUT_DESC(y)}", "ops.cc:7:28: E201 `INPUT_DESC(y)` cannot be read"),
        ('"dims"', "7", "ops.cc:6:23: E201"),
        ("*/", "", "ops.cc:5:73: E201 the comment is not closed"),
        ("{2, INPUT", "{kGainAt + 1, INPUT", "ops.cc:4:44: E201 the value of `kGainAt+1` is not known"),
        ("ADPT_DESC(Scale2D))\n}", "ADPT_DESC(", "got the end of the file"),
        ("{{0, OUTPUT", "{" * 5000, "nested deeper"),
        (SCALE, "REG_ADPT_DESC(A, kA, ADPT_DESC(A))", "ops.cc:1:22: E106 `A` is registered, but has no maps"),
        (SCALE, "int main() {}", "ops.cc:1:1: E101 the file declares no op"),
        (SCALE, " " * (2 << 20), "larger than 1 MiB"),
    ],
    ids=range(11),
)
def test_unreadable_cpp_gets_its_place_and_its_op_no_draft(old, new, message, tmp_path):
    result = imported(tmp_path, SCALE.replace(old, new))
    assert result.exit_code == 1
    assert message in result.output
    assert not (tmp_path / "specs").exists()


@pytest.mark.parametrize(
    "existing", ["specs/image/scale2d.yaml", "specs/other/scale2d.yml", "specs/Scale2D.YAML"]
)
def test_an_existing_spec_is_kept(existing, tmp_path):
    (tmp_path / existing).parent.mkdir(parents=True)
    (tmp_path / existing).write_text("mine")
    result = imported(tmp_path, SCALE + SCALE.replace("Scale", "Shift"))
    assert result.exit_code == 1
    assert existing in result.output
    assert (tmp_path / existing).read_text() == "mine"
    assert set(drafts(tmp_path)) - {existing} == {"specs/image/shift2d.yaml"}


def test_a_spec_that_appears_meanwhile_is_kept(tmp_path, monkeypatch):
    mine = tmp_path / "specs/image/scale2d.yaml"

    def draft_slowly(op):
        if op.op == "Scale2D":
            write(mine.parent, {mine.name: "mine"})
        return draft(op)

    monkeypatch.setattr("opwright_gen._commands.import_.draft", draft_slowly)
    result = imported(tmp_path, SCALE + SCALE.replace("Scale", "Shift"))
    assert (result.exit_code, mine.read_text()) == (1, "mine")
    assert "Drafted 1 of 2 ops; 1 skipped" in result.output


def test_a_second_import_changes_nothing(tmp_path):
    imported(tmp_path, SCALE)
    before = tree(tmp_path)
    result = imported(tmp_path, SCALE, "--family", "other")
    assert "Drafted 0 of 1 op" in result.output
    assert tree(tmp_path) == before


def test_two_releases_are_not_mixed(tmp_path):
    (tmp_path / "newer.cc").write_text(SCALE.replace("gain", "weight"))
    result = imported(tmp_path, SCALE, "newer.cc")
    assert result.exit_code == 1
    assert "newer.cc:4:11: E301 `Scale2D` is declared in another way at ops.cc:4:11" in result.output
    assert list(drafts(tmp_path)["specs/image/scale2d.yaml"]["inputs"]) == ["x", "gain"]


@pytest.mark.parametrize(
    ("old", "new"),
    [("gain)}};", "gain)},"), ("(y)}};", "(y)}}"), ("{0, OUT", "{kWho, OUT"), ("ADPT_DESC(Scale2D))", "")],
)
def test_one_odd_op_does_not_stop_its_file(old, new, tmp_path):
    broken = [edited(SCALE, old, new).replace("Scale", f"Odd{n}x") for n in range(30)]
    result = imported(tmp_path, SCALE.replace("Scale", "Shift") + "".join(broken) + SCALE)
    assert result.exit_code == 1
    assert set(drafts(tmp_path)) == {"specs/image/shift2d.yaml", "specs/image/scale2d.yaml"}
    assert drafts(tmp_path)["specs/image/scale2d.yaml"]["inputs"] == {"x": "T", "gain": "T"}


def test_wrong_usage(tmp_path):
    assert opwright("import", "absent.cc").exit_code == 2
    assert imported(tmp_path, SCALE, "--family", "../up").exit_code == 2
    assert not drafts(tmp_path)
