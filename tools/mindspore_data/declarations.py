"""Writes the facts of MindSpore's op_declare files to tests/data/mindspore/declarations.

Run it from the top of the checkout, with the header that defines the registered names:
python -m tools.mindspore_data.declarations op_adapter_map.h FILE...

It shares no code with `opwright import` or the generator, since it is what their C++ is checked with.
"""

import json
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

_DECLARATIONS = Path(__file__).parents[2] / "tests" / "data" / "mindspore" / "declarations"
_NOT_CODE = re.compile(r"/\*.*?\*/|//[^\n]*|^[#|][^\n]*", re.DOTALL | re.MULTILINE)
_MAP = re.compile(r"\b(\w+)_MAP\((\w+)\)\s*=([^;]*);")
_ITEM = re.compile(r'\{"?(\w+)"?,\w+_DESC\((\w+)([^{}]*)\)\}')
_REGISTRATION = re.compile(r"REG_ADPT_DESC\(\s*\w+,\s*([^,]+),.*?(?:ADPT_DESC\(|OpAdapter<)(\w+)", re.DOTALL)


def facts(text: str, constants: Mapping[str, str]) -> dict[str, dict[str, Any]]:
    """For each backend op: what each of its maps holds, and the registered name for each C++ symbol."""
    code = _NOT_CODE.sub("", text)
    ops: dict[str, dict[str, Any]] = {}
    for macro, op, items in _MAP.findall(code):
        ops.setdefault(op, {"names": {}})[macro.lower()] = {
            key: [name, *re.findall(r"AnyTraits<(.*?)>\(\)", traits)] if traits else name
            for key, name, traits in _ITEM.findall(re.sub(r"\s|std::", "", items))
        }
    for symbol, op in _REGISTRATION.findall(code):
        constant = symbol.removeprefix("prim::").removesuffix("->name()")
        ops[op]["names"][symbol] = constants.get(constant, re.sub(r"^k(Name|Prim)?|OpName$", "", constant))
    return ops


def main(header: Path, *files: Path) -> None:
    constants = dict(re.findall(r'(k\w+)(?:\[\])? = "(\w+)"', header.read_text(encoding="utf-8")))
    for file in files:
        ops = facts(file.read_text(encoding="utf-8"), constants)
        lines = [f'"{op}":{json.dumps(maps, separators=(",", ":"))}' for op, maps in ops.items()]
        target = _DECLARATIONS / f"{file.stem.removesuffix('_ops_declare')}.json"
        target.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
