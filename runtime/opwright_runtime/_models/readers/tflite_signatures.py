"""TFLite's signatures: each names a subgraph, and gives its inputs and outputs other names."""

from collections.abc import Sequence
from typing import NamedTuple

from ..._errors import UnknownNameError
from ..graph import Graph, ModelError, Naming


class Signature(NamedTuple):
    key: str
    subgraph: int
    inputs: dict[str, int]  # the index of each one's tensor
    outputs: dict[str, int]


def chosen(signatures: Sequence[Signature], key: str | None) -> Signature:
    """With no key it is the first subgraph that runs, as in LiteRT."""
    if key is None:
        return next((each for each in signatures if each.subgraph == 0), Signature("", 0, {}, {}))
    for signature in signatures:
        if signature.key == key:
            return signature
    keys = ", ".join(f"`{each.key}`" for each in signatures) or "none"
    raise UnknownNameError(f"load: the model has no signature `{key}`; it has {keys}")


def add_names(graph: Graph, signature: Signature, tensors: Sequence[str], is_asked_for: bool) -> None:
    """Both kinds of name work. The signature's come first if it is asked for, and else the tensors' own."""
    by_index = dict(enumerate(tensors))
    inputs = {name: by_index[at] for name, at in signature.inputs.items() if by_index.get(at) in graph.inputs}
    outputs = {name: by_index[at] for name, at in signature.outputs.items() if at in by_index}
    if not is_asked_for:
        # Tools that edit a graph leave stale signatures behind, which do not keep it from running.
        own = set(graph.tensors)
        graph.naming = graph.naming._replace(
            inputs={name: tensor for name, tensor in inputs.items() if name not in graph.inputs},
            outputs={name: each for name, each in outputs.items() if name not in own and each in own},
        )
        return
    renamed = {tensor: name for name, tensor in inputs.items()}
    ports = {renamed.get(tensor, tensor): port for tensor, port in graph.inputs.items()}
    counts = len(renamed), len(outputs), len(ports)
    if counts != (len(signature.inputs), len(signature.outputs), len(graph.inputs)):
        raise ModelError(f"the signature `{signature.key}` does not fit the tensors of its subgraph")
    graph.inputs, graph.outputs = ports, list(dict.fromkeys(outputs.values()))
    others = {tensor: name for tensor, name in renamed.items() if tensor not in ports}
    graph.naming = Naming(graph.naming.signatures, others, outputs, lists_outputs=True)
