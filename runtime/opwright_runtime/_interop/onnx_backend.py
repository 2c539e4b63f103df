"""ONNX's backend interface, on the adapters of a registry."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from .._adapters.opsets import NEWEST_IR, NEWEST_OPSETS
from .._arrays import as_array
from .._critical import critical_section
from .._dtypes import NAMES, UNQUANTIZED
from .._errors import ArgumentError, ArgumentTypeError, Error, UnsupportedError
from .._models.loading import from_onnx
from .._models.model import Model
from .._models.readers.files import extra

onnx = extra("onnx", "onnx")
base: Any = extra("onnx.backend.base", "onnx")


class PreparedModel(base.BackendRep):  # type: ignore[misc]
    """A model that is ready to run. `model` is what `load` would give."""

    def __init__(self, model: Model, outputs: Sequence[str]) -> None:
        self.model, self._inputs, self._outputs = model, list(model.inputs), outputs
        self._results = base.namedtupledict("Outputs", outputs)

    def run(self, inputs: Any, **options: Any) -> tuple[Any, ...]:
        """Take arrays in the graph's order or by name. Results are found by position or by name."""
        if options:
            raise ArgumentTypeError(f"run: got {', '.join(options)}, but takes only the inputs")
        results = self.model.run(_inputs_by_name(self._inputs, inputs))
        outputs: tuple[Any, ...] = self._results(*(results[name] for name in self._outputs))
        return outputs


class Backend(base.Backend):  # type: ignore[misc]
    """A generated package subclasses this, with its registry."""

    registry: ClassVar[Any]

    @classmethod
    def supports_device(cls, device: str) -> bool:
        return device in ("CPU", "CPU:0")

    @classmethod
    def is_compatible(cls, model: Any, device: str = "CPU", **options: Any) -> bool:
        """Whether every op, attr and tensor of the model is supported."""
        try:
            cls.prepare(model, device, **options)
        except Error:
            return False
        return True

    @classmethod
    @critical_section()
    def prepare(cls, model: Any, device: str = "CPU", **options: Any) -> PreparedModel:
        """Make a ModelProto ready to run. Of the options, `libraries` and `without` are those of `load`."""
        if not cls.supports_device(device):
            raise UnsupportedError(f"prepare: device is {device!r}, but models run only on 'CPU'")
        if not isinstance(model, onnx.ModelProto):
            raise ArgumentTypeError(
                f"prepare: model is a {type(model).__name__}, but must be an onnx.ModelProto"
            )
        # ONNX's test runner passes its own settings along, so other options cannot be refused.
        ours = {name: options[name] for name in ("libraries", "without") if name in options}
        return PreparedModel(
            from_onnx(cls.registry, model, **ours), [value.name for value in model.graph.output]
        )

    @classmethod
    def run_node(
        cls, node: Any, inputs: Any, device: str = "CPU", outputs_info: Any = None, **options: Any
    ) -> tuple[Any, ...]:
        """Run one NodeProto, at `opset_version` or else the newest opset."""
        if not isinstance(node, onnx.NodeProto):
            raise ArgumentTypeError(
                f"run_node: node is a {type(node).__name__}, but must be an onnx.NodeProto"
            )
        named = _inputs_by_name([name for name in node.input if name], inputs)
        arrays = {name: as_array(f"run_node: input `{name}`", value) for name, value in named.items()}
        outputs = [onnx.helper.make_empty_tensor_value_info(name) for name in node.output if name]
        graph = onnx.helper.make_graph(
            [node], "node", [_value_info(*item) for item in arrays.items()], outputs
        )
        version = options.pop("opset_version", NEWEST_OPSETS.get(node.domain, NEWEST_OPSETS[""]))
        opset = onnx.helper.make_opsetid(node.domain, version)
        model = onnx.helper.make_model(graph, opset_imports=[opset], ir_version=NEWEST_IR)
        return cls.prepare(model, device, **options).run(arrays)


def _inputs_by_name(names: Sequence[str], inputs: Any) -> Mapping[str, Any]:
    if isinstance(inputs, Mapping):
        return inputs
    values = inputs if isinstance(inputs, list | tuple) else [inputs]
    if len(values) != len(names):
        raise ArgumentError(
            f"run: got {len(values)} inputs, but the model takes {len(names)}: {', '.join(names)}"
        )
    return {
        name: onnx.numpy_helper.to_array(value) if isinstance(value, onnx.TensorProto) else value
        for name, value in zip(names, values)
    }


def _value_info(name: str, array: Any) -> Any:
    if array.dtype not in NAMES:
        raise ArgumentTypeError(
            f"run_node: input `{name}` is {array.dtype}, but must be one of {', '.join(UNQUANTIZED)}"
        )
    return onnx.helper.make_tensor_value_info(
        name, onnx.helper.np_dtype_to_tensor_dtype(array.dtype), array.shape
    )
