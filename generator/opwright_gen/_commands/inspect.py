"""`opwright inspect`"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

import typer

from . import _model_options as options

if TYPE_CHECKING:
    from opwright_runtime._models.graph import Graph
    from opwright_runtime._tensors import TensorType


def command(
    model: options.ModelFile,
    weights: options.WeightsFile = None,
    weights_option: options.WeightsOption = None,
    package: options.Package = "opwright",
    library: options.Libraries = None,
    signature: options.Signature = None,
    device: options.Device = "cpu",
) -> None:
    """Show a model's inputs, outputs and ops, and everything in it that is not supported on the device."""
    from opwright_runtime._models import readers, support
    from opwright_runtime._models.loading import card_number
    from opwright_runtime._models.survey import survey

    weights = weights or weights_option
    with options.reporting_errors():
        if card_number(device) is not None:
            from opwright_runtime._interop.gpu.model import survey_on_cuda as survey  # type: ignore[assignment]
        registries = options.library_registries(package, library)
        has_adapter = partial(support.has_adapter, registries)
        graph = readers.read(model, weights, weightless=True, has_adapter=has_adapter, signature=signature)
        bound = support.bind(graph, registries)
        types = {port.tensor: port.type for port in graph.inputs.values()} | graph.types
        # Without its weights a Caffe net has no shapes, but its layers can still be listed.
        if graph.framework != "caffe" or weights is not None:
            types, bound = survey(graph, bound, registries[-1])

    typer.echo(f"{model}: {graph.framework}, {len(graph.nodes)} nodes")
    if graph.naming.signatures:
        options.show_table("Signatures", [(key,) for key in graph.naming.signatures])
    options.show_table("Inputs", [(name, _describe(port.type)) for name, port in graph.inputs.items()])
    options.show_table(
        "Outputs", [(name, _describe(types.get(tensor))) for name, tensor in graph.named_outputs.items()]
    )
    kinds = Counter(
        (each.node.op, dtype, not each.refusal) for each, dtype in zip(bound, _dtypes(graph, types))
    )
    rows = [
        (op, str(n), dtype, "supported" if fine else "unsupported") for (op, dtype, fine), n in kinds.items()
    ]
    options.show_table("Ops", sorted(rows))
    if refusals := support.refusals(graph, bound):
        options.show_table("Not supported", [(line,) for line in refusals])
        raise typer.Exit(1)


def _dtypes(graph: "Graph", types: Mapping[str, "TensorType"]) -> Iterator[str]:
    """For each node, the dtype of the data that it works on. An unknown one is taken to stay the same."""
    known = {name: each.dtype for name, each in types.items()}
    for node in graph.nodes:
        data = [name for name in node.reads if name not in graph.constants]
        dtype = next((known[name] for name in (*data[:1], *node.writes) if name in known), "?")
        for name in node.writes:
            known.setdefault(name, dtype)
        yield dtype


def _describe(found: "TensorType | None") -> str:
    if found is None:
        return "type not known"
    text = f"{found.dtype}[{', '.join('?' if size is None else str(size) for size in found.shape)}]"
    return text if found.scale is None else f"{text}  scale {found.scale}, zero point {found.zero_point}"
