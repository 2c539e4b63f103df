"""The constructs of old and new op_declare files, on made-up ops."""

import pytest
import yaml

from opwright_gen._import.declarations import read_declarations
from opwright_gen._import.drafts import draft
from opwright_gen._yaml.nodes import decode
from opwright_gen._yaml.problems import Problems
from tests.support.libraries import edited

BLEND = """
INPUT_MAP(Blend) = {{1, INPUT_DESC(x)}, {2, INPUT_DESC(z)}};
ATTR_MAP(Blend) = EMPTY_ATTR_MAP;
OUTPUT_MAP(Blend) = {{0, OUTPUT_DESC(y)}};
REG_ADPT_DESC(Blend, kNameBlend, ADPT_DESC(Blend))
"""
INTS, FLOATS = "AnyTraits<std::vector<int64_t>>()", "AnyTraits<std::vector<float>>()"


def texts(*files):
    problems = Problems()
    sources = [decode(f"{n}.cc", text.encode(), problems) for n, text in enumerate(files)]
    ops = read_declarations(sources, problems)
    assert [str(problem) for problem in problems] == []
    return [draft(op) for op in ops]


def specs(*files):
    return [yaml.safe_load(text) for text in texts(*files)]


def entry(spec):
    return spec["adapters"]["mindspore"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("{1, INPUT_DESC(x)}, {2,", "{kIndex1, INPUT_DESC(x)}, {kIndex2,"),
        ("{0,", "{mindspore::kIndex0,"),
        ("{2,", "{ops::kBlendZ + 1,"),
        ("{2,", "{kSecond,"),
        ("EMPTY_ATTR_MAP", "{}"),
        ("kNameBlend", "string(kNameBlend)"),
        ("ADPT_DESC(Blend))", "std::make_shared<OpAdapterDesc>(std::make_shared<OpAdapter<Blend>>()));"),
        ("OUTPUT_MAP", "DYNAMIC_SHAPE_SUPPORT(Blend) = true;\nOUTPUT_MAP"),
    ],
)
def test_other_spellings_give_the_same_draft(old, new):
    header = "enum BlendAt : size_t { kBlendX = 0, kBlendZ, kBlendCount }; constexpr size_t kSecond = 2UL;"
    assert texts(edited(BLEND, old, new), header) == texts(BLEND)


def test_a_nested_adapter_with_extra_attrs():
    adapter = (
        'std::make_shared<OpAdapter<Blend>>(ExtraAttr({{"tilt", MakeValue(static_cast<float>(-1.5f))}}))'
    )
    [text] = texts(
        edited(BLEND, "ADPT_DESC(Blend))", f"std::make_shared<OpAdapterDesc>({adapter}, {adapter}))")
    )
    assert yaml.safe_load(text) == specs(BLEND)[0]
    assert "not carried over: ExtraAttr (0.cc:5:" in text


def test_an_op_that_is_not_registered_goes_by_its_own_name():
    [spec] = specs(BLEND.partition("REG_")[0])
    assert (entry(spec)["name"], entry(spec)["symbol"]) == ("Blend", '"Blend"')


def test_the_last_registration_of_a_name_holds():
    first, second = specs(BLEND + BLEND.replace("(Blend", "(BlendV2"))
    assert "adapters" not in first
    assert (second["op"], entry(second)["name"]) == ("BlendV2", "Blend")


@pytest.mark.parametrize("outputs", ["", "OUTPUT_MAP(Blend) = EMPTY_OUTPUT_MAP;"])
def test_an_op_with_no_outputs(outputs):
    [spec] = specs(edited(BLEND, "OUTPUT_MAP(Blend) = {{0, OUTPUT_DESC(y)}};", outputs))
    assert (spec["outputs"], entry(spec)["outputs"]) == ({"y": "T"}, [])


