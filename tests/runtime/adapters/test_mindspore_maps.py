"""The MindSpore adapters and their C++ say what MindSpore's own declarations say."""

import re
from collections import Counter

import pytest

import opwright as ow
from opwright_runtime._adapters.lookup import entries
from opwright_runtime._ir.signature import REQUIRED
from tests.support.op_declare import CATALOG, FACTS, OURS, SOURCES, declared, listed
from tools.mindspore_data.declarations import facts

CPP = "".join(file.read_text() for file in OURS)
GENERATED = facts(CPP, {})
NAMES = {symbol: name for maps in FACTS.values() for symbol, name in maps["names"].items()}


def test_all_53_are_registered():
    assert len(CATALOG) == 53
    assert set(entries("opwright", "mindspore")) >= {row["registered_as"] for row in CATALOG.values()}


@pytest.mark.parametrize("op", CATALOG)
def test_maps(op):
    row = CATALOG[op]
    adapter, wanted = ow.adapter("mindspore", row["registered_as"]), listed(row)
    assert ow.registry[adapter.op] is ow.registry[op]
    assert adapter.input_map == wanted["inputs"]
    assert adapter.attr_map == {frontend: backend for frontend, backend, _ in wanted["attrs"]}
    assert adapter.output_map == wanted["outputs"]


@pytest.mark.parametrize("op", CATALOG)
def test_optional_inputs(op):
    (entry,) = entries("opwright", "mindspore")[CATALOG[op]["registered_as"]]
    assert [name.endswith("?") for name in entry.inputs] == [
        item["optional"] for item in CATALOG[op]["inputs"]
    ]


@pytest.mark.parametrize(
    ("op", "attr"),
    [pytest.param(op, a, id=f"{op}-{a['frontend']}") for op in CATALOG for a in CATALOG[op]["attrs"]],
)
def test_defaults_and_choices(op, attr):
    (entry,) = entries("opwright", "mindspore")[CATALOG[op]["registered_as"]]
    name = attr["frontend"]
    own = {each.name: each for each in ow.registry[op].signature.attrs}.get(entry.attrs[name])
    default = REQUIRED if name in entry.required else entry.defaults.get(name, own and own.default)
    assert _one_if_alike(default) == _one_if_alike(attr.get("default", REQUIRED))
    if "choices" in attr:
        ours = entry.only.get(name) or ([0, 1] if own.type == "bool" else own.choices)
        aliases = {value for value, meant in entry.values.get(name, {}).items() if meant in attr["choices"]}
        assert set(ours) - (aliases - set(attr["choices"])) == set(attr["choices"])


def _one_if_alike(value):
    return value[0] if isinstance(value, list | tuple) and len(set(value)) == 1 else value


@pytest.mark.parametrize("files", SOURCES)
def test_cpp_declarations(files):
    found = declared(files)
    assert {op: found[op] for op in CATALOG} == {op: listed(row) for op, row in CATALOG.items()}


def test_cpp_declares_nothing_twice():
    macros = re.findall(r"^\w+\(\w+", CPP, re.MULTILINE)
    assert len(macros) > len(GENERATED)
    assert [macro for macro, count in Counter(macros).items() if count > 1] == []


@pytest.mark.parametrize("name", entries("opwright", "mindspore"))
def test_cpp_is_mindspores(name):
    (op,) = {op for op, maps in GENERATED.items() for symbol in maps["names"] if NAMES.get(symbol) == name}
    ours, theirs = GENERATED[op], FACTS[op]
    assert ours["names"].keys() <= theirs["names"].keys()
    assert ours | {"names": None} == theirs | {"names": None}
