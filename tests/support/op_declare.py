"""MindSpore's declarations in one form, from C++ or from the catalog, so that they can be compared."""

from pathlib import Path

import pytest

import opwright
from opwright_gen._import.declarations import read_declarations
from opwright_gen._yaml.nodes import decode
from opwright_gen._yaml.problems import Problems
from tests.support.catalogs import catalog, catalogs

CATALOG = {row["op"]: row for row in catalog("adapter_ops")}
FACTS = {op: maps for file in catalogs("mindspore/declarations") for op, maps in file.items()}
OURS = sorted((Path(opwright.__file__).parent / "op_declare").glob("*.cc"))
MINDSPORES = sorted((Path(__file__).parents[3] / "shared" / "op_declare").glob("*.txt"))
SOURCES = [
    pytest.param(OURS, id="generated"),
    pytest.param(
        MINDSPORES,
        id="pasted",
        marks=pytest.mark.skipif(not MINDSPORES, reason="../shared/op_declare is absent"),
    ),
]


def listed(row):
    def kind(attr):
        return "int_vector" if attr["cpp_traits"] == ["AnyTraits<std::vector<int64_t>>()"] else attr["type"]

    return {
        "family": row["family"],
        "names": {row["registered_as"]: row["registered_symbol"]},
        "inputs": {item["index"]: item["name"] for item in row["inputs"]},
        "attrs": [(attr["frontend"], attr["backend"], kind(attr)) for attr in row["attrs"]],
        "outputs": {item["index"]: item["name"] for item in row["outputs"]},
    }


def declared(files):
    problems = Problems()
    ops = read_declarations([decode(str(file), file.read_bytes(), problems) for file in files], problems)
    assert [str(problem) for problem in problems] == []
    return {
        op.op: {
            "family": op.family,
            "names": op.names,
            "inputs": {index: port.name for index, port in op.inputs.items()},
            "attrs": [(name, *attr) for name, attr in op.attrs.items()],
            "outputs": {index: port.name for index, port in op.outputs.items()},
        }
        for op in ops
    }