def test_several_dynamic_inputs():
    lists = "DYN_INPUT_MAP(Blend) = {{3, DYN_INPUT_DESC(keys)}, {4, DYN_INPUT_DESC(rows)}};"
    [spec] = specs(lists + BLEND)
    assert spec["inputs"] == {"x": "T", "z": "T", "keys": ["T"], "rows": ["T"]}
    assert list(entry(spec)["inputs"].values()) == ["x", "z", "keys...", "rows..."]


def test_comments_may_touch_the_code_and_hold_each_other():
    noisy = edited(
        BLEND,
        "(x)},", "(x)},/*\n  INPUT_MAP(Other) 备注\n//not the end\n*/",
        "EMPTY_ATTR_MAP;", "EMPTY_ATTR_MAP;;// not a start: /*",
        "ADPT_DESC(Blend))", "ADPT_DESC(Blend))/*\nREG_ADPT_DESC\n*/   ",
    )  # fmt: skip
    assert texts(f'#include "a.h"//b\n#define D(n) \\\n  {{ \\\n#n, \\\n  INPUT_MAP(n) }}\n{noisy}') == texts(
        BLEND
    )


def test_cust_maps_declare_another_class():
    cust = BLEND.replace("\nI", "\nCUST_I").replace("\nA", "\nCUST_A").replace("\nO", "\nCUST_O")
    cust = edited(cust, " ADPT_DESC", " CUST_ADPT_DESC")
    [alone] = specs(cust)
    assert (alone["op"], entry(alone)["backend_op"]) == ("Blend", "CustBlend")
    assert [spec["op"] for spec in specs(f"#ifdef A\n{BLEND}\n#else\n{cust}\n#endif")] == [
        "Blend",
        "CustBlend",
    ]


@pytest.mark.parametrize(
    ("traits", "own", "declared"),
    [
        (f"AnyTraits<int64_t>(), {INTS}", "int_list", None),
        (f"{INTS}, {INTS}", "int_list", "int_vector_vector"),
        (f'"pad", {INTS}', "int_list", "int_vector"),
        (f"{INTS}, AnyTraits<std::string>()", "int_list", None),
        ("AnyTraits<vector<int32_t>>()", "int_list", "int_vector"),
        (f"{FLOATS}, AnyTraits<float>()", "float_list", "float_vector_float"),
        (f"AnyTraits<float>(), {FLOATS}", "float_list", None),
        (f"AnyTraits<std::vector<std::vector<int64_t> > >(), {INTS}", "int_list_list", "int_rows_vector"),
        ("AnyTraits<unsigned int>()", "int", None),
        ("AnyTraits<GEType>(), AnyTraits<int64_t>()", "dtype", None),
        ("AnyTraits<GEDataFormat>()", "string", None),
    ],
)
def test_attr_types(traits, own, declared):
    [spec] = specs(edited(BLEND, "EMPTY_ATTR_MAP", f"{{{{kAttrHowFar, ATTR_DESC(reach, {traits})}}}}"))
    assert (spec["attrs"], entry(spec)["attrs"]) == ({"reach": {"type": own}}, {"how_far": "reach"})
    assert entry(spec).get("types", {}).get("how_far") == declared


def test_an_input_that_is_an_enum():
    more = """
        static const std::vector<std::string> blend_ways = {"soft", "hard"};
        INPUT_ATTR_MAP(Blend) = {{kIndex3, ATTR_DESC(way, AnyTraits<GEEnumToStr>(), blend_ways)}};
    """
    [spec] = specs(more + BLEND)
    assert spec["attrs"] == {"way": {"type": "string", "choices": ["soft", "hard"]}}
    assert (list(entry(spec)["inputs"]), entry(spec)["types"]) == (["x", "z", "way"], {"way": "string"})


def test_a_symbol_with_a_d_means_what_it_says_beside_the_one_without():
    old = BLEND.replace("kNameBlend", "kNameSplitD")
    assert entry(specs(old)[0])["name"] == "Split"
    [new] = specs(old + "REG_ADPT_DESC(Split, kNameSplit, ADPT_DESC(Blend))")
    assert [each["name"] for each in entry(new)] == ["SplitD", "Split"]
