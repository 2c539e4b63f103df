"""Writes the names of each framework's ops, which the support matrix counts against.

python -m tools.framework_ops onnx
python -m tools.framework_ops tflite
python -m tools.framework_ops mindspore "where the files are from" FILE...
"""

import sys
import textwrap
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from opwright_gen._import.declarations import read_declarations
from opwright_gen._manual.coverage import LISTS
from opwright_gen._yaml.nodes import decode
from opwright_gen._yaml.problems import Problems

_NO_OPS = ("CUSTOM", "DELEGATE", "PLACEHOLDER_FOR_GREATER_OP_CODES")


def onnx() -> tuple[str, Iterable[str]]:
    from onnx import defs

    names = (each.name for each in defs.get_all_schemas() if not each.domain and not each.deprecated)
    return f"the default domain of onnx {version('onnx')}, without deprecated ops", names


def tflite() -> tuple[str, Iterable[str]]:
    from ai_edge_litert.schema_py_generated import BuiltinOperator

    names = (name for name in vars(BuiltinOperator) if name.isupper() and name not in _NO_OPS)
    return f"the built-in operators in the schema of ai-edge-litert {version('ai-edge-litert')}", names


def mindspore(origin: str, *files: str) -> tuple[str, Iterable[str]]:
    problems = Problems()
    sources = (decode(file, Path(file).read_bytes(), problems) for file in files)
    ops = read_declarations(filter(None, sources), problems)
    if problems.errors:
        sys.exit("\n".join(map(str, problems)))
    names = (name for op in ops if op.is_registered for name in op.names)
    return f"the names registered in {len(files)} op_declare files: {origin}", names


def main(framework: str, *arguments: str) -> None:
    source, names = (
        mindspore(*arguments) if framework == "mindspore" else {"onnx": onnx, "tflite": tflite}[framework]()
    )
    text = textwrap.fill(" ".join(sorted(set(names))), 120)
    (LISTS / f"{framework}.txt").write_text(f"{source}\n{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
