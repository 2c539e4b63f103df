"""Writes a library's adapters: a Python module for each framework, and MindSpore's C++ for each family."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count

from .._model.adapters import AdapterEntry, Function
from .._model.frameworks import CPP_TRAITS, FRAMEWORKS
from .._model.spec import Spec
from .._model.syntax import call, constant
from .layout import WIDTH, lay_out, row
from .literals import comment_lines
from .printer import Printer
from .templates import render

_IMPORTS = {
    "typing": ("Any",),
    "opwright_runtime._adapters": ("conversions",),
    "opwright_runtime._adapters.entry": ("Entry",),
    "opwright_runtime._adapters.node": ("NodePlanner",),
    "opwright_runtime._plan": ("helpers",),
}


@dataclass(frozen=True)
class _EntrySource:
    comments: Sequence[str]
    functions: Sequence["_FunctionSource"]
    registration: str


@dataclass(frozen=True)
class _FunctionSource:
    name: str
    parameters: Sequence[str]
    lines: Sequence[str]


@dataclass(frozen=True)
class _BackendOp:
    """One backend op: the initialiser of each macro, and its registrations."""

    family: str  # of the first spec that names it, since C++ can declare it only once
    maps: Mapping[str, str]
    symbols: dict[str, str]


def files(specs: Sequence[Spec], package: str) -> dict[str, str]:
    """Text by path, relative to the package."""
    specs = sorted(specs, key=lambda spec: spec.name)
    made = {"_adapters/__init__.py": render("adapters/package.py.j2", package=package)}
    for framework in {adapter.framework for spec in specs for adapter in spec.adapters}:
        made[f"_adapters/{framework}.py"] = _module(specs, framework)
    declared = _declarations(specs)
    for family in sorted({each.family for each in declared.values()}):
        ops = {
            op: (each.maps, _registrations(op, each))
            for op, each in declared.items()
            if each.family == family
        }
        stem = re.sub(r"[^A-Za-z0-9_]", "_", family or "custom") + "_ops_declare"
        made[f"op_declare/{stem}.cc"] = render("adapters/op_declare.cc.j2", stem=stem, ops=ops)
    return made


def _module(specs: Sequence[Spec], framework: str) -> str:
    printer, entries, taken = Printer(), [], set[str]()
    for spec in specs:
        for adapter in (adapter for adapter in spec.adapters if adapter.framework == framework):
            stem = "_" + re.sub(r"\W+", "_", adapter.names[0]).lower()
            name = next(n for n in chain([stem], (f"{stem}_{i}" for i in count(2))) if n not in taken)
            taken.add(name)
            entries.append(_entry(spec, adapter, name, printer))
    printer.names |= {"Any", "Entry", "NodePlanner"}
    title, imports = FRAMEWORKS[framework].title, printer.imports(_IMPORTS)
    return render("adapters/framework.py.j2", title=title, entries=entries, imports=imports)


def _entry(spec: Spec, adapter: AdapterEntry, name: str, printer: Printer) -> _EntrySource:
    framework = FRAMEWORKS[adapter.framework]
    backend = adapter.declaration.backend if adapter.declaration else {}
    input_types = adapter.declaration.input_types if adapter.declaration else {}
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
        "dtype_inputs": tuple(
            i for i, item in enumerate(adapter.inputs) if input_types.get(item.name) == "dtype"
        ),
    }
    fields = {key: constant(value) for key, value in (always | if_any).items() if value or key in always}
    functions = [_function(name, adapter.plan, printer)]
    if adapter.when is not None:
        functions.append(_function(f"_when{name}", adapter.when, printer))
    entry = call("Entry", **fields, plan=name, when=f"_when{name}" if adapter.when else None)
    comments = comment_lines(f"{', '.join(adapter.names)}, from the spec of {spec.name}")
    return _EntrySource(comments, functions, lay_out(row("ENTRIES.append(", printer.fragment(entry), ")")))


def _function(name: str, function: Function, printer: Printer) -> _FunctionSource:
    printer.variables = function.variables
    parameters = ["planner: NodePlanner", *(f"{each}: Any" for each in function.parameters), "**_node: Any"]
    return _FunctionSource(name, parameters, [printer.statement(statement) for statement in function.body])


def _declarations(specs: Sequence[Spec]) -> dict[str, _BackendOp]:
    ops: dict[str, _BackendOp] = {}
    for spec in specs:
        for adapter in spec.adapters:
            if (declaration := adapter.declaration) is not None:
                first = _BackendOp(spec.signature.family, _maps(spec, adapter), {})
                symbols = ops.setdefault(declaration.op, first).symbols
                if declaration.symbol not in symbols.values():
                    symbols[adapter.names[0] + "_" + declaration.op if symbols else declaration.op] = (
                        declaration.symbol
                    )
    return ops


def _registrations(op: str, declared: _BackendOp) -> list[str]:
    found = []
    for label, symbol in declared.symbols.items():
        arguments = (label, symbol, f"ADPT_DESC({op})")
        text = f"REG_ADPT_DESC({', '.join(arguments)})"
        found.append(text if len(text) <= WIDTH else "REG_ADPT_DESC(\n  " + ",\n  ".join(arguments) + ")")
    return found


def _maps(spec: Spec, adapter: AdapterEntry) -> dict[str, str]:
    assert adapter.declaration is not None
    backend, types = adapter.declaration.backend, adapter.declaration.types
    input_types = adapter.declaration.input_types
    numbered = list(enumerate(adapter.inputs, 1))
    inputs = [(i, item) for i, item in numbered if item.name not in input_types]
    listed = {i for i, tensor in enumerate(spec.signature.outputs) if tensor.is_list}
    outputs = list(enumerate(adapter.outputs))
    rows = {
        "INPUT_MAP": [f"{i}, INPUT_DESC({item.name})" for i, item in inputs if item.mark != "..."],
        "DYN_INPUT_MAP": [f"{i}, DYN_INPUT_DESC({item.name})" for i, item in inputs if item.mark == "..."],
        "INPUT_ATTR_MAP": [
            f"{i}, {_attr_desc(item.name, input_types[item.name])}"
            for i, item in numbered
            if item.name in input_types
        ],
        "ATTR_MAP": [f'"{k}", {_attr_desc(backend[k], types[k])}' for k in adapter.attrs],
        "OUTPUT_MAP": [f"{i}, OUTPUT_DESC({name})" for i, name in outputs if i not in listed],
        "DYN_OUTPUT_MAP": [f"{i}, DYN_OUTPUT_DESC({name})" for i, name in outputs if i in listed],
    }
    maps = {}
    for macro, items in rows.items():
        if items:
            pairs = [f"{{{item}}}" for item in items]
            maps[macro] = "{" + ", ".join(pairs) + "}"
            if len(f"{macro}({adapter.declaration.op}) = {maps[macro]};") > WIDTH:
                maps[macro] = "{\n  " + ",\n  ".join(pairs) + "}"
        elif macro in ("INPUT_MAP", "ATTR_MAP"):
            maps[macro] = f"EMPTY_{macro}"
    return maps


def _attr_desc(name: str, kind: str) -> str:
    return f"ATTR_DESC({name}, {', '.join(CPP_TRAITS[kind])})"
