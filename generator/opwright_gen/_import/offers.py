"""A declaration as entries for a spec that exists, mapped onto its inputs and attrs by name and by place."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from opwright_runtime._ir.signature import REQUIRED, Attr, Signature, Tensor

from .._exits import counted
from .._model.adapters import AdapterEntry
from .declarations import DeclaredOp, DeclaredPort
from .entries import Names, Variables, entries, entry_lines, in_order, is_attr_too, notes
from .known import folded

# For a name that specs use, what MindSpore's declarations may call it.
_ALSO_CALLED = {
    "a": "then",
    "axes": "axis dim dimension",
    "axis": "axes concat_dim dim dimension split_dim",
    "b": "else",
    "batch_axis": "batch_dim",
    "begin": "offsets",
    "bias": "b beta offset",
    "data_format": "format",
    "dilations": "dilation",
    "dims": "shape",
    "epsilon": "eps",
    "g": "dout dy grad grad_output gradients grads out_backprop y_backprop y_grad",
    "gain": "gamma scale",
    "group": "groups",
    "index_dtype": "out_idx output_dtype output_type",
    "indices": "index",
    "keep_dims": "keepdim",
    "ksize": "kernel_size ksizes",
    "lengths": "seq_lengths",
    "padding": "pad_mode padding_mode",
    "pads": "pad_list",
    "parts": "num_split output_num",
    "repeats": "multiples",
    "running_mean": "mean",
    "running_var": "variance",
    "strides": "stride",
    "time_axis": "seq_dim",
    "to": "dst_type",
    "transpose_a": "adj_x1 transpose_x1",
    "transpose_b": "adj_x2 transpose_x2",
    "w": "filter weight",
}


class Offer(NamedTuple):
    entries: list[list[str]]  # the lines of each
    notes: list[str]


class _Slots:
    """The spec's inputs and attrs that nothing of the node gives yet."""

    def __init__(self, signature: Signature) -> None:
        self.tensors = {tensor.name: tensor for tensor in signature.inputs}
        self.attrs = {attr.name: attr for attr in signature.attrs}

    def take(self, names: Sequence[str], kind: str | None, is_exact: bool) -> str | None:
        """A slot with one of these names. `kind` is None for a tensor, which can give an attr too."""
        wanted = set(map(folded, names))
        free: dict[str, Tensor | Attr] = {**self.tensors, **self.attrs}
        for name, slot in free.items():
            spellings = [name] if is_exact else _ALSO_CALLED.get(name, "").split()
            if wanted.intersection(map(folded, spellings)) and _holds(slot, kind):
                return self._remove(name)
        return None

    def take_next(self, port: DeclaredPort) -> str | None:
        fitting = (t.name for t in self.tensors.values() if not t.optional and t.is_list == port.is_list)
        name = None if port.is_attr else next(fitting, None)
        return name and self._remove(name)

    def required(self) -> list[str]:
        tensors = [tensor.name for tensor in self.tensors.values() if not tensor.optional]
        return tensors + [attr.name for attr in self.attrs.values() if attr.default is REQUIRED]

    def _remove(self, name: str) -> str:
        self.tensors.pop(name, None)
        self.attrs.pop(name, None)
        return name


def _holds(slot: Tensor | Attr, kind: str | None) -> bool:
    if isinstance(slot, Tensor):
        return kind not in ("bool", "dtype", "string")
    return (slot.type == "string") == (kind == "string")


def offer(op: DeclaredOp, signature: Signature, names: Sequence[str]) -> Offer:
    """The entries for these of the op's registered names."""
    slots, ports = _Slots(signature), dict(enumerate(in_order(op.inputs, 1), 1))
    found: dict[int | str, str | None] = {}  # by an input's index or an attr's name
    twins = {port.name: index for index, port in op.inputs.items() if is_attr_too(op, port)}
    for is_exact in (True, False):
        for index, port in op.inputs.items():
            found[index] = found.get(index) or slots.take([port.name], port.type, is_exact)
        for name, attr in op.attrs.items():
            if name not in twins:
                found[name] = found.get(name) or slots.take([name, attr.backend], attr.type, is_exact)
    for index in sorted(op.inputs):
        found[index] = found[index] or slots.take_next(ports[index])

    tensors = (*signature.inputs, *signature.outputs)
    spare = Names([*(tensor.name for tensor in tensors), *(attr.name for attr in signature.attrs)])
    inputs = {found.get(index) or spare.fresh(port.name, "in"): port for index, port in ports.items()}
    shared = {name: list(inputs)[index - 1] for name, index in twins.items()}
    attrs = {name: shared.get(name) or found[name] or spare.fresh(name, "attr") for name in op.attrs}
    unplaced = [v for v in dict.fromkeys([*inputs, *attrs.values()]) if v not in found.values()]
    optional = frozenset([*unplaced, *(tensor.name for tensor in signature.inputs if tensor.optional)])
    types = {attr.name: attr.type for attr in signature.attrs}
    chosen = replace(op, names={name: op.names[name] for name in names})
    listed = entries(chosen, signature.name, Variables(inputs, attrs, types, optional))
    # What has no counterpart is refused, so that the entry is safe as it stands.
    refusals = {"refuse": {v: f"{v} is not None" for v in unplaced}} if unplaced else {}
    doubts = _doubts(op, signature, unplaced, slots.required())
    return Offer([entry_lines(entry | refusals) for entry in listed], [*notes(op), *doubts])


def _doubts(op: DeclaredOp, signature: Signature, unplaced: list[str], needed: list[str]) -> Iterator[str]:
    if unplaced:
        yield f"{signature.name} has nothing like {', '.join(unplaced)}: use or `ignore` what `refuse` lists"
    if needed:
        yield f"nothing gives {', '.join(needed)}: add a `set`"
    if op.outputs and len(op.outputs) != len(signature.outputs):
        counts = f"{counted(len(op.outputs), 'output')}, and {signature.name} {len(signature.outputs)}"
        yield f"the node has {counts}: add a `result`"


def differences(op: DeclaredOp, entry: AdapterEntry) -> list[str]:
    """The parts in which the C++ that an entry gives is not the op's."""
    declaration = entry.declaration
    assert declaration is not None
    types = {port.name: port.type for port in op.inputs.values() if port.is_attr}
    types |= {name: attr.type for name, attr in op.attrs.items()}
    ours = {**declaration.input_types, **declaration.types}
    parts = {
        "backend op": (op.op, declaration.op),
        "inputs": ([port.name for port in in_order(op.inputs, 1)], [item.name for item in entry.inputs]),
        "attrs": ({name: attr.backend for name, attr in op.attrs.items()}, dict(declaration.backend)),
        "attr types": ({k: types[k] for k in types if k in ours}, {k: ours[k] for k in ours if k in types}),
        "outputs": ([port.name for port in in_order(op.outputs, 0)], list(entry.outputs)),
    }
    return [part for part, (declared, generated) in parts.items() if declared != generated]
