"""The bodies of the ops that ONNX defines by a function, for those that have no adapter."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ..._adapters.opsets import NEWEST_OPSETS
from .files import extra

if TYPE_CHECKING:
    from .onnx_nodes import FlatNode
    from .onnx_scopes import FlatModel

onnx = extra("onnx", "onnx")
_MISFITS = (
    onnx.shape_inference.InferenceError,
    onnx.checker.ValidationError,
    RuntimeError,
    ValueError,
    IndexError,
)


class StandardFunctions:
    def __init__(self, model: "FlatModel") -> None:
        self._model = model
        self._types: dict[str, Any] = {}
        self._seen = {"initializers": 0, "declared": 0, "every_node": 0}

    def body(self, node: "FlatNode") -> tuple[Any, Mapping[str, Any]] | None:
        """With the defaults of its attrs. None too if the node does not fit the op's schema."""
        if (schema := _schema(node)) is None or node.opset is None:
            return None
        fixed, by_context = (
            [version for version in versions if version <= node.opset] or versions[:1]
            for versions in (schema.function_opset_versions, schema.context_dependent_function_opset_versions)
        )
        if not (fixed or by_context) or not node.attrs.keys() <= schema.attributes.keys():
            return None
        self._infer_types()
        types = [self._types.get(name or "", onnx.TypeProto()).SerializeToString() for name in node.inputs]
        data = b""
        with suppress(*_MISFITS):
            _inferred(schema, node, self._types)  # which checks the node
            if by_context:
                build = schema.get_context_dependent_function_with_opset_version
                data = build(max(by_context), _proto(node).SerializeToString(), types)
            else:
                data = schema.get_function_with_opset_version(max(fixed))
        defaults = {
            name: each.default_value for name, each in schema.attributes.items() if each.default_value.type
        }
        function = onnx.FunctionProto.FromString(data)
        return (function, defaults) if function.node else None

    def _infer_types(self) -> None:
        """Of all tensors so far, since a body may depend on those of its inputs."""
        for name, tensor in self._new("initializers"):
            self._types[name] = onnx.helper.make_tensor_type_proto(tensor.data_type, tensor.dims)
        self._types |= {name: type for name, type in self._new("declared") if type.WhichOneof("value")}
        for node in self._new("every_node"):
            if node.chooses or node.loop:
                sources = node.loop.outputs[1:] if node.loop else node.inputs[1:]
                results = zip(node.outputs, map(self._types.get, sources))
                found = {
                    name: onnx.helper.make_tensor_type_proto(t.tensor_type.elem_type, None)
                    for name, t in results
                    if t
                }
            else:
                found = {}
                with suppress(*_MISFITS):
                    found = _inferred(schema, node, self._types) if (schema := _schema(node)) else {}
            self._types |= {name: type for name, type in found.items() if name not in self._types}

    def _new(self, kind: str) -> list[Any]:
        items: list[Any] = getattr(self._model, kind)
        start, self._seen[kind] = self._seen[kind], len(items)
        return items[start:]


def _schema(node: "FlatNode") -> Any:
    """None for an opset that we or the installed `onnx` do not know, since it may change the op."""
    newest = min(NEWEST_OPSETS[""], onnx.defs.onnx_opset_version()) if not node.domain else 1
    if node.opset is None or not 0 < node.opset <= newest:
        return None
    with suppress(onnx.defs.SchemaError, TypeError):
        return onnx.defs.get_schema(node.op, node.opset, node.domain)
    return None


def _inferred(schema: Any, node: "FlatNode", types: Mapping[str, Any]) -> dict[str, Any]:
    names = [name for name in node.inputs if name]
    if not all(name in types for name in names):
        return {}
    found: dict[str, Any] = onnx.shape_inference.infer_node_outputs(
        schema, _proto(node), {name: types[name] for name in names}
    )
    return found


def _proto(node: "FlatNode") -> Any:
    inputs, outputs = ([name or "" for name in names] for names in (node.inputs, node.outputs))
    proto = onnx.helper.make_node(node.op, inputs, outputs, domain=node.domain)
    for name, attr in node.attrs.items():
        # The reader may have loaded ONNX's message classes by itself.
        known = onnx.helper.make_attribute(name, attr) if isinstance(attr, int | list) else attr
        proto.attribute.add().ParseFromString(known.SerializeToString())
        proto.attribute[-1].name = name
    return proto
