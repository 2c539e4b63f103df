"""A declaration as MindSpore entries, once each of its inputs and attrs has a variable."""

import json
import keyword
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from .._check.adapters.code import ABOUT_NODE, TAKEN
from .._model.names import snake_case
from .declarations import DeclaredOp, DeclaredPort

# YAML readers take these for other things than text.
_YAML_WORDS = ("true", "false", "yes", "no", "on", "off", "null", "inf", "nan")


class Variables(NamedTuple):
    inputs: Mapping[str, DeclaredPort]  # by variable, in the node's order
    attrs: Mapping[str, str]  # by the node's name for the attr
    types: Mapping[str, str | None]  # of the spec's attrs
    optional: frozenset[str] = frozenset()


class Names:
    """Hands out names that a spec allows, each once."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {*TAKEN, *ABOUT_NODE, *keyword.kwlist, *_YAML_WORDS, "pi", *taken}

    def fresh(self, wanted: str, otherwise: str) -> str:
        stem = snake_case(wanted).lstrip("_0123456789")[:48] or otherwise
        name, number = (f"{stem}_{otherwise}" if stem in self._taken else stem), 1
        while name in self._taken:
            number += 1
            name = f"{stem}_{otherwise}{number}"
        self._taken.add(name)
        return name


def in_order(ports: Mapping[int, DeclaredPort], first: int) -> list[DeclaredPort]:
    """With a stand-in for each index that the declaration skips."""
    return [
        ports.get(index, DeclaredPort(f"unused{index}")) for index in range(first, max(ports, default=-1) + 1)
    ]


def is_attr_too(op: DeclaredOp, port: DeclaredPort) -> bool:
    """Whether the node may give the backend's attr as this input or as an attr, which share a variable."""
    return port.is_attr and op.attrs.get(port.name) == (port.name, port.type)


def entries(op: DeclaredOp, spec: str, variables: Variables) -> list[dict[str, Any]]:
    """One for each registered name, without the keys that would say what holds anyway."""
    attrs = variables.attrs
    types = {
        name: attr.type for name, attr in op.attrs.items() if attr.type != variables.types.get(attrs[name])
    }
    types |= {port.name: port.type for port in variables.inputs.values() if port.name not in attrs}
    shared = {
        "backend_op": "" if op.op == spec else op.op,
        "inputs": _inputs(variables),
        "attrs": attrs,
        "backend": {name: attr.backend for name, attr in op.attrs.items() if attr.backend != attrs[name]},
        "types": {name: kind for name, kind in types.items() if kind},
    }
    outputs = [port.name for port in in_order(op.outputs, 0)]
    found = [
        {"name": name, "symbol": "" if symbol == f"kName{name}" else symbol, **shared}
        for name, symbol in op.names.items()
    ]
    return [{key: value for key, value in entry.items() if value} | {"outputs": outputs} for entry in found]


def _inputs(variables: Variables) -> dict[str, str]:
    spelt: dict[str, str] = {}
    for variable, port in variables.inputs.items():
        is_optional = variable in variables.optional or variable in variables.attrs.values()
        mark = "..." if port.is_list else "?" if is_optional else ""
        spelt[variable if port.name in spelt else port.name] = variable + mark
    return spelt


def entry_lines(entry: Mapping[str, Any]) -> list[str]:
    return [f"{key}: {flow(value)}" for key, value in entry.items()]


def flow(value: Any) -> str:
    """YAML on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(flow, value))}]"
    plain = re.fullmatch(r"[A-Za-z_][\w.]*", value) and value.lower() not in _YAML_WORDS
    return str(value) if plain else json.dumps(value)


def notes(op: DeclaredOp) -> list[str]:
    """As comments can hold them."""
    found = [*(f"not carried over: {note}" for note in op.left_out), *op.guesses]
    return [re.sub(r"[^ -~]", "?", note) for note in dict.fromkeys(found)]
