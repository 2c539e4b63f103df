"""Writes a declaration as a spec that lacks what C++ does not say."""

from collections.abc import Mapping
from typing import Any

from .._model.names import function_fault, snake_case
from .._render.templates import render
from .declarations import DeclaredOp, DeclaredPort
from .entries import Names, Variables, entries, entry_lines, flow, in_order, is_attr_too, notes
from .traits import spec_type


def file_name(op: DeclaredOp) -> str:
    return f"{snake_case(op.name).lstrip('_') or 'op'}.yaml"  # a library skips `__name`


def draft(op: DeclaredOp) -> str:
    names, function = Names(), snake_case(op.name)
    inputs = {names.fresh(port.name, "in"): port for port in in_order(op.inputs, 1)}
    shared = {port.name: variable for variable, port in inputs.items() if is_attr_too(op, port)}
    variables = {name: shared.get(name) or names.fresh(a.backend, "attr") for name, a in op.attrs.items()}
    outputs = {names.fresh(port.name, "out"): port for port in in_order(op.outputs, 0) or [DeclaredPort("y")]}
    attrs = {variables[name]: _attr(op, attr.backend, attr.type) for name, attr in op.attrs.items()}
    attrs |= {variable: _attr(op, port.name, port.type) for variable, port in inputs.items() if port.is_attr}
    tensors = {v: port for v, port in inputs.items() if not port.is_attr and port in op.inputs.values()}
    types = {variable: attr.get("type") for variable, attr in attrs.items()}
    return render(
        "adapters/draft.yaml.j2",
        op=flow(op.name),
        function=f"{function}_op" if function_fault(function) else None,
        notes=notes(op),
        inputs=flow(_tensor_types(tensors)),
        attrs={variable: flow(attr) for variable, attr in attrs.items()},
        outputs=flow(_tensor_types(outputs)),
        entries=[entry_lines(entry) for entry in entries(op, op.name, Variables(inputs, variables, types))],
    )


def _tensor_types(ports: Mapping[str, DeclaredPort]) -> dict[str, Any]:
    return {variable: ["T"] if port.is_list else "T" for variable, port in ports.items()}


def _attr(op: DeclaredOp, backend: str, kind: str | None) -> dict[str, Any]:
    keys = {"type": kind and spec_type(kind), "choices": list(op.choices[backend])}
    return {key: value for key, value in keys.items() if value}
