"""Writes a declaration as a spec that lacks what C++ does not say."""

import json
import keyword
import re
from collections.abc import Mapping
from typing import Any

from .._check.adapters.code import ABOUT_NODE, TAKEN
from .._model.names import snake_case
from .._render.templates import render
from .declarations import DeclaredOp, DeclaredPort

# YAML readers take these for other things than text.
_YAML_WORDS = ("true", "false", "yes", "no", "on", "off", "null", "inf", "nan")


class _Names:
    """Hands out names that a spec allows, each once."""

    def __init__(self) -> None:
        self._taken = {*TAKEN, *ABOUT_NODE, *keyword.kwlist, *_YAML_WORDS, "pi"}

    def fresh(self, wanted: str, otherwise: str) -> str:
        stem = snake_case(wanted).lstrip("_0123456789")[:48] or otherwise
        name, number = (f"{stem}_{otherwise}" if stem in self._taken else stem), 1
        while name in self._taken:
            number += 1
            name = f"{stem}_{otherwise}{number}"
        self._taken.add(name)
        return name


def file_name(op: DeclaredOp) -> str:
    return f"{snake_case(op.op)}.yaml"


def draft(op: DeclaredOp) -> str:
    names = _Names()
    inputs = {names.fresh(port.name, "in"): port for port in _in_order(op.inputs, 1)}
    variables = {name: names.fresh(attr.backend, "attr") for name, attr in op.attrs.items()}
    outputs = {names.fresh(port.name, "out"): port for port in _in_order(op.outputs, 0)}
    types = {variables[name]: attr.type for name, attr in op.attrs.items()}
    types |= {variable: port.type for variable, port in inputs.items() if port.is_attr}
    tensors = {v: port for v, port in inputs.items() if not port.is_attr and port in op.inputs.values()}
    entry = {
        "inputs": {port.name: f"{name}..." if port.is_list else name for name, port in inputs.items()},
        "attrs": variables,
        "backend": {name: attr.backend for name, attr in op.attrs.items() if attr.backend != variables[name]},
        "types": {name: attr.type for name, attr in op.attrs.items() if attr.type == "int_vector"},
        "outputs": [port.name for port in outputs.values()],
    }
    entries = [
        {"name": name, "symbol": "" if symbol == f"kName{name}" else symbol, **entry}
        for name, symbol in op.names.items()
    ]
    return render(
        "adapters/draft.yaml.j2",
        op=_flow(op.op),
        left_out=[re.sub(r"[^ -~]", "?", note) for note in op.left_out],
        inputs=_flow(_tensor_types(tensors)),
        attrs={variable: _flow(_attr(kind)) for variable, kind in types.items()},
        outputs=_flow(_tensor_types(outputs)),
        entries=[[f"{key}: {_flow(value)}" for key, value in entry.items() if value] for entry in entries],
    )


def _in_order(ports: Mapping[int, DeclaredPort], first: int) -> list[DeclaredPort]:
    """With a stand-in for each index that the declaration skips."""
    return [
        ports.get(index, DeclaredPort(f"unused{index}")) for index in range(first, max(ports, default=-1) + 1)
    ]


def _tensor_types(ports: Mapping[str, DeclaredPort]) -> dict[str, Any]:
    return {variable: ["T"] if port.is_list else "T" for variable, port in ports.items()}


def _attr(kind: str | None) -> dict[str, str]:
    return {} if kind is None else {"type": "int_list" if kind == "int_vector" else kind}


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    plain = re.fullmatch(r"\w[\w.]*", value) and value.lower() not in _YAML_WORDS
    return str(value) if plain else json.dumps(value)
