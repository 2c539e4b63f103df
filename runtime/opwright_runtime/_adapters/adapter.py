"""A framework's op, by the entries that share its name."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .._errors import (
    ArgumentError,
    ArgumentTypeError,
    Error,
    UnknownNameError,
    UnsupportedError,
    internal_error,
    raising_module,
)
from .._pickles import pickled_as, restore
from .._tensors import TensorType
from .eager import Eager, unwrap, wrap
from .entry import Entry
from .node import Caller, NodePlanner, TensorSequence, is_tensor

# What a node that breaks its framework's rules can raise in an entry's code.
_MISFITS = (TypeError, ValueError, LookupError, ArithmeticError, AttributeError)
_ENTRY_LIBRARY = (
    "opwright_runtime._adapters.",
    "opwright_runtime._plan.helpers.",
    "opwright_runtime._plan.ints",
)
_NEWEST = 1 << 20
# These only steer the framework's own kernels.
_HARMLESS = {
    "tflite": ("asymmetric_quantize_inputs", "pot_scale_int16", "quantized_bias_type"),
    "caffe": ("force_nd_im2col",),
}
_HARMLESS_BEFORE_OPSET_7 = ("consumed_inputs", "output_sequence")


class Adapter:
    """Takes a framework's inputs and attrs, and calls the op that does the same."""

    def __init__(
        self,
        framework: str,
        name: str,
        opset: int | None,
        entries: Sequence[Entry],
        packages: Sequence[str],
        find_op: Callable[[str], Any],
        find_adapter: Callable[[str], "Adapter"],
    ) -> None:
        self.framework, self.name, self.opset = framework, name, opset
        self._packages = tuple(packages)
        self._entries = sorted(entries, key=lambda entry: entry.when is None)
        self.find_op, self._find_adapter = find_op, find_adapter
        self._owner = f"{framework} {name}"
        self._dtype_inputs = {position for entry in entries for position in entry.dtype_inputs}
        self._list_inputs = {position for entry in entries for position in entry.list_inputs}
        self._harmless = _HARMLESS_BEFORE_OPSET_7 if opset and opset < 7 else _HARMLESS.get(framework, ())

    @property
    def ops(self) -> tuple[str, ...]:
        """The ops that attrs and inputs choose among."""
        return tuple(sorted({entry.op for entry in self._entries}))

    @property
    def op(self) -> str | None:
        return self.ops[0] if len(self.ops) == 1 else None

    @property
    def input_map(self) -> dict[int, str]:
        return {i: name for entry in self._entries for i, name in enumerate(entry.input_names, 1)}

    @property
    def attr_map(self) -> dict[str, str]:
        return {k: entry.backend.get(k, v) for entry in self._entries for k, v in entry.attrs.items()}

    @property
    def output_map(self) -> dict[int, str]:
        return {i: name for entry in self._entries for i, name in enumerate(entry.output_names)}

    @property
    def accepts(self) -> frozenset[str]:
        """The names of the attrs that a node may have."""
        known = (name for entry in self._entries for name in (*entry.attrs, *entry.ignore))
        return frozenset((*known, *self._harmless))

    def check(self, attrs: Mapping[str, Any]) -> None:
        """Raise if a node with these attrs is refused whatever its inputs are."""
        refusals = []
        for entry in self._entries:
            try:
                return entry.check(self._owner, attrs, self._harmless)
            except Error as error:
                refusals.append(error)
        raise refusals[-1]

    def __call__(
        self,
        /,
        *inputs: Any,
        outputs: int | Sequence[TensorType | None] | None = None,
        out_quant: Any = None,
        **attrs: Any,
    ) -> Any:
        """Run the node on arrays. `outputs` is how many it has, or their declared types."""
        declared = [None] * outputs if isinstance(outputs, int) else outputs
        if declared is not None and not (
            isinstance(declared, list | tuple)
            and declared
            and all(item is None or isinstance(item, TensorType) for item in declared)
        ):
            raise ArgumentTypeError(
                f"{self._owner}: outputs is {outputs!r}, but must be a count above 0 or a list of TensorTypes"
            )
        tensors = [self._wrapped(position, value) for position, value in enumerate(inputs)]
        results = unwrap(self.plan(Eager(self.find_op), tensors, attrs, declared, out_quant))
        return results[0] if len(results) == 1 else results

    def __reduce__(self) -> tuple[Any, ...]:
        return pickled_as("adapter", self._packages, self.framework, self.name, self.opset)

    def __setstate__(self, state: dict[str, Any]) -> None:
        restore("adapter of 0.1", self, state)

    def __repr__(self) -> str:
        return f"<adapter {self._owner} -> {', '.join(self.ops)}>"

    def plan(
        self,
        caller: Caller,
        inputs: Sequence[Any],
        attrs: Mapping[str, Any],
        outputs: Sequence[TensorType | None] | None,
        out_quant: Any = None,
    ) -> tuple[Any, ...]:
        """A node's results. `outputs` has the declared type of each output, or None."""
        first = outputs[0] if outputs else None
        if out_quant is None and first is not None and first.scale is not None:
            out_quant = (first.scale, first.zero_point, *([] if first.axis is None else [first.axis]))
        about_node = {
            "opset": self.opset or _NEWEST,
            "output_count": 1 if outputs is None else len(outputs),
            "output_dtype": None if first is None else first.dtype,
            "out_quant": out_quant,
        }
        node = NodePlanner(caller, self._owner, self._attr_types)
        try:
            entry, variables = self._choose_entry(node, inputs, attrs, about_node)
            entry.check(self._owner, attrs, self._harmless)
            result = entry.plan(node, **variables)
        except _MISFITS as error:
            if isinstance(error, Error):
                if not str(error).startswith(self._owner):
                    error.args = (self._in_own_terms(str(error), attrs),)
                raise
            if _is_ours(raising_module(error)):
                raise internal_error(self._owner, error) from error
            raise ArgumentError(
                f"{self._owner}: {_describe_node(inputs, attrs)} do not fit ({error})"
            ) from error
        results = list(result) if isinstance(result, list | tuple) else [result]
        activation = "NONE" if entry.then is None else entry.with_defaults(attrs)[entry.then] or "NONE"
        if activation != "NONE":
            try:
                fused = self._find_adapter(activation)
            except UnknownNameError:
                raise node.refusal(str(entry.then), activation) from None
            results[0] = fused.plan(caller, results[:1], {}, [first], out_quant)[0]
        if outputs is not None and len(results) < len(outputs):
            raise node.refusal("the number of outputs", len(outputs), f"at most {len(results)}")
        return tuple(results if outputs is None else results[: len(outputs)])

    def _wrapped(self, position: int, value: Any) -> Any:
        if value is None or position in self._dtype_inputs:
            return value
        if position not in self._list_inputs:
            return wrap(value)
        if not isinstance(value, list | tuple):
            raise ArgumentTypeError(
                f"{self._owner}: input {self.input_map[position + 1]} has the type {type(value).__name__}, "
                "but must be a list of tensors, since several inputs are dynamic"
            )
        return [wrap(member) for member in value]

    def _in_own_terms(self, message: str, attrs: Mapping[str, Any]) -> str:
        """An op's message, with the node's names for the attrs that it speaks of."""
        renamed = {
            ours: name for entry in self._entries for name, ours in entry.attrs.items() if name in attrs
        }
        for ours, name in renamed.items():
            if ours != name:
                message = message.replace(f": {ours} is ", f": {ours} (from {name}) is ")
        return f"{self._owner}: {message.removeprefix(f'{self.name}: ')}"

    def _choose_entry(
        self, node: NodePlanner, inputs: Sequence[Any], attrs: Mapping[str, Any], about_node: dict[str, Any]
    ) -> tuple[Entry, dict[str, Any]]:
        misfits = []
        for entry in self._entries:
            try:
                tensors = entry.bound_inputs(self._owner, inputs)
            except ArgumentTypeError as error:
                misfits.append(error)
                continue
            variables = about_node | entry.bound_attrs(attrs)
            # An optional input and an attr may be two ways to give one variable.
            for name, tensor in tensors.items():
                if tensor is not None or name not in variables:
                    variables[name] = tensor
            if entry.when is None or entry.when(node, **variables):
                return entry, variables
        if len(misfits) == len(self._entries):
            raise misfits[-1]
        self.check(attrs)
        raise UnsupportedError(f"{self._owner}: {_describe_node(inputs, attrs)} are not supported")

    def _attr_types(self, op: str) -> Mapping[str, str]:
        return {attr.name: attr.type for attr in self.find_op(op).signature.attrs}


def _is_ours(module: str) -> bool:
    """A node's attrs have no declared types, so an entry's code and what it computes with are their check."""
    return module.startswith("opwright_runtime.") and not module.startswith(_ENTRY_LIBRARY)


def _describe_node(inputs: Sequence[Any], attrs: Mapping[str, Any]) -> str:
    def described(value: Any) -> str:
        if isinstance(value, TensorSequence):
            return "a sequence"
        if isinstance(value, list):
            return f"[{', '.join(map(described, value))}]"
        return f"{value.dtype}{list(value.shape)}" if is_tensor(value) else repr(value)

    tensors = ", ".join(map(described, inputs))
    return f"the inputs ({tensors}) with the attrs {dict(attrs)}"
