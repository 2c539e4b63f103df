"""Writes a library's adapters: a Python module for each framework, and MindSpore's C++ for each family."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .._model.adapters import Adapter, Function
from .._model.frameworks import CPP_TRAITS, FRAMEWORKS
from .._model.spec import Spec
from .templates import render


@dataclass(frozen=True)
class _Entry:
    spec: Spec
    title: str
    functions: Mapping[str, Function]
    fields: Mapping[str, str]


@dataclass(frozen=True)
class _Declared:
    """One backend op: the initialiser of each macro, and its registrations."""

    maps: Mapping[str, str]
    symbols: dict[str, str]


def files(specs: Sequence[Spec], package: str) -> dict[str, str]:
    """Text by path, relative to the package."""
    specs = sorted(specs, key=lambda spec: spec.name)
    made = {"_adapters/__init__.py": render("adapters/package.py.j2", package=package)}
    for framework in FRAMEWORKS:
        made[f"_adapters/{framework}.py"] = _module(specs, framework)
    for family in sorted({spec.signature.family for spec in specs}):
        if ops := _declarations([spec for spec in specs if spec.signature.family == family]):
            stem = re.sub(r"[^A-Za-z0-9_]", "_", family or "custom") + "_ops_declare"
            made[f"op_declare/{stem}.cc"] = render("adapters/op_declare.cc.j2", stem=stem, ops=ops)
    return made


def _module(specs: Sequence[Spec], framework: str) -> str:
    entries, taken = [], set[str]()
    for spec in specs:
        for adapter in (adapter for adapter in spec.adapters if adapter.framework == framework):
            stem = "_" + re.sub(r"\W+", "_", adapter.names[0]).lower()
            name = next(n for n in (stem, *(f"{stem}_{i + 2}" for i in range(len(taken)))) if n not in taken)
            taken.add(name)
            entries.append(_entry(spec, adapter, name))
    code = "\n".join(line for entry in entries for body in entry.functions.values() for line in body.lines)
    return render(
        "adapters/framework.py.j2",
        title=FRAMEWORKS[framework].title,
        entries=entries,
        uses_helpers=bool(re.search(r"\bhelpers\.", code)),
        uses_conversions=bool(re.search(r"\bconversions\.", code)),
    )


def _entry(spec: Spec, adapter: Adapter, name: str) -> _Entry:
    framework = FRAMEWORKS[adapter.framework]
    backend = adapter.declaration.backend if adapter.declaration else {}
    always = {
        "names": adapter.names,
        "op": spec.name,
        "inputs": tuple(item.variable + item.mark for item in adapter.inputs),
        "input_names": tuple(item.name for item in adapter.inputs),
        "output_names": adapter.outputs,
    }
    if_any = {
        "first_opset": adapter.first_opset,
        "last_opset": adapter.last_opset,
        "attrs": adapter.attrs,
        "backend": {key: value for key, value in backend.items() if value != adapter.attrs[key]},
        "defaults": adapter.defaults,
        "values": adapter.values,
        "only": adapter.only,
        "required": adapter.required,
        "ignore": adapter.ignore,
        "any_case": tuple(key for key in framework.any_case if key in adapter.attrs),
        "then": adapter.then,
    }
    fields = {key: _literal(value) for key, value in (always | if_any).items() if value or key in always}
    functions = {name: adapter.plan}
    fields["plan"] = name
    if adapter.when is not None:
        functions[f"_when{name}"] = adapter.when
        fields["when"] = f"_when{name}"
    return _Entry(spec, ", ".join(adapter.names), functions, fields)


def _literal(value: Any) -> str:
    match value:
        case float() if not math.isfinite(value):
            return f"float({str(value)!r})"
        case Mapping():
            return "{" + ", ".join(f"{_literal(k)}: {_literal(v)}" for k, v in value.items()) + "}"
        case list():
            return f"[{', '.join(map(_literal, value))}]"
        case tuple():
            return f"({', '.join(map(_literal, value))}{',' * (len(value) == 1)})"
    return repr(value)


def _declarations(specs: Sequence[Spec]) -> dict[str, _Declared]:
    ops: dict[str, _Declared] = {}
    for spec in specs:
        for adapter in spec.adapters:
            if (declaration := adapter.declaration) is not None:
                symbols = ops.setdefault(declaration.op, _Declared(_maps(spec, adapter), {})).symbols
                if declaration.symbol not in symbols.values():
                    symbols[adapter.names[0] + "_" + declaration.op if symbols else declaration.op] = (
                        declaration.symbol
                    )
    return ops


def _maps(spec: Spec, adapter: Adapter) -> dict[str, str]:
    assert adapter.declaration is not None
    backend, types = adapter.declaration.backend, adapter.declaration.types
    inputs = list(enumerate(adapter.inputs, 1))
    listed = {i for i, tensor in enumerate(spec.signature.outputs) if tensor.is_list}
    outputs = list(enumerate(adapter.outputs))
    rows = {
        "INPUT_MAP": [f"{i}, INPUT_DESC({item.name})" for i, item in inputs if item.mark != "..."],
        "DYN_INPUT_MAP": [f"{i}, DYN_INPUT_DESC({item.name})" for i, item in inputs if item.mark == "..."],
        "ATTR_MAP": [
            f'"{k}", ATTR_DESC({backend[k]}, {", ".join(CPP_TRAITS[types[k]])})' for k in adapter.attrs
        ],
        "OUTPUT_MAP": [f"{i}, OUTPUT_DESC({name})" for i, name in outputs if i not in listed],
        "DYN_OUTPUT_MAP": [f"{i}, DYN_OUTPUT_DESC({name})" for i, name in outputs if i in listed],
    }
    maps = {}
    for macro, items in rows.items():
        gap = ",\n" + " " * len(f"{macro}({adapter.declaration.op}) = {{") if macro == "ATTR_MAP" else ", "
        if items:
            maps[macro] = "{" + gap.join(f"{{{item}}}" for item in items) + "}"
        elif not macro.startswith("DYN_"):
            maps[macro] = f"EMPTY_{macro}"
    return maps
