"""Reads a spec's adapters, and checks those of a whole library against each other."""

from collections.abc import Iterable

from ..._model.adapters import AdapterEntry
from ..._model.frameworks import FRAMEWORKS
from ..._model.spec import Spec
from ..._yaml.nodes import MappingNode, SequenceNode
from ..._yaml.problems import Code, Problems
from .entries import EntryReader


def read_adapters(node: MappingNode, spec: Spec, problems: Problems) -> tuple[AdapterEntry, ...]:
    """`node` has been checked against the format, so a faulty part of it is missing."""
    adapters = []
    for framework in FRAMEWORKS:
        given = node.get(framework)
        for entry in given.items if isinstance(given, SequenceNode) else [given]:
            if isinstance(entry, MappingNode) and entry.get("name") and entry.get("name").value != []:
                adapters.append(EntryReader(framework, entry, spec.signature, problems).adapter())
    return tuple(adapters)


def check_library(specs: Iterable[Spec], problems: Problems) -> None:
    """Entries that share a name must leave no doubt about which one a node gets."""
    by_name: dict[tuple[str, str], list[AdapterEntry]] = {}
    by_backend_op: dict[str, AdapterEntry] = {}
    for adapter in (adapter for spec in specs for adapter in spec.adapters):
        for name in adapter.names:
            earlier = by_name.setdefault((adapter.framework, name), [])
            for other in earlier:
                if adapter.overlaps(other) and adapter.condition({}) == other.condition({}):
                    message = f"the {adapter.framework} name `{name}` is also declared at {other.span}"
                    hint = "tell the two apart with `when`"
                    if adapter.framework == "onnx":
                        hint += " or `opset`"
                    problems.add(Code.BAD_ADAPTER, adapter.span, message, hint)
            earlier.append(adapter)
        if adapter.declaration is not None:
            first = by_backend_op.setdefault(adapter.declaration.op, adapter)
            if first is not adapter and _maps(first) != _maps(adapter):
                message = f"the backend's `{adapter.declaration.op}` has other maps at {first.span}"
                problems.add(Code.BAD_ADAPTER, adapter.span, message, "name another with `backend_op`")


def fused_ops(spec: Spec, library: Iterable[Spec]) -> set[str]:
    """The ops that the spec's entries can bring with `then`."""
    wanted = {
        (adapter.framework, name)
        for adapter in spec.adapters
        if adapter.then
        for name in FRAMEWORKS[adapter.framework].activations
    }
    return {
        other.name
        for other in library
        for adapter in other.adapters
        if any((adapter.framework, name) in wanted for name in adapter.names)
    }


def _maps(adapter: AdapterEntry) -> tuple[object, ...]:
    declaration = adapter.declaration
    assert declaration is not None
    inputs = [(item.name, item.mark == "...") for item in adapter.inputs]
    return inputs, declaration.backend, declaration.types, declaration.input_types, adapter.outputs
